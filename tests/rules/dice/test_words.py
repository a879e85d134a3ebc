"""Words among the dice: advantage, labels, and the fixes offered for the rest."""

import pytest

from rules.dice import roll
from rules.dice.errors import DiceError


def total(text, faces):
    unused = iter(faces)
    rolled = roll(text, faces=unused)
    assert list(unused) == []
    return rolled.total


def refusal(text):
    with pytest.raises(DiceError) as caught:
        roll(text)
    return caught.value


@pytest.mark.parametrize(
    "text, faces, meant",
    [
        ("d20 dis +3", [17, 4], 7),
        ("d20dis+3", [17, 4], 7),
        ("d20 advantage +5", [4, 17], 22),
        ("d20 with advantage", [4, 17], 17),
        ("d20+5 w/ adv", [4, 17], 22),
        ("d20+5, at disadvantage", [4, 17], 9),
        ("d20 (adv) + 5", [4, 17], 22),
        ("d20 adv [stealth] + 5", [4, 17], 22),
        ("d20 [stealth] adv - 1", [4, 17], 16),
        ("d20+5 adv >= 20", [4, 15], 1),
        ("d20+5 >= 20 dis", [4, 15], 0),
        ("d20 + d4 adv", [4, 17, 2], 19),
        ("d4 + d20 adv", [2, 4, 17], 19),
        ("d20 + (d4 adv)", [10, 1, 3], 13),
        ("(d20+5) adv", [4, 17], 22),
        ("d20 adv - d20 dis", [4, 17, 9, 2], 15),
        ("2d6 fire + 1d4 cold", [3, 4, 2], 9),
        ("2d6 (fire) + 1d4 (cold)", [3, 4, 2], 9),
        ("1d8 slashing + 2", [5], 7),
        ("1d8 slashing+2", [5], 7),
        ("1d8 two-handed - 1", [5], 4),
        ("d8 + d6 hunter's mark plus 3", [5, 2], 10),
        ("2d6 B + 3", [3, 4], 10),
        ("2d6 fire x2", [3, 4], 14),
        ("(2d6 fire + 1 magic) / 2", [3, 4], 4),
        ("max(d6 fire, d8 cold)", [3, 4], 4),
        ("d20 stealth >= 15", [15], 1),
        ("2d6 огонь + 1", [3, 4], 8),
        ("d20 attack - goblin", [12], 12),
        ("2d6 fire # keep 2 for later", [3, 4], 7),
    ],
)
def test_rolls_what_is_meant(text, faces, meant):
    assert total(text, faces) == meant


def test_each_term_keeps_its_words():
    rolled = roll("2d6 Fire + 1d4 cold iron # trap")
    labels = [part["text"] for part in rolled.results[0]["parts"] if part["kind"] == "label"]
    assert (labels, rolled.comment) == (["Fire", "cold iron"], "trap")


@pytest.mark.parametrize(
    "text, faces, totals",
    [
        ("2d6 fire and 1d4 cold", [3, 4, 2], [9]),
        ("2d6 fire, 1d4 cold", [3, 4, 2], [9]),
        ("2d6 fire 1d4 cold", [3, 4, 2], [9]),
        ("2d6 d8", [3, 4, 2], [9]),
        ("2d6 and d%", [3, 4, 50], [57]),
        ("2d6 add 3", [3, 4], [10]),
        ("1d8 slashing-1", [5], [4]),
        ("d20 adventuring + 2", [5], [7]),
        ("4d6 keep three", [1, 2, 3, 4], [9]),
        ("2d6 reroll twos", [2, 1, 5], [6]),
        ("2d6+1 and double it", [3, 4], [16, 8]),
        ("/r 2d6 fire (half)", [3, 4], [3, 7]),
        ("2d6 vs 8", [4, 5], [1, 0]),
        ("d20+5 save vs DC 15", [9], [0, 1]),
        ("2d20+5 adv", [4, 17], [22]),
        ("2d20 dis + 5", [4, 17], [9]),
        ("d8 + d6 adv", [5, 2, 3], [8, 8]),
    ],
)
def test_each_fix_rolls_a_reading(text, faces, totals):
    assert [total(fixed, faces) for _, fixed in refusal(text).fixes] == totals


@pytest.mark.parametrize(
    "text, fixes",
    [
        ("d8 + d6 adv", ["2d8kh1 + d6", "d8 + 2d6kh1"]),
        ("d20 sneak with adv", ["d20 [sneak] with adv", "d20 # sneak with adv"]),
        ("d20 sneak (adv)", ["d20 [sneak] (adv)", "d20 # sneak (adv)"]),
        ("d20 without advantage", ["d20 # without advantage"]),
        ("4dF create advantage", ["4dF # create advantage"]),
    ],
)
def test_a_doubtful_advantage_is_asked_about(text, fixes):
    assert [fixed for _, fixed in refusal(text).fixes] == fixes


@pytest.mark.parametrize(
    "text",
    [
        "d20 goblin 2", "1d8 or 1d10", "4d6 stats kh3", "d20 attack + STR", "d20 vs +5",
        "2d6 reroll 1s once", "d20 roll twice", "d20 adv dis", "5 adv",
        "2d6 reroll 1 and 2", "d20 + d4 adv dis",
    ],
)  # fmt: skip
def test_no_fix_hides_dice_or_a_number(text):
    assert refusal(text).fixes == []
