import pytest

from rules.adventurous import odds
from rules.adventurous.pools import pool_size
from tests.rules.adventurous.scene import FAIL, LATE, SIXES, STRONG, WEAK, Scene, duel


@pytest.mark.parametrize(
    "dice, counts", [(1, (4, 2, 0)), (3, (64, 96, 56)), (6, (4096, 12288, 30272))]
)
def test_odds(dice, counts):
    assert odds(dice) == pytest.approx([count / 6**dice for count in counts])


@pytest.mark.parametrize("dice", [0, 7])
def test_odds_refuse_an_impossible_pool(dice):
    with pytest.raises(ValueError, match="from 1 to 6"):
        odds(dice)


def test_every_roll_of_three_dice():
    scene = Scene(momentum=False)
    pc, seen = scene.pc(), {"failure": 0, "weak": 0, "strong": 0}
    for roll in range(216):
        seen[scene.test(pc, [roll % 6 + 1, roll // 6 % 6 + 1, roll // 36 + 1])["outcome"]] += 1
    assert seen == {"failure": 64, "weak": 96, "strong": 56}
    assert pc["xp"] == 64


@pytest.mark.parametrize(
    "score, up, down, once, stacked",
    [
        (3, 1, 0, 4, 4),
        (3, 0, 1, 2, 2),
        (3, 2, 0, 4, 5),
        (3, 2, 1, 3, 4),
        (5, 1, 0, 6, 6),
        (5, 3, 1, 5, 6),
        (1, 0, 1, 1, 1),
        (1, 1, 1, 1, 1),
        (1, 2, 2, 1, 1),
    ],
)
def test_sources_are_netted_first_and_clamped_last(score, up, down, once, stacked):
    assert pool_size(score, up, down, False) == once
    assert pool_size(score, up, down, True) == stacked


def test_stacking_is_a_switch_of_the_campaign():
    for stacks, dice in ((False, 4), (True, 5)):
        scene = Scene(advantage_stacks=stacks)
        assert len(scene.test(scene.pc(), [1] * dice, advantage=2)["faces"]) == dice


@pytest.mark.parametrize(
    "faces, xp, momentum",
    [(FAIL, 1, False), (WEAK, 0, False), (STRONG, 0, False), (SIXES, 1, True), ([6] * 3, 1, True)],
)
def test_what_a_test_earns(faces, xp, momentum):
    scene = Scene()
    pc = scene.pc()
    scene.test(pc, faces)
    assert (pc["xp"], scene.state["party"]["momentum"]) == (xp, momentum)


def test_without_momentum_two_sixes_earn_nothing_and_no_reroll_is_offered():
    scene = Scene(momentum=False)
    pc = scene.pc()
    scene.test(pc, SIXES)
    assert (pc["xp"], scene.state["party"]["momentum"]) == (0, False)
    scene.do("set_momentum", on=True)
    scene.test(pc, FAIL)
    assert scene.table.offered == []


def test_initiative_earns_nothing():
    scene, pc, _ = duel()
    scene.do("next_turn", LATE)
    scene.do("next_turn")
    scene.do("next_turn")
    pc["attributes"]["KNO"] = 2
    scene.do("next_turn", [6, 6])
    assert (pc["xp"], scene.state["party"]["momentum"]) == (0, False)


def test_momentum_belongs_to_the_party_and_xp_follows_the_final_dice():
    scene = Scene()
    lucky, other = scene.pc(), scene.pc()
    scene.test(lucky, SIXES)
    event = scene.test(other, [4, 1, 3], "reroll", [5])
    assert (event["faces"], event["outcome"], other["xp"]) == ([4, 5, 3], "weak", 0)
    assert not scene.state["party"]["momentum"]
    scene.test(other, FAIL)
    assert scene.table.offered == []


def test_a_reroll_to_two_sixes_wins_momentum_back():
    scene = Scene()
    pc = scene.pc()
    scene.do("set_momentum", on=True)
    assert scene.test(pc, [6, 5, 2], "reroll", [6])["faces"] == [6, 5, 6]
    assert (pc["xp"], scene.state["party"]["momentum"]) == (1, True)


def test_momentum_can_save_an_initiative():
    scene, pc, foe = duel()
    scene.do("set_momentum", on=True)
    scene.do("next_turn", LATE, "reroll", [6])
    assert scene.order_is(pc, foe)


def test_a_called_result_is_never_given_faces():
    scene = Scene()
    pc = scene.pc()
    scene.do("set_momentum", on=True)
    failure, sixes = {"outcome": "failure", "sixes": 0}, {"outcome": "strong", "sixes": 2}
    event = scene.test(pc, failure, "reroll", {"outcome": "weak", "sixes": 0})
    assert (event["outcome"], pc["xp"], "faces" in event) == ("weak", 0, False)
    scene.test(pc, sixes)
    assert (pc["xp"], scene.state["party"]["momentum"]) == (1, True)


def test_wounded_takes_a_die_unless_overridden():
    scene, pc, _ = duel()
    pc["conditions"] = ["wounded"]
    assert scene.test(pc, [5, 1])["down"] == ["Wounded"]
    assert scene.test(pc, WEAK, ignore=["Wounded"])["down"] == []
    pc["attributes"]["KNO"] = 3
    scene.do("next_turn", [5, 1])
    assert scene.told("test")[0]["down"] == ["Wounded"]


def test_flat_rolls_are_not_tests():
    scene = Scene()
    pc = scene.pc()
    scene.do("set_momentum", on=True)
    scene.hurt(pc, 10, [3])
    assert (pc["xp"], scene.table.offered) == (0, [])


@pytest.mark.parametrize(
    "faces, offered",
    [(FAIL, True), (WEAK, True), (STRONG, True), ([5, 5, 1], False), (SIXES, False), ([5], False)],
)
def test_a_reroll_is_offered_only_where_it_could_help(faces, offered):
    scene = Scene()
    pc = scene.pc()
    scene.do("set_momentum", on=True)
    scene.test(pc, faces, attribute="STR" if len(faces) == 3 else "KNO")
    assert bool(scene.table.offered) == offered


def test_the_roll_that_earns_a_level_says_so_and_leaves_it_to_the_player():
    scene = Scene()
    pc = scene.pc()
    assert [scene.test(pc, FAIL).get("level") for _ in range(4)] == [None, None, 2, None]
    assert pc["level"] == 1


def test_a_strong_result_that_is_called_out_can_be_rerolled_for_a_second_six():
    scene = Scene()
    pc = scene.pc()
    scene.do("set_momentum", on=True)
    scene.test(pc, {"outcome": "strong", "sixes": 0}, "reroll", {"outcome": "strong", "sixes": 2})
    assert pc["xp"] == 1
