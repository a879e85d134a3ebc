import pytest

from rules.packs.tables import roll_on, row_for, totals


@pytest.mark.parametrize(
    ("dice", "ends"),
    [("d20", (1, 20, 20)), ("2D6", (2, 12, 11)), ("D66", (11, 66, 36)), ("d6+d8-1", (1, 13, 13))],
)
def test_what_plain_dice_can_roll(dice, ends):
    found = totals(dice)
    assert (found[0], found[-1], len(found)) == ends


@pytest.mark.parametrize(
    "dice", ["d6!", "2d6kh1", "d6x10", "d6-3", "3", "d6>3", "2x d6", "dF", "hag"]
)
def test_other_dice_are_not_for_tables(dice):
    assert not totals(dice)


def test_without_dice_each_number_is_equally_likely():
    table = {"rows": [{"min": 7, "max": 9, "text": "a"}, {"min": 2, "max": 2, "text": "b"}]}
    sizes = []
    numbers = [roll_on(table, lambda size, n=n: sizes.append(size) or n)[0] for n in range(4)]
    assert (sorted(numbers), sizes) == ([2, 7, 8, 9], [4] * 4)
    assert row_for(table, 8)["text"] == "a"


def test_with_dice_the_total_picks_the_row():
    faces = [1, 4]
    assert roll_on({"dice": "D66", "rows": []}, lambda size: faces.pop(0))[0] == 25
