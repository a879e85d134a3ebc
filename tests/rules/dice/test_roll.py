import pytest

from rules.dice import roll
from rules.dice.errors import AmbiguousDiceError, DiceError


def refusal(text, **options):
    with pytest.raises(DiceError) as caught:
        roll(text, **options)
    return caught.value


def shown(text, faces):
    parts = roll(text, faces=faces).results[0]["parts"]
    return [(die["value"], " ".join(die["marks"])) for die in parts[0]["dice"]]


@pytest.mark.parametrize(
    "text",
    [
        "3d6", "3D6", " 3 d 6 ", "/r 3d6", "/roll 3d6", "/gmroll 3d6", "!r 3d6", "Roll 3d6",
        "/r3d6", "[[3d6]]", "`3d6`", "３ｄ６", "3\xa0d6", "\ufeff3d6\r\n", "3d6. ", "٣d٦", "3W6",
        "3д6", "+3d6", "d6+d6 plus d6", "{3d6}", "3d6s", "🎲 3d6",
    ],
)  # fmt: skip
def test_spellings_of_3d6(text):
    assert roll(text, faces=[2, 3, 6]).total == 11


@pytest.mark.parametrize(
    "text, faces, total",
    [
        ("3D6 x10", [1, 2, 4], 70),
        ("3d6×10", [1, 2, 4], 70),
        ("3d6*10", [1, 2, 4], 70),
        ("3d6X10", [1, 2, 4], 70),
        ("3D6 x 1,000", [1, 2, 4], 7000),
        ("(d6 x1,500)+1", [2], 3001),
        ("max(d6x1,000, 5)", [2], 2000),
        ("max(d6,100)", [2], 100),
        ("2d20 keep lower", [17, 4], 4),
        ("10×3d6", [1, 2, 4], 70),
        ("d6xd6", [3, 4], 12),
        ("2x3", [], 6),
        ("D66", [3, 5], 35),
        ("d666", [3, 5, 1], 351),
        ("d%", [100], 100),
        ("d00", [100], 100),
        ("4dF+1", [-1, -1, 0, 1], 0),
        ("3d6+-2", [1, 1, 1], 1),
        ("3d6−2", [6, 6, 6], 16),
        ("3d6 – 2", [6, 6, 6], 16),
        ("3d6 minus 2", [6, 6, 6], 16),
        ("3d6--2", [1, 1, 1], 5),
        ("-1d6", [4], -4),
        ("0d6", [], 0),
        ("2+3*4", [], 14),
        ("10-3-2", [], 5),
        ("(1d6+1)*2", [6], 14),
        ("7/2", [], 3),
        ("-7÷2", [], -4),
        ("floor(d6/2)", [5], 2),
        ("ceil(d6/2)", [5], 3),
        ("round(d6/4)", [5], 1),
        ("round(d6/4)", [6], 2),
        ("4d6kh3", [1, 2, 3, 4], 9),
        ("4d6k3", [1, 2, 3, 4], 9),
        ("4d6dl1", [1, 2, 3, 4], 9),
        ("4d6d1", [1, 2, 3, 4], 9),
        ("4d6pl1", [1, 2, 3, 4], 9),
        ("4D6 KH 3", [1, 2, 3, 4], 9),
        ("4d6 drop the lowest", [1, 2, 3, 4], 9),
        ("4d6 keep lowest 3", [1, 2, 3, 4], 6),
        ("4d6 drop 2 highest", [1, 2, 3, 4], 3),
        ("4d6dh1dl1", [1, 2, 3, 6], 5),
        ("2d6kh5", [1, 2], 3),
        ("4d6d3", [1, 2, 3, 4], 4),
        ("2d6!dl2", [6, 3, 4], 6),
        ("{d6, d8}d1", [2, 7], 7),
        ("2d20kl1", [17, 4], 4),
        ("2d20kh", [17, 4], 17),
        ("d20+5 adv", [4, 17], 22),
        ("1d20 dis", [4, 17], 4),
        ("{d6+1, d8}kh1", [4, 3], 5),
        ("min(d6, 3)", [4], 3),
        ("d6!", [6, 6, 2], 14),
        ("d6x+1", [6, 2], 9),
        ("d6e6", [6, 2], 8),
        ("d6!>=5", [5, 6, 4], 15),
        ("d6xo", [6, 6], 12),
        ("d6!p", [6, 6, 1], 11),
        ("2d6!!kh1", [6, 5, 2], 8),
        ("2d6!kh1", [6, 5, 2], 6),
        ("d6r1", [1, 1, 4], 4),
        ("d6r1r2", [2, 1, 2, 4], 4),
        ("d6r3r5", [5, 3, 5, 4], 4),
        ("d6ro1", [1, 1], 1),
        ("2d6ro<3", [2, 3, 1], 4),
        ("2d6min3", [1, 5], 8),
        ("2d6ma3", [1, 5], 4),
        ("8d4kh4!", [4, 4, 4, 4, 4, 1, 1, 1, 2, 2, 2, 2], 24),
        ("8d4!kh4", [4, 4, 4, 4, 4, 1, 1, 1, 2, 2, 2, 2, 2], 16),
        ("4d6cs>=5", [5, 6, 4, 1], 2),
        ("4d6cs≥5", [5, 6, 4, 1], 2),
        ("4d6cs>4f1", [5, 6, 4, 1], 1),
        ("4d6cf<3", [5, 6, 4, 1], 1),
        ("3d6+9>20", [3, 4, 4], 0),
        ("3d6+9>=20", [3, 4, 4], 1),
        ("d20>=10", [10], 1),
        ("2d20kh1<10", [10, 3], 0),
        ("2d6>=7", [3, 4], 1),
        ("d6>d6", [4, 3], 1),
        ("(" * 15 + "d6" + ")" * 15, [4], 4),
        ("-(1+2*" * 15 + "0" + ")" * 15, [], -10923),
        ("1+" * 900 + "1", [], 901),
    ],
)
def test_totals(text, faces, total):
    unused = iter(faces)
    assert roll(text, faces=unused).total == total
    assert list(unused) == []


