import pytest

from rules.common.checks import RuleError
from rules.packs.pasting import read_table, written

D66 = [10 * tens + unit for tens in range(1, 7) for unit in range(1, 7)]
WEATHER = [(1, 3, "Rain"), (4, 5, "Thick fog"), (6, 6, "A red sky")]


def read(text, *options):
    found = read_table(text, *options)
    return found.dice, [(row["min"], row["max"], row["text"]) for row in found.rows]


def texts(text):
    return [row[2] for row in read(text)[1]]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Rain\n4-5 Thick fog\n6 A red sky",
        "\ufeff1–3\tRain\r\n\r\n4—5\tThick fog\r\n6\tA red sky\r\n\t\r\n",
        "1 - 3. Rain\r4 to 5) Thick\u00a0fog\r6: A red sky",
        "(1-3) Rain\n[4-5] Thick fog\n#6 A red sky",
        "1-3 - Rain\n4-5 – Thick fog\n6 = A red sky",
        "1-3.Rain\n4-5.Thick fog\n6.A red sky",
        "Weather\n\nd6  Result\n1-3  Rain\n4-5  Thick\nfog\n6  A red\n   sky",
        "1D6\tWeather\n1-3\tRain\n4-5\tThick fog\n1D6\tWeather\n6\tA red sky\n\n* Roll daily.",
        '"Roll"\t"Weather"\n"1-3"\t"Rain"\n"4-5"\t"Thick\tfog"\n"6"\t"A red sky"',
        "```text\nWeather\td6\nRain\t1-3\nThick fog\t4-5\nA red sky\t6\n```",
        "1-3\nRain\n4-5\nThick fog\n6\nA red sky",
        "| d6 | Weather |\n|:--|---|\n| 1-3 | Rain |\n| 4-5 | Thick fog |\n| 6 | A red sky |",
        'Roll,Weather\n"1-3",Rain\n4-5,"Thick fog"\n6,A red sky\n,',
        "Roll;Weather;\n1-3;Rain;\n4-5;Thick fog;\n6;A red sky;",
        '1-3\tRain\n4-5\t"Thick\nfog"\n6\tA red sky',
        "From\tTo\tWeather\n1\t3\tRain\n4\t5\tThick fog\n6\t6\tA red sky",
        "From\tTo\tWeather\n1.0\t3.0\tRain\n4.0\t5.0\tThick fog\n6.0\t\tA red sky",
        "1-3\tRain\t6\tA red sky\n4-5\tThick fog",
        "1,2,3 Rain\n4, 5 Thick fog\n6 A red sky",
        "d6\n3 or less Rain\n4/5 Thick fog\n6+ A red sky",
        "6 A red sky\n4-5 Thick fog\n1-3 Rain",
        ["1-3 Rain", "4-5 Thick fog", "6 A red sky"],
        ["1–3: Rain", "**4-5** Thick fog", "6. A red sky"],
        "- 1-3: Rain\n- 4-5: Thick fog\n- 6: A red sky",
        "Weather (d6)\n• 1-3 Rain\n• 4-5 Thick\nfog\n•6 A red sky",
        "•\t1-3\tRain\n•\t4-5\tThick fog\n•\t6\tA red sky",
        "* **1-3:** Rain\n* **4-5:** Thick fog\n* **6:** A red sky",
        "- 1-3: Rain\n- 4-5: Thick fog\n42\n- 6: A red sky",
        "+ 1,2,3 Rain\n+ 4,5 Thick fog\n+ 6 A red sky",
        "| **d6** | Sky |\n|-|-|\n| **1-3** | Rain |\n| **4-5** | Thick fog |\n| **6** | A red sky |",
        "_1-3_ | **Rain**\n`4-5` | Thick fog\n***6*** | A red sky",
        "**1-3 Rain**\n__4-5__ Thick fog\n*6.* A red sky",
        "d6\n3- Rain\n4-5 Thick fog\n6+ A red sky",
        "1-3- Rain\n4-5- Thick fog\n6- A red sky",
        "1-3 Rain\n42\n4-5 Thick fog\n6 A red sky",
        "1-3 Rain\n4\n4-5 Thick fog\n6 A red sky",
        "41\n1-3 Rain\n4-5 Thick\n7\nfog\n6 A red sky\n\n43",
        "1-3 Rain\nPage 42\n4-5 Thick fog\n- 43 -\n6 A red sky",
        "1-3\nRain\n42\n4-5\nThick fog\n6\nA red sky",
        "Weather (roll every 1d4 turns)\n1-3 Rain\n4-5 Thick fog\n6 A red sky",
        "Weather for 2d4 days (d6)\n1-3 Rain\n4-5 Thick fog\n6 A red sky",
        "1-3 Rain\n4-5 Thick fog\n6+ A red sky\n\nIt lasts 1d12 hours.",
    ],
)
def test_one_table_however_it_is_pasted(text):
    dice, rows = read(text)
    assert (dice.lstrip("1"), rows) == ("D6", WEATHER)


