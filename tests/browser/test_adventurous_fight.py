"""Adventurous fights, run at the table."""

import re

from playwright.sync_api import expect

from tests.browser.test_adventurous import GAME, saved, seat, starting, taps_for
from tests.rules.adventurous.scene import EARLY, LATE, Scene


def now(player):
    return player.page.locator("#turn h2")


def target(player, name, within="#panel"):
    return player.control(starting(name), player.page.locator(within)).first


def test_a_whole_fight_with_real_dice_and_then_all_of_it_undone(player):
    scene = Scene()
    scene.pc(name="Ada")
    scene.pc(name="Bram", hp=4)
    scene.pc(name="Cerys", hp=2)
    stamp = {"name": "Stamp", "kind": "area", "damage": [3, 6], "targets": 3}
    club = {"name": "Club", "damage": [4, 8]}
    scene.foe(name="Ogre", hp=16, ap=1, zone="near", fearless=False, attacks=[club, stamp])
    seat(player, scene, "fight")
    player.tap("Real dice").tap("Roll initiative").enter(5, 2, 1)

    expect(now(player)).to_have_text("Ada")
    player.tap(starting("Bow")).enter(6, 6, 2)
    expect(player.status).to_contain_text("S6 − 1 AP = 5")
    expect(now(player)).to_have_text("Ogre")
    player.tap("Roll its attack").enter(5)
    player.tap("Defend (3 of 3)")
    for outcome, injury in defences(player):
        player.tap(outcome).enter(*injury)
    assert [saved(player, name)["hp"] for name in ("Ada", "Bram", "Cerys")] == [8, 0, 0]
    assert saved(player, "Cerys")["dead"]

    expect(now(player)).to_have_text("Bram")
    player.tap(starting("Roll for bleeding")).enter(6)
    player.tap("Roll initiative").enter(6)
    player.tap(starting("First aid: Bram")).enter(3)
    player.tap("Momentum: Ada rerolls").enter(5)
    expect(player.status).to_contain_text("Bram stops bleeding")
    player.tap("Roll its attack").enter(1)
    player.tap(target(player, "Ada", "#turn")).enter(5, 5, 1)

    player.tap("Roll initiative").enter(5)
    player.tap(starting("Sword")).enter(5, 6, 1)
    expect(player.panel).to_contain_text("Ogre: roll D6 for morale")
    player.enter(2)
    expect(now(player)).to_have_text("Victory")
    player.tap("End the fight").enter(4)
    ada, bram = saved(player, "Ada"), saved(player, "Bram")
    assert (ada["hp"], ada["xp"], ada["supplies"]) == (8, 1, 0)
    assert (bram["hp"], bram["xp"], bram["conditions"]) == (0, 1, ["wounded"])
    assert player.state(GAME)["fight"] is None

    # Three initiatives, two attacks, two monster attacks with their defences, bleeding,
    # first aid, its reroll, and the end.
    player.reload()
    for _ in range(13):
        assert player.state(GAME) != scene.state
        player.tap("Undo")
    assert player.state(GAME) == scene.state


def defences(player):
    """Each defender's result and injury die, in the order in which the tool asks."""
    results = {"Ada": ("Weak", []), "Bram": ("Failure", [5]), "Cerys": ("Weak", [2])}
    while results:
        yield results.pop(player.panel.locator("h2").inner_text().split()[0])


def test_the_taps_of_a_fight(player):
    scene = Scene()
    for name in ("Ada", "Bram", "Cerys", "Dagny"):
        scene.pc(name=name)
    scene.foes(2)
    seat(player, scene, "fight")
    assert taps_for(player, "Roll initiative") == 1
    assert len(player.state(GAME)["fight"]["order"]) == 6

    scene.do("next_turn", EARLY, LATE, LATE, LATE)
    seat(player, scene, "fight")
    assert taps_for(player, starting("Sword"), target(player, "Brute 2")) == 2
    outcome = player.status.locator("b").first.inner_text()
    assert saved(player, "Brute 2")["hp"] == {"Failure": 20, "Weak": 16, "Strong": 12}[outcome]

    assert taps_for(player, "Roll its attack") == 1
    expect(player.status).to_contain_text("Claw")
    assert taps_for(player, target(player, "Cerys", "#turn")) == 1
    outcome = player.status.locator("b").first.inner_text()
    assert saved(player, "Cerys")["hp"] == {"Failure": 5, "Weak": 8, "Strong": 10}[outcome]


