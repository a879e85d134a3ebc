import pytest

from rules.common.turns import active
from tests.rules.adventurous.scene import EARLY, FAIL, LATE, STRONG, WEAK, Scene, duel


def finish_round(scene):
    while active(scene.state["fight"]):
        scene.do("next_turn")


def test_initiative_is_rolled_anew_each_round():
    scene = Scene()
    first, second, foe = scene.pc(), scene.pc(), scene.foe()
    scene.pc(away=True)
    scene.do("next_turn", LATE, EARLY)
    assert scene.order_is(second, foe, first)
    assert [event["attribute"] for event in scene.told("test")] == ["KNO", "KNO"]
    finish_round(scene)
    scene.do("next_turn", EARLY, EARLY)
    assert scene.order_is(first, second, foe) and scene.state["fight"]["round"] == 2


def test_an_action_ends_the_turn_and_one_out_of_turn_gets_a_reminder():
    scene, pc, foe = duel()
    scene.do("next_turn", EARLY)
    scene.attack(pc, foe, FAIL)
    assert scene.has_turn(foe)
    scene.attack(pc, foe, WEAK)
    assert scene.has_turn(foe) and scene.reminders() == ["out of turn"]
    scene.defend(pc, foe, STRONG)
    assert active(scene.state["fight"]) is None


def test_the_slowed_act_last_for_one_round():
    scene = Scene()
    slow, late = scene.pc(conditions=["slowed"]), scene.pc()
    slow_foe, foe = scene.foes(2)
    scene.do("set_condition", who=slow_foe["id"], condition="slowed", on=True)
    scene.do("next_turn", LATE)
    assert scene.order_is(foe, late, slow, slow_foe) and slow["xp"] == 0
    finish_round(scene)
    scene.do("next_turn", EARLY, LATE)
    assert scene.order_is(slow, slow_foe, foe, late)


def test_ongoing_damage_takes_1_hp_on_three_turns_and_never_restarts():
    scene, pc, foe = duel(attack={"damage": [0, 0], "inflicts": "ongoing"})
    scene.defend(pc, foe, WEAK)
    for hp in (9, 8, 7, 7):
        scene.do("next_turn", EARLY)
        assert pc["hp"] == hp
        if hp == 9:
            scene.defend(pc, foe, FAIL)
        finish_round(scene)


def test_ongoing_damage_can_kill_a_foe_before_it_acts():
    scene, pc, foe = duel(hp=1, ap=3)
    scene.do("set_condition", who=foe["id"], condition="ongoing", on=True)
    scene.do("next_turn", LATE)
    assert foe["hp"] == 0 and scene.has_turn(pc) and scene.told("victory")


def test_regeneration_is_stopped_by_ongoing_damage():
    scene, _, foe = duel(regenerates=3)
    foe["hp"] = 10
    scene.do("next_turn", LATE)
    assert foe["hp"] == 13
    finish_round(scene)
    foe["ongoing"] = 1
    scene.do("next_turn", LATE)
    assert foe["hp"] == 12


def test_stuck_costs_the_next_move_and_takes_once_an_encounter():
    scene, pc, web = duel(zone="near", attack={"kind": "ranged", "inflicts": "stuck"})
    scene.defend(pc, web, WEAK)
    scene.do("next_turn", EARLY)
    scene.attack(pc, web, FAIL)
    assert (web["zone"], scene.reminders()) == ("near", ["range"])
    scene.defend(pc, web, WEAK)
    assert not scene.told("afflicted")[0]["takes"]
    scene.do("next_turn", EARLY)
    scene.attack(pc, web, FAIL)
    assert (web["zone"], scene.reminders()) == ("close", [])
    scene.do("end_fight")
    assert pc["conditions"] == []


@pytest.mark.parametrize(
    "zone, item, ends, reminders",
    [
        ("close", 0, "close", []),
        ("near", 0, "close", []),
        ("far", 0, "far", ["range"]),
        ("close", 1, "close", ["range"]),
        ("distant", 1, "distant", []),
    ],
)
def test_a_broken_range_is_allowed_with_a_reminder(zone, item, ends, reminders):
    scene, pc, foe = duel(zone=zone)
    scene.do("next_turn", EARLY)
    scene.attack(pc, foe, WEAK, item=item)
    assert (foe["zone"], scene.reminders(), foe["hp"] < 20) == (ends, reminders, True)


def test_from_distant_two_moves_end_at_near_with_no_action():
    scene, _, foe = duel(zone="distant")
    scene.do("next_turn", LATE)
    for zone, expected in (("far", []), ("near", ["two moves"])):
        scene.do("move", who=foe["id"], target=foe["id"], zone=zone)
        assert scene.reminders() == expected
    scene.do("monster_attack", [1], who=foe["id"])
    assert (foe["zone"], scene.reminders()) == ("near", ["no action left"])


