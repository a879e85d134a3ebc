import pytest

from rules.adventurous.abilities import is_ready
from rules.adventurous.bonuses import armour_points
from rules.common.checks import RuleError
from tests.rules.adventurous.scene import EARLY, FAIL, SIXES, STRONG, WEAK, Scene


@pytest.mark.parametrize("faces, hp", [(FAIL, 1), (WEAK, 4), (STRONG, 7), (SIXES, 9)])
def test_bless_heals_and_may_target_the_caster(faces, hp):
    scene = Scene()
    pc = scene.pc(abilities=["Bless"], hp=1)
    scene.use(pc, [pc], faces)
    assert pc["hp"] == hp


def test_a_fireball_is_one_test_for_all_and_burns_on_two_sixes():
    scene = Scene()
    pc, foes = scene.pc(abilities=["Fireball"]), scene.foes(3, zone="near", ap=1)
    scene.use(pc, foes, STRONG)
    assert [(foe["hp"], foe["ongoing"]) for foe in foes] == [(14, 0)] * 3
    scene.use(pc, foes, SIXES)
    assert [(foe["hp"], foe["ongoing"]) for foe in foes] == [(8, 3)] * 3


def test_rage_is_quick_and_lasts_the_fight():
    scene = Scene()
    pc, foe = scene.pc(abilities=["Rage"]), scene.foe()
    scene.do("next_turn", EARLY)
    scene.use(pc, [])
    assert scene.has_turn(pc) and armour_points(pc) == 2
    scene.attack(pc, foe, WEAK)
    assert foe["hp"] == 14
    scene.do("end_fight")
    assert armour_points(pc) == 1


def test_invisibility_gives_one_sneak_attack():
    scene = Scene()
    pc, foe = scene.pc(abilities=["Invisibility"]), scene.foe()
    scene.use(pc, [])
    scene.attack(pc, foe, WEAK + [1])
    assert (foe["hp"], pc["boons"]) == (12, [])


def test_a_timed_effect_lasts_that_many_more_turns():
    scene = Scene()
    pc, _ = scene.pc(abilities=["Power of the wild"]), scene.foe()
    scene.use(pc, [])
    for lasting in (1, 1, 0):
        scene.do("next_turn", EARLY)
        assert len(pc["boons"]) == lasting
        scene.do("next_turn")
        scene.do("next_turn")


def test_poison_stays_on_the_blade_until_it_hits():
    scene = Scene()
    pc, foe = scene.pc(["Sword", "Burning blood poison"]), scene.foe()
    scene.do("use_item", who=pc["id"], item=1)
    scene.attack(pc, foe, FAIL)
    assert (len(pc["items"]), foe["ongoing"]) == (1, 0)
    scene.attack(pc, foe, WEAK)
    assert (foe["ongoing"], pc["boons"]) == (3, [])


def test_an_ability_can_need_momentum():
    scene = Scene()
    pc, foe = scene.pc(abilities=["Sunder"]), scene.foe(ap=3)
    with pytest.raises(RuleError, match="needs Momentum"):
        scene.use(pc, [foe])
    scene.do("set_momentum", on=True)
    scene.use(pc, [foe], WEAK)
    assert (foe["hp"], scene.state["party"]["momentum"]) == (13, False)


def test_without_momentum_such_an_ability_works_once_a_fight():
    scene = Scene(momentum=False)
    pc, foe = scene.pc(abilities=["Sunder"]), scene.foe()
    scene.use(pc, [foe], WEAK)
    assert not is_ready(scene.state, scene.book, pc["abilities"][0])
    scene.do("end_fight")
    assert is_ready(scene.state, scene.book, pc["abilities"][0])


def test_a_spent_ability_is_allowed_with_a_reminder_until_a_rest():
    scene = Scene()
    pc, _ = scene.pc(abilities=["Rage"]), scene.foe()
    scene.use(pc, [])
    scene.do("end_fight")
    scene.use(pc, [])
    assert (scene.reminders(), len(pc["boons"])) == (["no uses left"], 1)
    scene.do("proper_rest")
    scene.use(pc, [])
    assert scene.reminders() == []


def test_a_talent_that_is_always_on_gives_its_advantage():
    scene = Scene()
    pc = scene.pc(abilities=["Silver tongue"])
    assert scene.test(pc, WEAK + [1], attribute="CHA")["up"] == ["Silver tongue"]
    assert scene.test(pc, WEAK, attribute="DEX")["up"] == []


def test_one_move_closes_on_both_targets_of_a_cleave():
    scene = Scene()
    pc, foes = scene.pc(abilities=["Cleave"]), scene.foes(2, zone="near")
    scene.do("next_turn", EARLY)
    scene.use(pc, foes, WEAK)
    assert ([foe["zone"] for foe in foes], scene.reminders()) == (["close", "close"], [])


def test_healing_someone_on_another_sheet_only_tells_the_amount():
    scene = Scene()
    pc = scene.pc(abilities=["Bless"], hp=1)
    scene.use(pc, [], STRONG)
    assert (scene.told("aids")[0]["by"], pc["hp"], pc["abilities"][0]["used"]) == (6, 1, 1)
