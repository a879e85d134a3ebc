import pytest

from rules.dice.asking import AskingTable, Unanswered, answered
from rules.reavers.actions import ACTIONS
from tests.rules.reavers.scene import PLAIN, Scene, duel, item
from tests.rules.reavers.test_gambling import ROLLS


def dl_of(table):
    return table.events[0]["roll"]["dl"]


@pytest.mark.parametrize(
    "weapon, dice, foe_hp, own_hp",
    [
        (item("sword"), 13, 14, 6),
        (item("sword", improvised=True), 13, 17, 6),
        (item("sword", 0), 13, 17, 6),
        (item("tool"), 13, 17, 6),
        (item("sword"), 10, 20, 6),
        (item("sword"), 7, 20, 3),
    ],
)
def test_the_difference_is_the_damage(weapon, dice, foe_hp, own_hp):
    scene, reaver, foe = duel(dict(weapon))
    scene.attack(foe, PLAIN[dice])
    assert (foe["hp"], reaver["hp"]) == (foe_hp, own_hp)


def test_the_duel_in_the_reference():
    """Stat 10, 6 HP and a proper weapon against 1 HD and 4 HP, worked out from every exchange."""
    scene, reaver, foe = duel(item("sword", lasting=True), hp=999, fearless=True)
    outcomes = []
    for faces in ROLLS:
        reaver["hp"], foe["hp"] = 99, 999
        scene.attack(foe, faces)
        if (reaver["hp"], foe["hp"]) != (99, 999):
            outcomes.append((99 - reaver["hp"], 999 - foe["hp"]))
    wins = {}
    for own in range(1, 7):
        for other in range(1, 5):
            wins[own, other] = sum(
                1 if dealt >= other else wins.get((own - taken, other - dealt), 0)
                for taken, dealt in outcomes
            ) / len(outcomes)
    assert wins[6, 4] == pytest.approx(0.84081, abs=1e-5)


def test_a_weapon_wears_after_striking_at_full_force():
    scene, reaver, foe = duel(item("sword", 1))
    scene.attack(foe, [1, 6, 6], [5])
    assert (foe["hp"], reaver["items"][0]["ud"]) == (14, 0)


@pytest.mark.parametrize("option, armed, hp", [(False, True, 4), (True, False, 4), (True, True, 2)])
def test_an_armed_foes_damage_doubles_by_option(option, armed, hp):
    scene, reaver, foe = duel(options={"armed_foes_double": option}, armed=armed)
    scene.attack(foe, PLAIN[8])
    assert reaver["hp"] == hp


@pytest.mark.parametrize("dice, hp", [(15, 6), (10, 6), (8, 4)])
def test_a_defence_roll_can_only_hurt_the_reaver(dice, hp):
    scene, reaver, foe = duel(item("sword"))
    scene.do("defend", PLAIN[dice], who="a", attacker=foe["id"])
    assert (reaver["hp"], foe["hp"]) == (hp, 20)


@pytest.mark.parametrize("ranged, hp", [(False, 6), (True, 4)])
def test_a_missed_shot_hurts_only_if_the_foe_can_strike_back(ranged, hp):
    scene, reaver, foe = duel(item("bow"), ranged=ranged)
    assert not scene.attack(foe, PLAIN[8]).events[0]["shot_in_melee"]
    assert reaver["hp"] == hp


def test_shooting_in_melee_gets_a_reminder_and_an_answer():
    scene, reaver, foe = duel(item("bow"))
    scene.do("defend", PLAIN[15], who="a", attacker=foe["id"])
    assert scene.attack(foe, PLAIN[8]).events[0]["shot_in_melee"]
    assert reaver["hp"] == 4
    scene.do("disengage", who="a")
    assert not scene.attack(foe, PLAIN[8]).events[0]["shot_in_melee"]


def test_a_surprised_foe_has_dl_15_for_the_round():
    scene, _, foe = duel(hd=8, surprised=True)
    assert dl_of(scene.attack(foe, PLAIN[6])) == 15
    assert dl_of(scene.attack(foe, PLAIN[15])) == 27


def test_encumbrance_overrides_surprise_unless_the_gm_waives_it():
    for waived, dl in ((False, 25), (True, 15)):
        scene, reaver, foe = duel(surprised=True)
        reaver["forgotten"] = 11
        assert dl_of(scene.attack(foe, PLAIN[15], ignore_load=waived)) == dl


@pytest.mark.parametrize(
    "option, kind, advantage, dl",
    [
        (False, "sword", True, 22),
        (False, "tool", False, 22),
        (True, "sword", True, 17),
        (True, "sword", False, 22),
        (True, "tool", False, 27),
    ],
)
def test_advantage_shifts_a_monsters_dl_by_option(option, kind, advantage, dl):
    scene, _, foe = duel(item(kind), options={"advantage_in_fights": option}, hd=3, hp=99)
    assert dl_of(scene.attack(foe, PLAIN[15], advantage=advantage)) == dl


@pytest.mark.parametrize(
    "can_fail, face, ud, hp", [(False, 4, 1, 6), (False, 5, 2, 6), (True, 4, 1, 2), (True, 5, 2, 6)]
)
def test_a_shield_negates_the_damage(can_fail, face, ud, hp):
    scene, reaver, foe = duel(item("shield"), item("armour"), options={"armour_can_fail": can_fail})
    assert scene.attack(foe, PLAIN[6], "0", [face]).offered == ["guard"]
    assert ([each["ud"] for each in reaver["items"]], reaver["hp"]) == ([ud, 2], hp)


def test_a_broken_or_stowed_shield_is_not_offered():
    scene, _, foe = duel(item("shield", 0), item("armour"))
    scene.do("use_item", who="a", item=1, on=False)
    assert scene.attack(foe, PLAIN[9]).offered == []


