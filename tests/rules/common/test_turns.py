import pytest

from rules.common.turns import active, join, leave, numbered


@pytest.mark.parametrize(
    "order, turn, leaver, passed_on, now",
    [
        ("abc", 1, "a", False, "b"),
        ("abc", 1, "b", True, "c"),
        ("abc", 1, "c", False, "b"),
        ("abc", 2, "c", True, None),
        ("a", 0, "a", True, None),
        ("abc", 1, "z", False, "b"),
    ],
)
def test_leaving_skips_nobody(order, turn, leaver, passed_on, now):
    fight = {"round": 1, "order": list(order), "turn": turn}
    assert leave(fight, leaver) is passed_on
    assert active(fight) == now


@pytest.mark.parametrize("place", [0, 1, 2])
def test_joining_keeps_the_turn(place):
    fight = {"round": 1, "order": ["a", "b"], "turn": 1}
    join(fight, "z", place)
    assert active(fight) == "b"
    assert fight["order"][place] == "z"


def test_like_foes_are_numbered():
    assert numbered("Ogre", 1, []) == ["Ogre"]
    assert numbered("Ogre", 1, ["Ogre"]) == ["Ogre 2"]
    assert numbered("Rat", 3, ["Rat 2"]) == ["Rat 1", "Rat 3", "Rat 4"]