def test_a_new_character_is_two_taps_from_a_death(player):
    scene = Scene()
    pc, _ = scene.pc(name="Ada"), scene.foe()
    scene.hurt(pc, 10, [1])
    seat(player, scene, "fight")
    assert taps_for(player, "Party", "Roll a character") == 2
    assert sorted(pc["dead"] for pc in player.state(GAME)["characters"].values()) == [False, True]


def test_momentum_a_failure_and_a_fall_are_undone_step_by_step(player):
    scene = Scene()
    scene.pc(name="Ada", hp=2)
    scene.foe()
    scene.do("set_momentum", on=True)
    scene.do("next_turn", LATE)
    seat(player, scene, "fight")
    player.tap("Real dice").tap("Roll its attack").enter(1)
    states = [scene.state, player.state(GAME)]
    player.tap(target(player, "Ada", "#turn")).enter(1, 2, 3)
    player.tap("Momentum: Ada rerolls").enter(4, 3)
    ada = saved(player, "Ada")
    assert (ada["hp"], ada["xp"], player.state(GAME)["party"]["momentum"]) == (0, 1, False)
    assert ada["conditions"] == ["wounded", "bleeding", "unconscious"]
    for earlier in reversed(states):
        player.tap("Undo")
        assert player.state(GAME) == earlier


def test_foes_leave_without_disturbing_the_order(player):
    scene = Scene()
    scene.pc(name="Ada")
    scene.foes(3)
    scene.do("next_turn", LATE)
    scene.do("next_turn")
    seat(player, scene, "fight")
    for removed, then in (("Brute 1", "Brute 2"), ("Brute 2", "Brute 3"), ("Brute 3", "Victory")):
        player.tap(player.page.locator(".order .who", has_text=removed)).tap("Remove")
        expect(now(player)).to_have_text(then)


def test_a_sneak_attack_an_area_spell_and_armour_overridden(player):
    scene = Scene()
    scene.pc(name="Ada", abilities=["Fireball"])
    scene.foes(3, zone="near", ap=2)
    seat(player, scene, "fight")
    ada = player.page.locator(".order .who", has_text="Ada")
    player.tap("Real dice").tap(ada).tap("Sneak attack").tap(starting("Sword"))
    player.tap(target(player, "Brute 1")).tap("Weak")
    player.tap("Roll initiative").tap("Weak").tap("Overrides").tap("Ignore armour")
    player.tap(starting("Fireball")).tap("Fireball (2 of 3)").tap("Weak")
    spell = saved(player, "Ada")["abilities"][0]["damage"][0]
    assert [saved(player, f"Brute {n}")["hp"] for n in (1, 2, 3)] == [14, 20 - spell, 20 - spell]


def test_a_gm_prepares_an_encounter_and_runs_it_for_a_paper_sheet(anywhere):
    player = anywhere.open(f"#/{GAME}").tap("By name")
    player.fill("Character's name", "Pat")
    player.tap("Add").tap("Fight").tap("Add foes").fill("Search", "cult")
    player.tap("Add Cultist").tap("Cultist: more").tap("Close").tap("Leader")
    player.tap("Keep for later").tap("Keep").tap("Start")
    foes = player.state(GAME)["foes"].values()
    assert [(foe["zone"], foe["leader"]) for foe in foes] == [("close", True), ("close", False)]
    player.tap("Roll initiative")
    expect(player.control(re.compile("^Face"))).to_have_count(0)
    player.tap("Weak").tap(starting("Melee weapon")).tap(target(player, "Cultist 2")).tap("Weak")
    cultist = saved(player, "Cultist 2")
    assert cultist["max_hp"] - cultist["hp"] == 4 - cultist["ap"]
