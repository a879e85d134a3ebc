import pytest

from rules.adventurous.conditions import is_up
from rules.common.checks import RuleError
from tests.rules.adventurous.scene import EARLY, FAIL, LATE, STRONG, WEAK, Scene, duel

BLEEDING = ["wounded", "bleeding"]


@pytest.mark.parametrize(
    "face, dead, conditions",
    [
        (1, True, ["wounded"]),
        (2, True, ["wounded"]),
        (3, False, BLEEDING + ["unconscious"]),
        (4, False, BLEEDING + ["unconscious"]),
        (5, False, BLEEDING),
        (6, False, BLEEDING),
    ],
)
def test_the_injury_roll_and_the_loss_of_all_effects(face, dead, conditions):
    scene = Scene()
    pc = scene.pc(abilities=["Rage"], ongoing=2, conditions=["slowed", "cover"])
    scene.use(pc, [])
    scene.hurt(pc, 12, [face])
    assert (pc["hp"], pc["dead"], pc["conditions"]) == (0, dead, conditions)
    assert (pc["boons"], pc["ongoing"], pc["id"] in scene.state["characters"]) == ([], 0, True)


def test_a_hit_at_0_is_the_gms_call_but_a_second_fall_rolls_again():
    scene, pc, foe = duel()
    scene.hurt(pc, 10, [5])
    scene.defend(pc, foe)
    assert (pc["dead"], scene.table.offered) == (False, ["hit while down"])
    scene.defend(pc, foe, "injury", [6])
    scene.do("change_hp", who=pc["id"], by=2)
    scene.hurt(pc, 2, [1])
    assert pc["dead"]


@pytest.mark.parametrize("face, dead", [(1, True), (4, True), (5, False), (6, False)])
def test_bleeding_is_rolled_on_the_next_own_turn(face, dead):
    scene, pc, foe = duel()
    pc["hp"] = 1
    scene.do("next_turn", LATE)
    scene.defend(pc, foe, FAIL, [5])
    assert scene.has_turn(pc)
    scene.do("next_turn", [face])
    assert pc["dead"] == dead and not scene.has_turn(pc)


def test_a_fall_at_the_start_of_a_turn_does_not_bleed_in_that_turn():
    scene, pc, foe = duel()
    pc["hp"], pc["ongoing"] = 1, 3
    scene.do("next_turn", EARLY, [5])
    assert scene.has_turn(foe) and pc["conditions"] == BLEEDING


@pytest.mark.parametrize("face, up", [(3, False), (5, True)])
def test_magic_and_potions_stop_bleeding_but_leave_the_rest(face, up):
    scene = Scene()
    healer, first, second = scene.pc(["Healing potion"], ["Bless"]), scene.pc(), scene.pc()
    for pc in (first, second):
        scene.hurt(pc, 10, [face])
    scene.use(healer, [first], WEAK)
    scene.do("use_item", who=healer["id"], item=0, targets=[second["id"]])
    for pc, hp in ((first, 3), (second, 5)):
        assert (pc["hp"], is_up(pc)) == (hp, up)
        assert "wounded" in pc["conditions"] and "bleeding" not in pc["conditions"]


@pytest.mark.parametrize(
    "die, supplies, after, bleeding",
    [(4, (1, 1), (1, 1), True), (5, (1, 1), (0, 1), False), (5, (0, 1), (0, 0), False)],
)
def test_first_aid_spends_either_supply_on_success_only(die, supplies, after, bleeding):
    scene = Scene()
    helper, patient = scene.pc(supplies=supplies[0]), scene.pc(supplies=supplies[1])
    scene.hurt(patient, 10, [5])
    scene.do("first_aid", [die], who=helper["id"], target=patient["id"])
    assert (helper["supplies"], patient["supplies"]) == after
    assert ("bleeding" in patient["conditions"], patient["hp"]) == (bleeding, 0)


def test_first_aid_needs_a_supply():
    scene = Scene()
    helper, patient = scene.pc(supplies=0), scene.pc(supplies=0)
    scene.hurt(patient, 10, [5])
    with pytest.raises(RuleError, match="takes a Supply"):
        scene.do("first_aid", who=helper["id"], target=patient["id"])


def test_a_stable_character_neither_rolls_nor_acts():
    scene = Scene()
    scene.pc(hp=0, conditions=["wounded"])
    scene.foe()
    scene.do("next_turn")
    scene.do("next_turn")
    assert scene.told("round over")