@pytest.mark.parametrize(
    ("text", "dice", "spans"),
    [
        ("01–05 a\n06–95 b\n96-00 c", "D100", [(1, 5), (6, 95), (96, 100)]),
        ("01-99 a\n00 b", "D100", [(1, 99), (100, 100)]),
        ("00-49 a\n50-99 b", "", [(0, 49), (50, 99)]),
        ("1-8 a\n9-0 b", "D10", [(1, 8), (9, 10)]),
        ("2 a\n3-11 b\n12 c", "2D6", [(2, 2), (3, 11), (12, 12)]),
        ("2 or less: a\n3-11: b\n12+: c", "2D6", [(2, 2), (3, 11), (12, 12)]),
        ("Roll d8+d12\n2-10 a\n11-20 b", "D8+D12", [(2, 10), (11, 20)]),
        ("11-16 a\n21-46 b\n51-66 c", "D66", [(11, 16), (21, 46), (51, 66)]),
        ("11-36 a\n41-66 b", "D66", [(11, 36), (41, 66)]),
        ("1-30 a\n31-66 b", "", [(1, 30), (31, 66)]),
    ],
)
def test_the_numbers_say_what_to_roll(text, dice, spans):
    found, rows = read(text)
    assert (found, [row[:2] for row in rows]) == (dice, spans)


