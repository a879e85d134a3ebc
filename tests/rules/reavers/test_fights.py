import pytest

from rules.common.checks import RuleError
from rules.reavers.fights import plain_monster
from tests.rules.reavers.scene import PLAIN, Scene, duel, item


def kill(scene, foe, *script):
    return scene.do("change_hp", *script, who=foe["id"], by=-999)


@pytest.mark.parametrize("hd", [1, 4, 10])
def test_a_monster_by_hit_dice_alone(hd):
    scene = Scene()
    scene.do("add_foes", groups=[{"monster": plain_monster(str(hd)), "count": 40}])
    foes = list(scene.state["foes"].values())
    assert {(foe["dl"], foe["morale"]) for foe in foes} == {(19 + hd, 5 + hd)}
    assert all(hd <= foe["hp"] <= 6 * hd for foe in foes)
    assert sum(foe["hp"] for foe in foes) / 40 == pytest.approx(3.5 * hd, abs=hd**0.5)


def test_the_order_of_action_takes_the_slowest_place_that_applies():
    scene = Scene()
    scene.reaver("a", item("dagger"), item("armour"), forgotten=9, pace="spell")
    scene.reaver("b", item("dagger"), item("armour"), pace="spell")
    scene.reaver("c", item("dagger"), item("armour"))
    scene.reaver("d", item("polearm"))
    scene.reaver("e", item("bow"))
    scene.reaver("f", item("dagger"), item("shield"))
    scene.reaver("g", away=True)
    foe = scene.foes()[0]
    assert scene.fight["order"] == ["f", foe["id"], "e", "d", "c", "b", "a"]


def test_a_d6_settles_ties():
    scene = Scene()
    scene.reaver("a", item("sword"))
    firsts = set()
    for _ in range(12):
        scene.foes()
        firsts.add(scene.fight["order"][0] == "a")
        scene.do("end_fight")
    assert firsts == {True, False}


def test_a_change_of_weapon_counts_before_the_round_begins_or_from_the_next():
    scene = Scene()
    scene.reaver("a", item("polearm"), item("dagger"))
    scene.reaver("b", item("sword"))
    foe = scene.foes(pace="spell")[0]
    scene.do("use_item", who="a", item=1)
    assert scene.active == "a"
    scene.attack(foe, PLAIN[10])
    scene.do("use_item", who="a", item=0)
    assert scene.fight["order"][:2] == ["a", "b"]
    scene.attack(foe, PLAIN[10], who="b")
    assert (scene.fight["round"], scene.active) == (2, "b")


def test_only_a_foe_that_nobody_engages_stops_the_order():
    scene = Scene()
    scene.reaver("a", item("polearm"))
    held, free = scene.foes(2)
    assert scene.active == free["id"]
    scene.do("defend", PLAIN[10], who="a", attacker=free["id"])
    assert scene.active == "a"
    scene.attack(free, PLAIN[10])
    assert (scene.fight["round"], scene.active) == (2, held["id"])


@pytest.mark.parametrize(
    "removed, acting, following", [(0, 1, 2), (1, 2, 0), (2, 1, 0)], ids=["first", "active", "last"]
)
def test_removing_a_foe_keeps_the_turn(removed, acting, following):
    scene = Scene()
    ids = [foe["id"] for foe in scene.foes(3)]
    scene.do("next_turn")
    scene.do("remove_foe", who=ids[removed])
    assert scene.active == ids[acting]
    scene.do("next_turn")
    assert scene.active == ids[following]


def test_removing_the_only_foe_and_adding_another():
    scene = Scene()
    scene.do("remove_foe", who=scene.foes()[0]["id"])
    assert scene.active is None
    assert scene.foes()[0]["id"] == scene.active


def test_newcomers_join_without_taking_the_turn():
    scene = Scene()
    scene.reaver("a", item("sword"))
    scene.reaver("b", item("polearm"))
    foe = scene.foes()[0]
    scene.attack(foe, PLAIN[10])
    scene.foes(2, pace="dagger")
    who = scene.do("roll_characters").events[0]["who"]
    assert (scene.active, len(scene.fight["order"])) == ("b", 6)
    scene.do("remove_character", who=who)
    assert who not in scene.fight["order"]


