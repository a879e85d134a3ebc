"""Dungeon Reavers at the table: tap counts, the sheet, and a whole delve with real dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.rules.reavers.scene import Scene, item

GAME = "reavers"


def starting(text):
    return re.compile("^" + re.escape(text))


def seeded(player, scene, address=""):
    return player.open(f"#/{GAME}{address}").seed(GAME, scene.state)


def taps_for(player, *targets):
    before = player.taps
    for target in targets:
        player.tap(target)
    return player.taps - before


def reaver(player, who="a"):
    return player.state(GAME)["characters"][who]


def test_a_character_in_one_tap_is_there_after_closing_the_tab(anywhere):
    anywhere.open(f"#/{GAME}").tap("Roll a character")
    anywhere.fill("Name", "Ёжик <img src=x> 🐉")
    anywhere.open(f"#/{GAME}").reload()
    expect(anywhere.main.get_by_role("heading", name="Ёжик <img src=x> 🐉")).to_be_visible()


def test_tap_counts_on_the_sheet(player):
    scene = Scene()
    scene.reaver("a", item("tool", 3, name="Rope"))
    seeded(player, scene, "/pc/a")
    assert taps_for(player, "STR 10 50%") == 1
    expect(player.status).to_contain_text("against DL 20")
    assert taps_for(player, "DL 15", "DEX 10 95%") == 2
    expect(player.status).to_contain_text("against DL 15")
    assert taps_for(player, "Advantage DL 20", "CON 10 50%") == 2
    assert taps_for(player, "Disadvantage DL 25", "INT 10 5%") == 2
    expect(player.status).to_contain_text("against DL 25")
    assert taps_for(player, starting("Roll usage die of Rope")) == 1
    expect(player.status).to_contain_text("+ 3 UD")
    assert taps_for(player, "a: 6 of 6 HP", "Damage 4") == 2
    assert reaver(player)["hp"] == 2
    assert taps_for(player, "Undo") == 1
    assert reaver(player)["hp"] == 6
    assert taps_for(player, "Dead", "Roll a replacement") == 2
    assert [each["dead"] for each in player.state(GAME)["characters"].values()].count(False) == 1


def test_tap_counts_in_a_fight_and_a_delve(player):
    scene = Scene()
    scene.reaver("a", item("polearm", lasting=True))["stats"] |= {"STR": 18, "DEX": 0}
    held, _ = scene.foes(2, hp=99)
    seeded(player, scene, "/fight")
    expect(player.main).to_contain_text("Foe 2 is unopposed")
    assert taps_for(player, starting("Defend a")) == 1
    assert reaver(player)["hp"] < 6
    assert taps_for(player, starting("Attack Foe 1")) == 1
    assert player.state(GAME)["foes"][held["id"]]["hp"] < 99
    # Out of turn, an attack takes one more.
    assert taps_for(player, starting("a Polearm"), starting("Attack Foe 2")) == 2
    expect(player.status).to_contain_text("Hit")
    player.tap("Explore")
    assert taps_for(player, "Reaction") == 1
    expect(player.status).to_contain_text("Attitude")


def test_a_scripted_delve_with_real_dice_then_undone(player):
    scene = Scene()
    gear = (
        item("dagger", name="Knife"),
        item("shield", 1, name="Lid"),
        item("light", name="Torches"),
    )
    scene.reaver("a", *gear, name="Mag", hp=4, max_hp=4)
    thugs = {"monster": {"name": "Thug", "hd": 1, "hp": 4}, "count": 2}
    scene.state["party"]["meeting"] = {"groups": [thugs], "activity": "Dicing"}
    seeded(player, scene, "/explore").tap("Real dice")
    states = [player.state(GAME)]

    def play(*taps, dice=(), says):
        taps_for(player, *taps)
        player.enter(*dice)
        expect(player.status).to_contain_text(says)
        states.append(player.state(GAME))

    play(starting("Darkness"), starting("Torches"), says="Mag lights Torches")
    play(starting("Roll usage die of Torches"), dice=[4], says="Torches drops to 1 UD")
    play("Roll their reaction again", dice=[1, 2, 2, 2], says="Unfriendly")
    expect(player.main).to_contain_text("Angry and unfriendly")
    play("Surprise them", says="surprised")
    # 6 + 10 beats the surprised DL of 15 by 1. The 1 wears the knife, as 3 + 2 UD is 6 or less.
    play(starting("Attack Thug 1 DL 15"), dice=[1, 2, 3, 3], says="Knife drops to 1 UD")
    expect(player.status).to_contain_text("1 over × 2 = 2. Thug 1 has 2 HP left")
    # Thug 2 may be before or after Mag, by the D6, so both are played from their rows.
    defend = starting("Thug 2"), player.panel.get_by_role("button", name="Defend Mag DL 20")
    play(*defend, dice=[2, 2, 2], says="Mag is at 0 HP")
    play(starting("Block with Lid"), dice=[5], says="Lid drops to 0 UD")
    assert (reaver(player)["hp"], reaver(player)["falls"]) == (4, 0)
    play(*defend, dice=[2, 2, 1], says="Mag is at 0 HP")
    expect(player.control(starting("Block with"))).to_have_count(0)
    attack = starting("Mag Dagger"), player.panel.get_by_role("button", name="Attack Thug 1 DL 20")
    play(*attack, dice=[4, 4, 3, 3, 4], says="Rout")
    play("Catch your breath", dice=[3], says="Mag recovers 3 HP")
    play("Advance", dice=[2], says="Mag raises DEX to 11, and maximum HP to 5")
    mag = reaver(player)
    assert (mag["hp"], mag["max_hp"], mag["stats"]["DEX"]) == (3, 5, 11)
    assert [each["ud"] for each in mag["items"]] == [1, 0, 1]

    for earlier in reversed(states[:-1]):
        player.tap("Undo")
        assert player.state(GAME) == earlier


@pytest.mark.parametrize(
    "keys, says",
    [
        (["14"], "Success"),
        (["12", "One 1"], "Success, with a minor complication"),
        (["9", "No 6s"], "Failure"),
        (["9", "One 6"], "Failure, with a minor benefit"),
    ],
)
def test_a_called_total_is_asked_about_only_when_its_dice_are_in_doubt(player, keys, says):
    scene = Scene()
    scene.reaver()
    taps_for(seeded(player, scene), "Real dice", "STR 10 50%", *keys)
    expect(player.status.locator("b")).to_have_text(says)


def test_a_paper_reaver_fights_foes_given_by_hit_dice(player):
    player.open(f"#/{GAME}").tap("By name")
    player.fill("Character's name", "Pat")
    taps_for(player, "Add", "Fight", "Add foes", "By the numbers")
    player.fill("Hit Dice", "2")
    player.fill("HP, if not rolled", "9")
    taps_for(player, "Add", "Start the fight", starting("Attack 2 HD foe DL 21"))
    expect(player.control("Face 1")).to_be_hidden()
    taps_for(player, "24", "No 1s")
    expect(player.status).to_contain_text("3 over × 2 = 6. 2 HD foe has 3 HP left")
    taps_for(player, starting("Attack"), "17")
    expect(player.control("Three 6s")).to_be_hidden()
    player.tap("No 6s")
    expect(player.status).to_contain_text("4 under. Pat marks it on their sheet")
    player.tap("They block it")
    expect(player.status).to_contain_text("stops all 4 damage")


def test_fifty_at_once_to_pick_from_and_reroll(player):
    taps_for(player.open(f"#/{GAME}"), "Roll a batch", "Roll 50", "Most HP")
    best = max(each["hp"] for each in player.state(GAME)["characters"].values())
    taps_for(player, starting("Take "), "Send the rest away")
    [kept] = player.state(GAME)["characters"].values()
    assert (kept["hp"], kept["away"]) == (best, False)
    taps_for(player, "Party", starting(kept["name"]), "See the dice, reroll or edit", "Reroll name")
    player.fill("CON", "15")
    changed = reaver(player, kept["id"])
    assert (changed["name"] != kept["name"], changed["stats"]["CON"]) == (True, 15)


def test_buying_forgotten_slots_coins_and_sorcery(player):
    scene = Scene()
    witch = {"name": "Witch", "stat": "WIS", "magic": True}
    scene.reaver("a", item("scroll"), purse={"gp": 1, "sp": 0, "cp": 0}, vocation=witch)
    taps_for(
        seeded(player, scene, "/pc/a"), "Real dice", "Buy", starting("Rope"), "7", "Buy for 7 CP"
    )
    assert reaver(player)["purse"] == {"gp": 0, "sp": 9, "cp": 3}
    taps_for(player, "Back", starting("Forgotten slot"), "Remember", starting("Crowbar"))
    taps_for(player, "Pay, gain or give", "9", "0", "0", "Gain")
    expect(player.main).to_contain_text("12 of 10 slots")
    taps_for(player, "Cast a spell", "Cost: more", starting("Cast at DL 25"))
    player.enter(2, 2, 2)
    taps_for(player, "Cast a spell", "Spend scroll", player.panel.get_by_text("Ignore the load"))
    player.tap(starting("Cast at DL 20")).enter(4, 4, 4)
    expect(player.status).to_contain_text("It works")
    witch = reaver(player)
    assert (witch["hp"], [each["name"] for each in witch["items"]]) == (4, ["Rope", "Crowbar"])


def test_the_gm_rules_on_a_hit_at_0_hp_even_after_a_reload(player):
    scene = Scene()
    scene.reaver(hp=0)
    taps_for(seeded(player, scene), "a: 0 of 6 HP", "Damage 1")
    player.reload().tap("Knocked out")
    assert reaver(player)["knocked_out"]


def test_a_caster_waits_for_the_others_and_aims_at_the_foes_dl(player):
    scene = Scene()
    scene.reaver("a", item("dagger"), vocation={"name": "Witch", "stat": "WIS", "magic": True})
    scene.reaver("b", item("polearm"))
    scene.foes(hd=3, hp=99)
    taps_for(seeded(player, scene, "/fight"), "Real dice", "Cast", "Wait")
    expect(player.main).to_contain_text("b attacks")
    taps_for(player, "Pass", "Cast", starting("Cast at Foe DL 22"))
    player.enter(5, 5, 5)
    expect(player.status).to_contain_text("Foe has 96 HP left")


def test_treasure_and_coins_change_hands(player):
    scene = Scene()
    scene.reaver("a")
    scene.reaver("b")
    scene.state["party"]["hoard"] = {"coin": "sp", "amount": 9, "item": item("tool", name="Cup")}
    taps_for(seeded(player, scene, "/explore"), "All to…", "a", "Taken by…", "a")
    player.open(f"#/{GAME}/pc/a")
    taps_for(player, "Pay, gain or give", "4", "SP", "Give to…", "b")
    taps_for(player, starting("Cup Rustic"), "Give to…", "b")
    taker = reaver(player, "b")
    assert (reaver(player)["purse"]["sp"], taker["purse"]["sp"]) == (5, 4)
    assert [each["name"] for each in taker["items"]] == ["Cup"]


def test_a_reaver_killed_in_a_fight_is_replaced_in_two_taps(player):
    scene = Scene()
    scene.reaver("a", item("dagger"), hp=0)
    scene.reaver("b", item("polearm"))
    scene.foes()
    taps_for(seeded(player, scene, "/fight"), "Real dice", starting("Attack Foe"))
    player.enter(2, 2, 2)
    player.tap("Dead")
    assert taps_for(player, "Party", "Roll a character") == 2
    state = player.state(GAME)
    living = {who for who, each in state["characters"].items() if not each["dead"]}
    assert len(living) == 2
    assert set(state["fight"]["order"]) - set(state["foes"]) == living