def test_each_die_is_marked():
    assert shown("3d6kh2", [4, 1, 5]) == [(4, ""), (1, "dropped"), (5, "")]
    assert shown("2d6r1", [1, 3, 5]) == [(1, "rerolled"), (5, ""), (3, "")]
    assert shown("2d6!", [6, 3, 2]) == [(6, "exploded"), (2, ""), (3, "")]
    assert shown("3d6cs>4f1", [6, 3, 1]) == [(6, "success"), (3, ""), (1, "failure")]


def test_a_test_keeps_the_total_that_it_tested():
    assert roll("3d6+9>20", faces=[4, 4, 4]).results[0]["tested"] == 21


def test_labels_and_comments_keep_their_spelling():
    rolled = roll("3d6 + 2 [STR] # bash the Door, Ёжик 🐉", faces=[1, 2, 3])
    assert (rolled.total, rolled.comment) == (8, "bash the Door, Ёжик 🐉")
    assert rolled.results[0]["parts"][-1] == {"kind": "label", "text": "STR"}


@pytest.mark.parametrize("words", ["damage", "fire", "Sneak attack", "dex save", "урон"])
def test_loose_words_are_a_comment(words):
    rolled = roll("2d6 " + words, faces=[1, 6])
    assert (rolled.total, rolled.comment) == (7, words)


def test_loose_words_that_may_be_an_instruction_are_not_ignored():
    assert refusal("2d6 and double it").fixes[-1][1] == "2d6 # and double it"


@pytest.mark.parametrize("text", ["3x 2d6+3", "3× 2d6+3", "3#2d6+3", "!rr 3 2d6+3", "/r 3X 2d6+3"])
def test_repeats_are_separate_results(text):
    assert roll(text, faces=[1, 1, 2, 2, 6, 6]).totals == [5, 7, 15]


@pytest.mark.parametrize(
    "text, readings",
    [
        ("4d6>=5", ["4d6cs>=5", "(4d6)>=5"]),
        ("2d6>6", ["2d6cs>6", "(2d6)>6"]),
        ("/r 4d6 [ice] ≥ 5 # go", ["/r 4d6cs≥ 5 [ice] # go", "/r (4d6) [ice]≥ 5 # go"]),
        ("6x2d6", ["6x 2d6", "6*2d6"]),
    ],
)
def test_a_doubt_offers_both_readings(text, readings):
    error = refusal(text)
    assert isinstance(error, AmbiguousDiceError)
    assert [fix for _, fix in error.fixes] == readings
    for reading in readings:
        roll(reading)