@pytest.mark.parametrize("difficult, items", [(True, ["Sword"]), (False, ["Chest"])])
def test_at_half_speed_one_zone_takes_both_moves(difficult, items):
    scene = Scene()
    pc, foe = scene.pc(items), scene.foe(zone="near")
    scene.do("set_terrain", difficult=difficult)
    scene.do("next_turn", EARLY)
    scene.do("move", who=pc["id"], target=foe["id"], zone="close")
    assert scene.reminders() == ["two moves"]


@pytest.mark.parametrize(
    "zone, difficult, ends",
    [
        ("distant", False, "near"),
        ("far", False, "close"),
        ("near", False, "close"),
        ("far", True, "near"),
    ],
)
def test_a_foe_that_runs_in_uses_both_moves_and_its_turn(zone, difficult, ends):
    scene, pc, foe = duel(zone=zone)
    scene.do("set_terrain", difficult=difficult)
    scene.do("next_turn", LATE)
    scene.do("run_in", who=foe["id"])
    assert (foe["zone"], scene.has_turn(pc), scene.reminders()) == (ends, True, [])


@pytest.mark.parametrize(
    "closer, ends", [(True, ["close", "near", "far"]), (False, ["near", "distant", "distant"])]
)
def test_one_move_changes_the_distance_to_every_foe(closer, ends):
    scene = Scene()
    pc, foes = scene.pc(), [scene.foe(zone=zone) for zone in ("close", "far", "distant")]
    scene.do("next_turn", EARLY)
    scene.do("move_all", who=pc["id"], closer=closer)
    assert [foe["zone"] for foe in foes] == ends
    assert (scene.state["fight"]["moves"], scene.reminders()) == (1, [])


def test_a_quick_cure_gives_back_the_move_that_stuck_took():
    scene = Scene()
    pc, foe = scene.pc(abilities=["Blink"], conditions=["stuck"]), scene.foe(zone="near")
    scene.do("next_turn", EARLY)
    scene.use(pc, [])
    scene.attack(pc, foe, FAIL)
    assert (foe["zone"], scene.reminders()) == ("close", [])


def test_a_move_after_the_action_gets_a_reminder():
    scene, pc, foe = duel()
    scene.do("next_turn", EARLY)
    scene.attack(pc, foe, FAIL)
    scene.do("move", who=pc["id"], target=foe["id"], zone="near")
    assert (foe["zone"], scene.reminders()) == ("near", ["late move"])


@pytest.mark.parametrize("removed, turns", [(0, [1, 2, 3]), (1, [2, 3]), (2, [1, 3])])
def test_removing_one_of_three_foes_while_the_second_is_active(removed, turns):
    scene = Scene()
    pc = scene.pc()
    everyone = scene.foes(3) + [pc]
    scene.do("next_turn", LATE)
    scene.do("next_turn")
    scene.do("remove_foe", who=everyone[removed]["id"])
    for place in turns:
        assert scene.has_turn(everyone[place])
        scene.do("next_turn")
    assert active(scene.state["fight"]) is None


def test_removing_the_only_foe_drops_its_waiting_attack():
    scene, pc, foe = duel()
    scene.do("next_turn", LATE)
    scene.do("monster_attack", [1], who=foe["id"])
    scene.do("remove_foe", who=foe["id"])
    assert scene.has_turn(pc) and "incoming" not in scene.state["fight"]


def test_newcomers_act_with_the_other_foes():
    scene = Scene()
    early, late, foe = scene.pc(), scene.pc(), scene.foe()
    scene.do("next_turn", EARLY, LATE)
    second = scene.foe()
    assert scene.order_is(early, foe, second, late) and scene.has_turn(early)
    for _ in range(3):
        scene.do("next_turn")
    scene.foe()
    assert scene.has_turn(late) and second["name"] == "Brute 2"


@pytest.mark.parametrize(
    "face, supplies, left, result",
    [(1, 2, 1, "spent"), (4, 2, 1, "spent"), (5, 2, 2, "kept"), (4, 0, 0, "out")],
)
def test_ammunition_is_rolled_once_after_the_fight(face, supplies, left, result):
    scene = Scene()
    archer, fighter, foe = scene.pc(supplies=supplies), scene.pc(), scene.foe(zone="far")
    for _ in range(2):
        scene.attack(archer, foe, FAIL, item=1)
    scene.attack(fighter, foe, FAIL)
    assert archer["supplies"] == supplies
    scene.do("end_fight", [face])
    assert (archer["supplies"], scene.told("ammunition")[0]["result"]) == (left, result)
    assert (fighter["supplies"], scene.state["fight"], scene.state["foes"]) == (2, None, {})


def test_ongoing_damage_runs_its_course_after_the_fight():
    scene, pc, _ = duel()
    pc["ongoing"] = 2
    scene.do("end_fight")
    assert (pc["hp"], pc["ongoing"]) == (8, 0)