@pytest.mark.parametrize("dice, fled", [([3, 3], None), ([3, 4], True)])
def test_a_group_tests_morale_once_at_exactly_half(dice, fled):
    scene = Scene()
    foes = scene.foes(4)
    kill(scene, foes[0])
    table = kill(scene, foes[1], dice)
    assert [foe.get("fled") for foe in foes] == [None, None, fled, fled]
    assert bool(table.told("victory")) == bool(fled)
    kill(scene, foes[2])


def test_an_odd_group_holds_until_past_half_and_other_groups_do_not_count():
    scene = Scene()
    foes, others = scene.foes(2) + scene.foes(1), scene.foes(2, name="Other")
    kill(scene, foes[0])
    kill(scene, foes[1], 12)
    assert (foes[2].get("fled"), others[0].get("fled")) == (True, None)


def test_a_big_monster_tests_morale_once_at_half_its_hp():
    scene = Scene()
    foe = scene.foes(hd=4)[0]
    scene.do("change_hp", who=foe["id"], by=-9)
    scene.do("change_hp", 9, who=foe["id"], by=-1)
    scene.do("change_hp", who=foe["id"], by=-1)
    assert not foe.get("fled")
    assert scene.do("roll_morale", 10, who=foe["id"]).told("victory")


@pytest.mark.parametrize("monster", [{"hd": 7}, {"hd": 4, "fearless": True}])
def test_some_never_flee(monster):
    scene = Scene()
    foes = scene.foes(2, **monster)
    assert not kill(scene, foes[0]).told("morale")
    assert not scene.do("change_hp", who=foes[1]["id"], by=-15).told("morale")


def test_the_gm_can_bring_back_the_dead_and_the_fled():
    scene = Scene()
    dead, fled = scene.foes(2, fearless=True)
    kill(scene, dead)
    scene.do("set_fled", who=fled["id"], on=True)
    assert scene.fight["order"] == []
    scene.do("change_hp", who=dead["id"], by=3)
    scene.do("set_fled", who=fled["id"], on=False)
    assert sorted(scene.fight["order"]) == [dead["id"], fled["id"]]


def test_recovery_after_a_fight():
    scene = Scene()
    reavers = [
        scene.reaver("a", hp=1),
        scene.reaver("b", hp=4),
        scene.reaver("c", hp=1, wounded=True),
        scene.reaver("d", hp=1, starving=True),
        scene.reaver("e", hp=0, dead=True),
        scene.reaver("f"),
    ]
    scene.foes()
    scene.do("end_fight", [3], [6])
    assert [reaver["hp"] for reaver in reavers] == [4, 6, 1, 1, 0, 6]
    assert (scene.fight, scene.state["foes"]) == (None, {})


def test_the_advance_comes_once_for_a_fall_after_healing():
    scene, reaver, _ = duel()
    scene.do("change_hp", who="a", by=-9)
    with pytest.raises(RuleError, match="healing"):
        scene.do("advance", who="a")
    assert scene.do("end_fight", [2]).told("survived")
    scene.do("advance", [3], who="a")
    assert (reaver["hp"], reaver["max_hp"], reaver["stats"]["CON"]) == (2, 7, 11)
    assert sum(reaver["stats"].values()) == 61
    with pytest.raises(RuleError, match="after falling"):
        scene.do("advance", who="a")


def test_the_gm_can_refuse_the_advance():
    scene = Scene()
    reaver = scene.reaver(falls=1)
    scene.do("advance", who="a", granted=False)
    assert (reaver["falls"], reaver["max_hp"]) == (0, 6)


def test_too_many_foes_are_refused():
    scene = Scene()
    scene.foes(200)
    with pytest.raises(RuleError, match="at most 200"):
        scene.foes()


def test_the_last_blow_starts_no_round_and_the_next_wave_can_be_surprised():
    scene, _, foe = duel(item("polearm"), hp=1)
    assert not scene.attack(foe, PLAIN[11]).told("round")
    assert scene.foes(surprised=True)[0]["surprised"]
    assert (scene.fight["round"], scene.active) == (1, "a")
