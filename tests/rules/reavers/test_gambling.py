import pytest

from rules.common.checks import RuleError
from rules.reavers import odds
from rules.reavers.gear import wear_odds
from tests.rules.reavers.scene import PLAIN, Scene, item

SIDES = range(1, 7)
ROLLS = [[a, b, c] for a in SIDES for b in SIDES for c in SIDES]


def gamble(scene, *script, **arguments):
    return scene.do("gamble", *script, who="a", stat="STR", **arguments).events[0]["roll"]


@pytest.mark.parametrize(
    "stat, dl, ways",
    [(5, 15, 108), (5, 20, 10), (5, 25, 0), (10, 15, 206), (10, 20, 108), (10, 25, 10)],
)
def test_odds_in_the_reference(stat, dl, ways):
    assert odds(stat, dl) == pytest.approx(ways / 216)


@pytest.mark.parametrize("stat", [0, 5, 9, 15])
@pytest.mark.parametrize("dl", [2, 15, 20, 23, 25, 40])
def test_all_216_rolls(stat, dl):
    scene = Scene()
    scene.reaver()["stats"]["STR"] = stat
    wins = 0
    for faces in ROLLS:
        roll = gamble(scene, faces, dl=dl)
        won = faces[0] + faces[1] + faces[2] + stat > dl
        wins += won
        assert roll["success"] == won
        assert roll["complications"] == (faces.count(1) if won else 0)
        assert roll["benefits"] == (0 if won else faces.count(6))
    assert odds(stat, dl) == pytest.approx(wins / 216)


@pytest.mark.parametrize(
    "advantage, disadvantage, tools, usual, hard",
    [
        (False, False, "none", 20, 25),
        (True, False, "none", 20, 20),
        (False, False, "proper", 20, 20),
        (True, False, "proper", 15, 15),
        (False, True, "none", 25, 25),
        (False, False, "improvised", 25, 25),
        (False, True, "improvised", 25, 25),
        (False, True, "proper", 25, 25),
        (True, True, "none", 20, 25),
        (True, False, "improvised", 20, 25),
        (True, True, "proper", 20, 20),
    ],
)
def test_the_situation_sets_the_dl(advantage, disadvantage, tools, usual, hard):
    for option, dl in ((False, usual), (True, hard)):
        scene = Scene(unaided_is_hard=option)
        scene.reaver()
        roll = gamble(scene, PLAIN[9], advantage=advantage, disadvantage=disadvantage, tools=tools)
        assert roll["dl"] == dl


def test_ones_count_on_failures_by_option():
    scene = Scene(ones_always_count=True)
    scene.reaver()
    roll = gamble(scene, [1, 1, 6])
    assert (roll["success"], roll["complications"], roll["benefits"]) == (False, 2, 1)


def test_a_called_roll_has_no_faces():
    scene = Scene()
    scene.reaver()
    roll = gamble(scene, {"total": 12, "ones": 1, "sixes": 1})
    assert (roll["faces"], roll["total"], roll["complications"]) == (None, 22, 1)


def test_a_paper_total_already_includes_the_stat():
    scene = Scene()
    scene.reaver(paper=True)
    assert not gamble(scene, {"total": 20, "ones": 0, "sixes": 0})["success"]


@pytest.mark.parametrize("ud", [1, 2, 3, 4, 5, 6])
def test_a_complication_rolls_the_tools_usage_die(ud):
    drops = 0
    for face in SIDES:
        scene = Scene()
        tool = scene.reaver("a", item("tool", ud))["items"][0]
        gamble(scene, [1, 5, 5], [face], item=0)
        assert tool["ud"] == (ud - 1 if face + ud <= 6 else ud)
        drops += ud - tool["ud"]
    assert wear_odds(ud) == pytest.approx(drops / 6)


@pytest.mark.parametrize("faces", [[1, 1, 6], [1, 1, 1]])
def test_two_or_more_ones_lower_it_one_level_with_no_roll(faces):
    scene = Scene()
    tool = scene.reaver("a", item("tool", 6))["items"][0]
    gamble(scene, faces, item=0, dl=10)
    assert tool["ud"] == 5


def test_a_failure_wears_nothing():
    scene = Scene()
    tool = scene.reaver("a", item("tool"))["items"][0]
    gamble(scene, [1, 1, 2], item=0)
    assert tool["ud"] == 2


def test_a_tool_in_use_is_proper_unless_it_is_broken():
    scene = Scene()
    scene.reaver("a", item("tool"), item("tool", 0))
    assert gamble(scene, PLAIN[9], item=0, advantage=True)["dl"] == 15
    assert gamble(scene, PLAIN[9], item=0, tools="improvised")["dl"] == 25
    with pytest.raises(RuleError, match="0 UD"):
        gamble(scene, item=1)


def test_encumbrance_means_dl_25_or_the_higher_one():
    scene = Scene()
    scene.reaver(forgotten=11)
    assert gamble(scene, PLAIN[9], advantage=True, tools="proper")["dl"] == 25
    assert gamble(scene, PLAIN[9], dl="28")["dl"] == 28
    assert gamble(scene, PLAIN[9], ignore_load=True)["dl"] == 20


@pytest.mark.parametrize("dl", ["", "hard", "-1", "100", "2.5"])
def test_a_bad_dl_is_refused(dl):
    scene = Scene()
    scene.reaver()
    with pytest.raises(RuleError, match="from 0 to 99"):
        gamble(scene, dl=dl)
