import pytest

from site_src.app.reavers.monsters import traits
from site_src.app.reavers.wording import lines
from tests.rules.reavers.scene import PLAIN, Scene, duel, item


def worded(table):
    return [(each.get("title"), each["text"]) for each in lines(table.events)]


@pytest.mark.parametrize(
    "faces, title, dice",
    [
        ([4, 4, 4], "Success", "4 4 4"),
        ([1, 5, 6], "Success, with a minor complication", "1? 5 6"),
        ([1, 2, 6], "Failure, with a minor benefit", "1 2 6*"),
        ([3, 3, 4], "Failure", "3 3 4"),
    ],
)
def test_only_the_dice_that_count_stand_out(faces, title, dice):
    scene = Scene()
    scene.reaver()
    [shown] = lines(scene.do("gamble", faces, who="a", stat="DEX").events)
    assert (shown["title"], shown["dice"]) == (title, dice)
    assert f"{sum(faces)} + 10 DEX = {sum(faces) + 10} against DL 20" in shown["text"]


@pytest.mark.parametrize(
    "monster, dice, damage",
    [
        ({}, 13, ("6 damage", "3 over × 2 = 6. Foe has 14 HP left.")),
        ({"hide": 1}, 13, ("5 damage", "3 over × 2 − 1 hide = 5. Foe has 15 HP left.")),
        ({"hide": 3}, 11, ("1 damage", "1 over × 2 − 3 hide, but at least 1. Foe has 19 HP left.")),
        ({"hp": 6}, 13, ("6 damage: slain", "3 over × 2 = 6. Foe is dead.")),
        ({"hd": 3}, 6, ("6 damage: a fall", "6 under. a is at 0 HP. The next hit may kill.")),
        ({}, 8, ("2 damage", "2 under. a has 4 HP left.")),
        ({"savage": 1}, 8, ("3 damage", "2 under + 1 savage = 3. a has 3 HP left.")),
    ],
)
def test_damage_shows_its_arithmetic(monster, dice, damage):
    scene, _, foe = duel(item("sword"), **monster)
    assert worded(scene.attack(foe, PLAIN[dice]))[1] == damage


def test_a_block_shows_the_usage_roll_and_what_it_stopped():
    scene, _, foe = duel(item("shield", 1))
    assert worded(scene.attack(foe, PLAIN[7], "0", [5]))[1:3] == [
        ("Breaks", "5 + 1 UD = 6. shield drops to 0 UD (broken)."),
        ("Blocked", "3 under. a's shield stops all 3 damage."),
    ]


def test_traits_carry_their_numbers():
    assert traits(
        {"name": "X", "hd": 1, "hide": 2, "resists": ["dagger", "bow"], "rusts": False}
    ) == [
        ("Hide", "takes 2 less from each hit"),
        ("Resists", "dagger and bow damage is not doubled"),
    ]
