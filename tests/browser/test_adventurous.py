"""Adventurous outside a fight: making, equipping, resting and raising a character."""

import re

import pytest
from playwright.sync_api import expect

from tests.rules.adventurous.scene import Scene

GAME = "adventurous"


def starting(text):
    return re.compile("^" + re.escape(text))


def seat(player, scene, address=""):
    player.open(f"#/{GAME}").seed(GAME, scene.state).open(f"#/{GAME}/{address}")
    player.taps = 0


def saved(player, name):
    state = player.state(GAME)
    return next(
        each for each in (state["characters"] | state["foes"]).values() if each["name"] == name
    )


def taps_for(player, *targets):
    before = player.taps
    for target in targets:
        player.tap(target)
    return player.taps - before


@pytest.fixture
def ada(player):
    """Her sheet is open. She has 3 in all but KNO, a sword, a bow, light armour and 2 Supplies."""
    scene = Scene()
    pc = scene.pc(name="Ada")
    seat(player, scene, "pc/" + pc["id"])
    return lambda: saved(player, "Ada")


def test_a_character_is_rolled_renamed_hurt_and_kept(anywhere):
    player = anywhere.open(f"#/{GAME}").tap("Roll a character")
    player.fill("Name", "Ёжик <img src=x onerror=alert(1)> 🐉")
    assert taps_for(player, re.compile("10 of 10 HP"), "Damage 7") == 2
    player.tap("Party").reload()
    expect(player.control(re.compile("^Ёжик <img.*🐉: 3 of 10 HP"))).to_be_visible()
    assert taps_for(player, re.compile("3 of 10 HP"), "Heal 3", "Undo") == 3
    expect(player.control(re.compile("3 of 10 HP"))).to_be_visible()


def test_a_test_takes_one_tap_and_two_with_advantage(player, ada):
    dice = player.status.locator(".die")
    assert taps_for(player, "STR 3 70% 26% strong") == 1
    expect(dice).to_have_count(3)
    assert taps_for(player, "Advantage", re.compile("^STR 3→ ?4 80% 41% strong")) == 2
    expect(dice).to_have_count(4)
    expect(player.control("Advantage")).to_have_attribute("aria-pressed", "false")


def test_xp_takes_no_tap_and_a_supply_or_momentum_one(player, ada):
    player.tap("Real dice").tap(starting("STR")).tap("Two sixes")
    assert (ada()["xp"], player.state(GAME)["party"]["momentum"]) == (1, True)
    player.tap(starting("DEX")).enter(1, 2, 3)
    assert ada()["xp"] == 2
    assert taps_for(player, "Momentum: Ada rerolls") == 1
    player.enter(5)
    expect(player.status).to_contain_text("Weak")
    assert (ada()["xp"], player.state(GAME)["party"]["momentum"]) == (1, False)
    assert taps_for(player, "Spend a Supply") == 1
    assert ada()["supplies"] == 1


def test_wounded_can_be_overridden_for_one_roll(player, ada):
    player.tap("Conditions").tap("Wounded").tap("Close")
    player.tap("Overrides").tap("Ignore Wounded").tap(starting("STR"))
    expect(player.status.locator(".die")).to_have_count(3)
    player.tap(starting("STR"))
    expect(player.status.locator(".die")).to_have_count(2)


def test_building_a_character_step_by_step(player):
    player.open(f"#/{GAME}").tap("Build one").tap(starting("Wizard")).tap("Next")
    for attribute in ("WILL",) * 5 + ("KNO", "CHA"):
        player.tap(f"{attribute}: more")
    player.tap("Next").tap(starting("Skulker")).tap("Mace").tap("Next").tap("Roll the name")
    player.fill("Name", "Orrin")
    player.tap("Join the party")
    expect(player.page.get_by_label("Name", exact=True)).to_have_value("Orrin")
    pc = saved(player, "Orrin")
    assert pc["attributes"] == {"STR": 1, "DEX": 1, "WILL": 5, "KNO": 2, "CHA": 1}
    assert (pc["class_name"], pc["items"][0]["name"], pc["supplies"]) == ("Wizard", "Mace", 3)


def test_shopping_supplies_attunement_hirelings_and_rest(player, ada):
    player.tap("Shop and loot").tap("Buy Tent for 20 c").tap("Buy Healing potion for 50 c")
    expect(player.alert).to_contain_text("Ada has 5 c")
    player.tap("Magic").tap("Take Ring of the tortoise").tap("Back")
    player.tap(starting("Ring of the tortoise")).tap("Attuned").tap("Supply").tap("Rope")
    expect(player.main).to_contain_text("8 of 8 slots · 1 of 3 attuned")
    expect(player.control("2 AP")).to_be_visible()
    player.tap("Hire").fill("Name and trade", "Hob, a porter")
    player.tap("Hire", player.panel).tap(re.compile("10 of 10 HP")).tap("Damage 9")
    player.tap("Real dice").tap("Party").tap("Camp or rest").tap(starting("Camp A Supply")).enter(4)
    pc = ada()
    assert (pc["hp"], pc["supplies"], pc["coins"], pc["hirelings"]) == (5, 0, 5, ["Hob, a porter"])
    player.tap("Camp or rest").tap(starting("Proper rest"))
    assert ada()["hp"] == 10


def test_each_level_is_offered_when_earned(player):
    scene = Scene()
    pc = scene.pc(name="Ada", xp=34)
    seat(player, scene, "pc/" + pc["id"])
    for level in (2, 3, 4):
        player.tap("Level up").tap(starting("KNO")).tap(player.main.locator(".adv-option").first)
        player.tap(f"Become level {level}")
    player.tap("Level up").tap(starting("STR")).tap(starting("STR")).tap("Become level 5")
    pc = saved(player, "Ada")
    assert (pc["level"], pc["xp"], len(pc["abilities"])) == (5, 0, 3)
    assert (pc["attributes"]["KNO"], pc["attributes"]["STR"]) == (4, 5)
    expect(player.control("Level up")).to_have_count(0)


def test_treasure_is_shared_and_an_encounter_becomes_a_fight(player, ada):
    player.tap("Explore").tap("Hoard").tap("Share out").tap(starting("Give ")).tap(starting("Ada"))
    assert ada()["coins"] >= 25 + 2 * 120 and len(ada()["items"]) + ada()["supplies"] == 6
    expect(player.control("Share out")).to_have_count(0)
    player.tap("Undo").tap("Undo").reload().tap("Share out")
    player.tap("Leave the rest").tap("Road").tap("Pass by")
    assert player.state(GAME)["party"] == {"momentum": False}
    player.tap("Crypt").reload().tap("Fight them")
    foes = player.state(GAME)["foes"].values()
    assert foes and all("Crypt" in foe["monster"]["places"] for foe in foes)
    expect(player.control("Roll initiative")).to_be_visible()