@pytest.mark.parametrize(
    "form", ["{0}{1} thing {2}", "{0}\t{1}\tthing {2}", "{0}-{1} thing {2}", "thing {2}"]
)
def test_d66(form):
    text = "D66\n" + "\n".join([form.format(n // 10, n % 10, n) for n in D66])
    assert read(text) == ("D66", [(n, n, f"thing {n}") for n in D66])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rain\n\nFog\nSun\n", ["Rain", "Fog", "Sun"]),
        ("d4 Weather\nRain\nFog\nSun\nHail", ["Rain", "Fog", "Sun", "Hail"]),
        ("Result\nRain\nFog", ["Rain", "Fog"]),
        ("Omens\n• Crows on\nthe roof\n• A bell", ["Crows on the roof", "A bell"]),
        ("3 goblins\nA troll\n10 rats\n2d6 bats", ["3 goblins", "A troll", "10 rats", "2d6 bats"]),
        (
            "1d4 rats\nA troll\nAn ogre\nA hag\nA ghost",
            ["1d4 rats", "A troll", "An ogre", "A hag", "A ghost"],
        ),
        (
            "1 wolf\n2 orcs\nA troll\nA hag\nA ghost",
            ["1 wolf", "2 orcs", "A troll", "A hag", "A ghost"],
        ),
        ("10-foot pole\n1.5 tons of salt", ["10-foot pole", "1.5 tons of salt"]),
        (
            "A pedlar who swears that he has met\nyou before\nA bell",
            ["A pedlar who swears that he has met you before", "A bell"],
        ),
        (
            "1 A chest with\n20 gold coins\n2 A half-\neaten pie",
            ["A chest with 20 gold coins", "A half-eaten pie"],
        ),
        ("1 Attacked by\n2 wolves\n2 A bell", ["Attacked by 2 wolves", "A bell"]),
        ("1. A bell\n2. Attacked by\n3 wolves", ["A bell", "Attacked by 3 wolves"]),
        ("1 A bell\n2 A chest with\n20 gold coins", ["A bell", "A chest with 20 gold coins"]),
        ("1. A bell\n2. A gong\n3 a drum", ["A bell", "A gong", "a drum"]),
        (
            "1 - 2d6 wolves\n2 - 1 bear\n3 - 4 boars\n4 - A hag",
            ["2d6 wolves", "1 bear", "4 boars", "A hag"],
        ),
        ("1 2 wolves\n2 3 bears", ["2 wolves", "3 bears"]),
        (
            "1 Ash 4 Elm 7 Oak\n2 Box 5 Fir 8 Yew\n3 Bay 6 Ivy 9 Rue",
            ["Ash", "Box", "Bay", "Elm", "Fir", "Ivy", "Oak", "Yew", "Rue"],
        ),
        ("1,000 gold\n2,000 gold\n3,000 gold", ["1,000 gold", "2,000 gold", "3,000 gold"]),
        ("1,500 gold, cursed\n12,250 silver", ["1,500 gold, cursed", "12,250 silver"]),
        ("1,000,000 ants\n2,000,000 bees", ["1,000,000 ants", "2,000,000 bees"]),
        ("1 000 gold\n2 000 gold", ["1 000 gold", "2 000 gold"]),
        ("A gem worth 1,000\nA cup worth 2,500", ["A gem worth 1,000", "A cup worth 2,500"]),
        ("1 - 1,000 gold\n2 - 5,000 gold", ["1,000 gold", "5,000 gold"]),
        ("1,A bag of 1,500 gold\n2,2,000 gold", ["A bag of 1,500 gold", "2,000 gold"]),
        ("Roll,Loot\n1,100 gold\n2,200 gold", ["100 gold", "200 gold"]),
        ("1-3,100 gold\n4-6,200 gold", ["100 gold", "200 gold"]),
        ("1- Rain\n2- Fog\n3- Sun", ["Rain", "Fog", "Sun"]),
        ("Up to 6 wolves\nUp to 3 bears", ["Up to 6 wolves", "Up to 3 bears"]),
        ("Omens (roll every 1d4 turns)\nA bell\nA gong", ["A bell", "A gong"]),
        ("10\n20\n50\n100", ["10", "20", "50", "100"]),
        ("- 1 wolf\n- 2 orcs\n- 3 bears", ["1 wolf", "2 orcs", "3 bears"]),
        (["1 wolf", "2 orcs", "A troll"], ["1 wolf", "2 orcs", "A troll"]),
        (["3 goblins", "2d6 bats", "10 rats"], ["3 goblins", "2d6 bats", "10 rats"]),
        (["1,500 gold", "2,500 gold"], ["1,500 gold", "2,500 gold"]),
        (["1. 2-8 rats", "2. 1-4 orcs"], ["2-8 rats", "1-4 orcs"]),
        ("20 Omens\n1 A bell\n2 A gong", ["A bell", "A gong"]),
        ("1\tRope\t5 sp\n2\tLamp\t9 sp", ["Rope – 5 sp", "Lamp – 9 sp"]),
        ("1\t3\tgoblins\n2\t8\trats", ["3 – goblins", "8 – rats"]),
        ('1\t"Help!"\n2\t"Say ""no"""\n3\t"Who goes', ['"Help!"', 'Say "no"', '"Who goes']),
        ('1,"Rope, frayed"\n2,Lamp, lit', ["Rope, frayed", "Lamp, lit"]),
        ("1 Ёжик O'Néil 🐉\n2 李\n3–4 <b>İ</b>", ["Ёжик O'Néil 🐉", "李", "<b>İ</b>"]),
    ],
)
def test_text_is_kept_whole(text, expected):
    assert texts(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Rain\n2 Fog\n4 Sun", "No row has the number 3"),
        ("1 rain\n2 fog\n4 sun", "No row has the number 3"),
        ("1-3 Rain\n3-6 Fog", "Two rows have the number 3"),
        ("1 Rain\n2 Fog\n2 Sun\n3 Hail", "Two rows have the number 2"),
        ("d6\n1-3 Rain\n4-5 Fog", "D6 can roll 6, which has no row"),
        ("d4\n1-4 Rain\n5 Fog", "D4 never rolls 5"),
        ("1-2 Rain\n6-3 Fog", "runs backwards"),
        ("1. Rain\n2.\n3. Sun", "Row 2 needs"),
        ("03-Jan\tRain\n05-Apr\tFog\n6\tSun", "Line 1 starts with the date 03-Jan"),
        ("1\tRain\n2/3/2027\tFog\n4\tSun", "Line 2 starts with the date"),
        ("d6\nRain\nFog", "D6 needs 6 rows, and there are 2"),
        ("Roll,Loot\nn/a,Rope\n2,Lamp\n3,Chalk", "The rows start at 2"),
        ("1\tRope\n2\tLamp\n#REF!\tChalk", "Line 3 has no number"),
        ("d4\tLoot\nRope\nLamp\nChalk", "D4 needs 4 rows"),
        ("1,100 gold\n2,200 gold\n3,500 gold", "may be an amount, or row 1"),
        ("3- Miss\n4-5 Partial\n6+ Hit", "Say which dice"),
        ("10 or less Miss\n11-20 Hit", "Say which dice"),
        ("6 Miss\n7-9 Partial\n10+ Hit", "Say which dice"),
        ("Rain (1-3)\nFog (4-5)\nSun (6)", "numbers first"),
        ("On a 1-3: Rain\nOn a 4-5: Fog\nOn a 6: Sun", "numbers first"),
        ("> 1-3 Rain\n> 4-5 Fog\n> 6 Sun", "numbers first"),
        ("1 Rain\n2 Fog\n4\nSun", "No row has the number 3"),
        ("1d8 rumours\n1-3 War\n4-6 Peace", "Those dice are from “1d8 rumours”"),
        ("-1-3: Rain\n-4-5: Fog\n-6: Sun", "numbers first"),
        ("<b>1-3</b> Rain\n<b>4-6</b> Fog", "numbers first"),
        ("1\\-3 Rain\n4\\-6 Fog", "numbers first"),
        (["1-3,Rain", "4-6,Fog"], "numbers first"),
        ("2-5 Rain\n7-12 Fog", "No row has the number 6"),
        ("- 1-3: Rain\n- 5-6: Fog", "No row has the number 4"),
        (["1-3 Rain", "Fog", "6 Sun"], "“Fog” has no number"),
        (["1-4 orcs", "2-8 rats"], "Two rows have the number 2. If numbers are part of the text"),
        ("d4\tLoot", "from 1 to 1,000 rows"),
        (" \n", "from 1 to 1,000 rows"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        read_table(text)


@pytest.mark.parametrize("heading", ["", "2d6\n"])
@pytest.mark.parametrize(
    "text",
    [
        "6- Miss\n7-9 Partial\n10+ Hit",
        "10+: Hit\n7–9: Partial\n6–: Miss",
        "6-\tMiss\n7-9\tPartial\n10+\tHit",
        "- **6-** Miss\n- **7-9** Partial\n- **10+** Hit",
        "≤6 Miss\n7-9 Partial\n≥10 Hit",
        "<7 Miss\n7-9 Partial\n>9 Hit",
        "Up to 6: Miss\n7-9: Partial\n10 and over: Hit",
        "6 or under Miss\n7-9 Partial\n10-12 Hit",
    ],
)
def test_open_ends(heading, text):
    assert read(heading + text) == ("2D6", [(2, 6, "Miss"), (7, 9, "Partial"), (10, 12, "Hit")])


def test_a_page_number_is_listed_and_leaves_the_odds_alone():
    rows = [f"{number} Thing" for number in range(2, 13)]
    found = read_table("\n".join(rows[:3] + ["43"] + rows[3:]))
    assert (found.dice, len(found.rows), found.left_out) == ("2D6", 11, ["43"])


def test_limits():
    assert len(read_table("Rain\n" * 1000).rows) == 1000
    for text, cause in (("Rain\n" * 1001, "1,000 rows"), ("x" * 200_001, "200,000 characters")):
        with pytest.raises(RuleError, match=cause):
            read_table(text)


def test_a_plain_list_takes_the_numbers_of_its_dice():
    assert read("a\nb\nc", "2D2") == ("2D2", [(2, 2, "a"), (3, 3, "b"), (4, 4, "c")])
    assert read("1 wolf\n2 orcs", "", True) == ("D2", [(1, 1, "1 wolf"), (2, 2, "2 orcs")])


def test_written_rows_read_back():
    awkward = ["2 wolves", "3-4", "a | b | c", '"Help!"', "- 5, 6; 7", "d6", "7 Hags 8 Ogres"]
    rows = [{"min": at + 1, "max": at + 1, "text": text} for at, text in enumerate(awkward)]
    assert read_table(written(rows)).rows == rows