def test_with_real_dice_the_shield_comes_with_a_felling_hit_and_undoes_the_fall():
    def play(answers):
        scene, reaver, foe = duel(item("shield"))
        reaver["hp"] = 2
        table = AskingTable(scene.table.below, scene.table.new_id, answers, True)
        try:
            ACTIONS["attack"](scene.state, scene.book, table, who="a", target=foe["id"])
        except Unanswered as pause:
            return table, pause.args[0]
        return table, reaver

    table, question = play({})
    table, reaver = play(answered(table.answers, question, {"faces": PLAIN[6]}))
    assert (reaver["hp"], reaver["falls"], table.offers[0]["about"]["damage"]) == (0, 1, 4)
    table, question = play(answered(table.answers, table.offers[0], "0"))
    table, reaver = play(answered(table.answers, question, {"total": 6}))
    assert (reaver["hp"], reaver["falls"]) == (2, 0)


@pytest.mark.parametrize("fate", ["dead", "wounded", "knocked_out"])
def test_the_gm_decides_a_hit_at_0_hp(fate):
    scene, reaver, foe = duel()
    reaver["hp"] = 1
    assert scene.attack(foe, PLAIN[6]).offered == []
    assert (reaver["hp"], reaver[fate]) == (0, False)
    scene.attack(foe, PLAIN[9], fate)
    assert (reaver[fate], reaver["falls"]) == (True, 1)
    assert scene.active != "a" or fate == "wounded"


def test_a_paper_reaver_fights_by_called_totals():
    scene = Scene()
    who = scene.do("add_paper_character", name=" Pat ").events[0]["who"]
    foe = scene.foes()[0]
    scene.attack(foe, {"total": 23, "ones": 1, "sixes": 0}, who=who)
    assert foe["hp"] == 14
    miss = {"total": 16, "ones": 0, "sixes": 0}
    table = scene.attack(foe, miss, who=who)
    assert (table.told("hurt")[0]["amount"], table.told("fall")) == (4, [])
    assert scene.attack(foe, miss, "own", who=who).told("hurt") == []


@pytest.mark.parametrize(
    "trait, dice, foe_hp, own_hp",
    [
        ({"hide": 2}, 13, 16, 6),
        ({"hide": 9}, 13, 19, 6),
        ({"resists": ["sword"]}, 13, 17, 6),
        ({"resists": ["bow"]}, 13, 14, 6),
        ({"spines": 1}, 13, 14, 5),
        ({"savage": 2}, 9, 20, 3),
        ({"regrows": 2}, 13, 16, 6),
        ({"lurks": 3}, 13, 20, 6),
        ({"hp": 2, "rises": 1}, 13, 1, 6),
    ],
)
def test_traits_that_change_damage(trait, dice, foe_hp, own_hp):
    scene, reaver, foe = duel(item("sword"), **trait)
    scene.attack(foe, PLAIN[dice])
    assert (foe["hp"], reaver["hp"]) == (foe_hp, own_hp)


def test_traits_that_follow_a_hit():
    traits = {"pierces": True, "drains": True, "maims": 3, "starves": True, "snuffs": True}
    scene, reaver, foe = duel(item("shield"), **traits)
    scene.do("light_spare", ud=3)
    foe["hp"] = 10
    assert scene.attack(foe, PLAIN[8]).offered == []
    assert (foe["hp"], reaver["starving"], reaver["wounded"]) == (12, True, False)
    scene.attack(foe, PLAIN[7])
    assert (reaver["wounded"], scene.state["party"]["light"]["ud"]) == (True, 1)


def test_traits_that_change_the_dl():
    scene = Scene()
    scene.reaver()
    foes = scene.foes(3, mob=1, frenzy=2, lurks=4, fearless=True)
    assert dl_of(scene.attack(foes[0], PLAIN[15])) == 25
    scene.do("light_spare")
    scene.do("change_hp", who=foes[1]["id"], by=-20)
    scene.do("change_hp", who=foes[0]["id"], by=-10)
    assert dl_of(scene.attack(foes[0], PLAIN[15])) == 22
    assert dl_of(scene.attack(foes[2], PLAIN[15])) == 20


def test_rust_wears_the_weapon():
    scene, reaver, foe = duel(item("sword"), rusts=True)
    scene.attack(foe, PLAIN[11], [4])
    assert reaver["items"][0]["ud"] == 1


def test_stolen_coins_come_back_when_the_thief_is_killed_by_hand():
    scene, reaver, foe = duel(item("sword"), steals=20, hp=1)
    reaver["purse"]["cp"] = 15
    scene.attack(foe, PLAIN[9])
    scene.do("change_hp", who=foe["id"], by=-1)
    assert reaver["purse"] == {"gp": 0, "sp": 1, "cp": 5}


def test_healing_a_dead_reaver_by_hand_brings_them_back_to_the_fight():
    scene, reaver, _ = duel(item("sword"))
    reaver["hp"] = 0
    scene.do("set_condition", who=reaver["id"], condition="dead", on=True)
    scene.do("change_hp", who=reaver["id"], by=2)
    assert (reaver["dead"], reaver["hp"]) == (False, 2)
    assert reaver["id"] in scene.state["fight"]["order"]


def test_stolen_coins_go_to_the_thiefs_killer():
    scene, reaver, foe = duel(item("sword"), steals=20, hp=1)
    reaver["purse"]["cp"] = 15
    scene.attack(foe, PLAIN[9])
    assert reaver["purse"]["cp"] == 0
    scene.attack(foe, PLAIN[11])
    assert reaver["purse"] == {"gp": 0, "sp": 1, "cp": 5}