def test_roll20_failures_are_offered_in_our_spelling():
    assert refusal("6d10>8f1").fixes[0][1] == "6d10cs>=8f1"


@pytest.mark.parametrize(
    "text, cause, place",
    [
        ("d1!", "never end", "!"),
        ("d6!>0", "never end", "!>0"),
        ("d6r<7", "never end", "r<7"),
        ("d2r1r2", "never end", "r1r2"),
        ("d6r<4r>3", "never end", "r<4r>3"),
        ("d6!>6", "write >=", "!>6"),
        ("d0", "sides", "d0"),
        ("1/0", "zero", "0"),
        ("99999d6", "1,000 dice", "99999d6"),
        ("100x 11d6", "1,000 dice", "11d6"),
        ("101x d6", "100 times", "101"),
        ("(" * 500 + "1" + ")" * 500, "nested", "("),
        ("1" * 2001, "characters", "1"),
        ("9999999999", "at most", "9999999999"),
        ("999999999*999999999", "at most", "999999999"),
        ("d6*1.5", "whole numbers", "1.5"),
        ("hello", "dice or a number", "hello"),
        ("2d6 d8", "+", "d"),
        ("2d6 3", "+", "3"),
        ("2d6)", "never opened", ")"),
        ("2d6 [fire", "closing", "[fire"),
        ("3d6 adv", "single die", "adv"),
        ("ceil(d6/2+1)", "one division", "ceil(d6/2+1)"),
        ("ceil(d6/2/2)", "one division", "ceil(d6/2/2)"),
        ("1d4d6", "number of dice is not supported", "d6"),
        ("d6d6", "number of dice is not supported", "d6"),
        ("d6!d6", "number of dice is not supported", "d6"),
        ("d4dF", "number of dice is not supported", "dF"),
        ("2d4d%", "number of dice is not supported", "d"),
        ("(1d4)d6", "number of dice is not supported", "(1d4)"),
        ("(d4+1) W6", "number of dice is not supported", "(d4+1)"),
        ("max(d4, 2)d6", "number of dice is not supported", "max(d4, 2)"),
        ("2d(d6)", "number of sides is not supported", "2d("),
        ("(4d6)d1", "plain dice", "(4d6)d1"),
        ("2d6fire", "not “fire”", "fire"),
        ("4d6dl5", "drops every die", "dl5"),
        ("4d6d4", "drops every die", "d4"),
        ("d20 drop lowest", "drops every die", "drop lowest"),
        ("4d6kh2dh2", "drops every die", "dh2"),
        ("2d6!!dl2", "drops every die", "dl2"),
        ("{d4, d6}dh2", "drops every die", "dh2"),
        ("4d6kh0", "keeps no dice", "kh0"),
        ("4d6!k0", "keeps no dice", "k0"),
        ("{d4, d6}kl0", "keeps no dice", "kl0"),
        ("4d6cs>4kh2", "last", "kh"),
        ("d6" + "kh1" * 21, "20 modifiers", "kh"),
    ],
)
def test_a_refusal_names_its_cause_and_place(text, cause, place):
    error = refusal(text)
    assert cause in str(error)
    assert text[error.start : error.end] == place


@pytest.mark.parametrize("text", ["", "3d", "2d6+", "(d6", "3d6 x", "d6>"])
def test_unfinished_dice_point_at_their_end(text):
    assert refusal(text).start == len(text)


def test_endless_luck_runs_out():
    assert "10,000" in str(refusal("d6!", below=lambda sides: sides - 1))


def test_given_faces_must_fit():
    assert "1 to 6" in str(refusal("d6", faces=[7]))
    assert "more faces" in str(refusal("2d6", faces=[1]))


def test_random_dice_reach_every_face_and_no_other():
    assert {roll("d4").total for _ in range(200)} == {1, 2, 3, 4}