@pytest.mark.parametrize("hp, damage, checks", [(8, 4, False), (9, 5, True), (8, 8, False)])
def test_morale_is_rolled_below_half(hp, damage, checks):
    scene, _, foe = duel(hp=hp, fearless=False)
    scene.hurt(foe, damage, *[[4]] * checks)
    assert ("fled" in foe["conditions"]) == checks
    assert bool(scene.told("slain")) == (damage == hp)


@pytest.mark.parametrize("lost, hp", [(0, 50), (3, 17)])
def test_an_unhurt_foe_stays_unhurt_when_its_maximum_rises(lost, hp):
    scene, _, foe = duel()
    foe["hp"] -= lost
    scene.do("edit_foe", who=foe["id"], field="max_hp", value="50")
    assert foe["hp"] == hp


def test_morale_is_rolled_once_for_each_creature():
    scene = Scene()
    leader, hurt, coward, brave = scene.foes(4, leader=True, fearless=False)
    scene.hurt(hurt, 11, [5])
    scene.hurt(hurt, 1)
    scene.hurt(leader, 20, [1], [6])
    assert [is_up(foe) for foe in (leader, hurt, coward, brave)] == [False, True, False, True]


@pytest.mark.parametrize("face, flees", [(4, True), (5, False)])
def test_the_gm_can_call_for_the_one_morale_roll(face, flees):
    scene, _, foe = duel(fearless=False)
    scene.do("roll_morale", [face], who=foe["id"])
    assert (is_up(foe), bool(scene.told("victory"))) == (not flees, flees)
    with pytest.raises(RuleError, match="no morale roll"):
        scene.do("roll_morale", who=foe["id"])


def test_a_leader_who_flees_has_not_fallen():
    scene = Scene()
    leader, other = scene.foes(2, leader=True, fearless=False)
    scene.hurt(leader, 11, [2])
    assert (is_up(leader), other["conditions"]) == (False, [])


def test_the_gm_may_let_a_leaders_flight_shake_the_rest():
    scene = Scene()
    leader, _ = scene.foes(2, leader=True, fearless=False)
    scene.hurt(leader, 11, [2], "morale", [3])
    assert [event["cause"] for event in scene.told("morale")] == ["hurt", "leader"]
    assert len(scene.told("victory")) == 1


def test_those_who_die_with_their_leader_roll_no_morale():
    scene = Scene()
    pc, foes = scene.pc(abilities=["Cleave"]), scene.foes(2, leader=True, hp=8, fearless=False)
    scene.use(pc, foes, STRONG)
    assert (len(scene.told("slain")), scene.told("morale")) == (2, [])


def test_camping_costs_a_supply_each_and_one_tent_serves_all():
    scene = Scene()
    hurt = scene.pc(["Tent"], hp=1, conditions=["wounded"])
    scratched, hungry = scene.pc(hp=9), scene.pc(hp=3, supplies=0)
    scene.do("camp", [4], [6])
    assert [(pc["hp"], pc["supplies"]) for pc in (hurt, scratched, hungry)] == [
        (5, 1),
        (10, 1),
        (3, 0),
    ]
    assert (hurt["conditions"], scene.reminders()) == (["wounded"], ["hungry"])


def test_the_unhurt_eat_and_sleep_in_camp_but_roll_nothing():
    scene = Scene()
    pc = scene.pc(["Tent"], ["Rage"])
    scene.use(pc, [])
    scene.do("camp")
    assert (pc["supplies"], pc["boons"], "used" in pc["abilities"][0]) == (1, [], False)


def test_foraging_saves_supplies_and_with_no_tent_the_gm_is_asked():
    scene = Scene()
    pc = scene.pc(hp=1)
    scene.do("camp", "exposed")
    assert (pc["hp"], pc["supplies"]) == (1, 2)
    scene.do("camp", "sheltered", [3], forage=True)
    assert (pc["hp"], pc["supplies"]) == (4, 2)


def test_proper_rest_heals_the_living_who_are_present():
    scene = Scene()
    hurt, away, dead = scene.pc(hp=0, conditions=["wounded"]), scene.pc(hp=2, away=True), scene.pc()
    scene.hurt(dead, 10, [1])
    scene.do("proper_rest")
    assert (hurt["hp"], hurt["conditions"], away["hp"], dead["hp"]) == (10, [], 2, 0)


def test_a_foe_that_falls_before_the_defence_does_not_land_its_attack():
    scene = Scene()
    scene.pc()
    foe, _ = scene.foes(2)
    scene.do("monster_attack", [1], who=foe["id"])
    scene.hurt(foe, 20)
    assert "incoming" not in scene.state["fight"]
