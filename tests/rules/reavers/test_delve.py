import pytest

from rules.common.checks import RuleError
from rules.reavers.encounters import random_encounter
from rules.reavers.gear import party_light
from tests.rules.reavers.scene import HOUSE, Scene, item

DEPTHS = [depth["name"] for depth in HOUSE["depths"]]


@pytest.mark.parametrize(
    "totals, mood, attitude",
    [
        ([2, 3], "angry", "hostile"),
        ([4, 5], "scared", "unfriendly"),
        ([6, 7, 8], "curious", "cautious"),
        ([9, 10], "confident", "friendly"),
        ([11, 12], "pleasant", "helpful"),
    ],
)
def test_the_first_reaction_roll_is_the_mood_and_the_second_the_attitude(totals, mood, attitude):
    for total in totals:
        assert Scene().do("roll_reaction", total, 7).events[0]["mood"] == mood
        assert Scene().do("roll_reaction", 7, total).events[0]["attitude"] == attitude


def test_a_packs_monster_is_met_with_its_numbers_and_temper_and_can_be_surprised():
    scene = Scene()
    moth = {"name": "Moth", "hd": 1, "places": ["attic"], "fewest": 3, "reaction": 2}
    scene.book["monsters"] = HOUSE["monsters"] + [moth]
    scene.do("set_depth", place="Attic")
    scene.do("roll_encounter", 12, 2)
    assert scene.state["party"]["meeting"]["reaction"] == {
        "mood": "pleasant",
        "attitude": "unfriendly",
    }
    scene.do("fight_meeting", surprised=True)
    assert [foe["surprised"] for foe in scene.state["foes"].values()] == [True] * 3
    assert "meeting" not in scene.state["party"]


@pytest.mark.parametrize("place", DEPTHS)
def test_encounters_suit_their_depth(place):
    table = Scene().table
    for _ in range(30):
        group = random_encounter(HOUSE, table, place)["groups"][0]
        monster = group["monster"]
        assert place in monster["places"]
        assert monster.get("fewest", 1) <= group["count"] <= monster.get("most", 1)


def test_the_party_has_one_light_which_burns_down_by_its_usage_die():
    scene = Scene()
    torch = scene.reaver("a", item("light"))["items"][0]
    scene.do("light_spare")
    scene.do("use_item", who="a", item=0)
    for face, ud in ((5, 2), (4, 1), (6, 1), (5, 0)):
        scene.do("burn_light", [face])
        assert torch["ud"] == ud
    assert party_light(scene.state) is None
    with pytest.raises(RuleError, match="no light"):
        scene.do("burn_light")


@pytest.mark.parametrize("replaced", [True, False])
def test_a_light_comes_back_lit_only_if_the_party_has_no_other(replaced):
    scene = Scene()
    torches = [scene.reaver(who, item("light"))["items"][0] for who in "ab"]
    scene.do("use_item", who="a", item=0)
    scene.do("set_away", who="a", away=True)
    scene.do("use_item", who="b", item=0, on=replaced)
    scene.do("set_away", who="a", away=False)
    assert [bool(torch.get("in_use")) for torch in torches] == [not replaced, replaced]


def test_a_hoard_is_shared_to_the_last_coin():
    scene = Scene()
    reavers = [scene.reaver(who) for who in "abc"]
    scene.do("set_depth", place="Crypts")
    event = scene.do("roll_treasure").events[0]
    assert (event["coin"], event["amount"]) == ("sp", sum(event["faces"]) * 5)
    scene.do("take_coins")
    shares = [reaver["purse"]["sp"] for reaver in reavers]
    assert (sum(shares), max(shares) - min(shares) <= 1) == (event["amount"], True)
    scene.do("take_find", who="b")
    assert reavers[1]["items"][0]["name"] == event["item"]
    assert "hoard" not in scene.state["party"]


def test_the_same_room_never_comes_twice_running():
    scene = Scene()
    names = [scene.do("roll_room").events[0]["name"] for _ in range(30)]
    assert all(names[at] != names[at + 1] for at in range(29))
