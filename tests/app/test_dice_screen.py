import pytest

from rules.dice import roll
from site_src.app.dice.keypad import pressed
from site_src.app.dice.wording import for_log, roll_lines, undo_label


@pytest.mark.parametrize(
    "keys, text",
    [
        ("d6 d6 d6", "3d6"),
        ("d6 d8 d8", "d6+2d8"),
        ("d6 d66", "d6+d66"),
        ("1 2 d6", "12d6"),
        ("d20 5", "d20+5"),
        ("d20 1 0", "d20+10"),
        ("d20 + − 1", "d20−1"),
        ("3 d6 × 1 0", "3d6×10"),
        ("4 d6 kh 3 + 1", "4d6kh3+1"),
        ("d20 d20 kl d4", "2d20kl+d4"),
        ("d6 ! d6", "d6!+d6"),
        ("d6 kh back", "d6"),
        ("d6 clear d8", "d8"),
    ],
)
def test_the_keypad_builds_notation(keys, text):
    built = ""
    for key in keys.split():
        built = pressed(built, key, False)
    assert built == text
    roll(built)


def test_keys_go_in_front_of_a_comment():
    assert pressed("2d6 # bash", "3", False) == "2d6+3 # bash"


def test_after_a_roll_dice_start_afresh_and_signs_carry_on():
    assert [pressed("2d6", key, True) for key in ("d6", "3", "+")] == ["d6", "3", "2d6+"]


@pytest.mark.parametrize(
    "text, faces, title, words, dice",
    [
        ("4d6kh3", [1, 2, 3, 4], "9", "4d6kh3", "1x 2* 3* 4*"),
        ("d6r1!", [1, 6, 2], "8", "d6r1!", "1r 6!* 2*"),
        ("3d6cs>4f1", [1, 3, 5], "0", "3d6cs>4f1", "1? 3 5*"),
        ("D66", [3, 5], "35", "D66", "3* 5*"),
        ("dF", [-1], "−1", "dF", "-1/3*"),
        ("/r d20 + 2 [STR] # bash", [17], "19", "bash · d20 + 2 [STR]\n17 + 2 [STR]", "17/20*"),
        ("(d6+-2)x10", [5], "30", "(d6+-2)x10\n(5 + −2) × 10", "5*"),
        ("d6+9>12", [3], "Failure", "d6+9>12\n3 + 9 = 12, needing > 12", "3*"),
        ("d6>=3", [3], "Success", "d6>=3\n3, needing ≥ 3", "3*"),
    ],
)
def test_a_roll_shows_its_dice_and_its_arithmetic(text, faces, title, words, dice):
    (line,) = roll_lines(roll(text, faces=faces))
    assert (line["title"], line["text"], line["dice"]) == (title, words, dice)


def test_repeats_show_each_result():
    shown = roll_lines(roll("2x d6+1", faces=[2, 5]), "Stats")
    assert [line["title"] for line in shown[1:]] == ["3", "6"]
    assert shown[0] == {"text": "Stats · 2x d6+1: 3, 6"}


def test_the_log_keeps_only_the_total_of_a_huge_roll():
    shown = roll_lines(roll("1000d6", faces=[2] * 1000))
    assert len(shown[0]["dice"].split()) == 1000
    assert for_log(shown) == [{"title": "2000", "text": "1000d6"}]


def test_undo_names_the_roll_and_not_its_result():
    assert undo_label(roll("/r d6 # luck")) == "rolling d6"
    assert undo_label(roll("3x d6")) == "rolling 3x d6"
    assert undo_label(roll("d8+2"), "Longsword") == "rolling Longsword"
