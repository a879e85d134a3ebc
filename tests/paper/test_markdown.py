import pytest

from site_src.app.paper import adventurous, reavers
from site_src.app.paper.markdown import document, plain_line
from tests.paper.campaigns import Campaign


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Ёжик O'Néil 🐉", "Ёжик O'Néil 🐉"),
        ("<img src=x onerror=alert(1)>", r"\<img src=x onerror=alert(1)\>"),
        ("**Bob** _the_ ~~`Bold`~~", r"\*\*Bob\*\* \_the\_ \~\~\`Bold\`\~\~"),
        ("![a](b) ||c||", r"!\[a\](b) \|\|c\|\|"),
        (r"a\*b &amp;", r"a\\\*b \&amp;"),
        ("# One\n\n    two", r"\# One two"),
        ("- one", r"\- one"),
        ("===", r"\==="),
        (":---", r"\:---"),
        ("12. one", r"12\. one"),
        ("1)", r"1\)"),
        ("1.5 pints, well-aged", "1.5 pints, well-aged"),
        ("@everyone", "@\u200beveryone"),
    ],
)
def test_typed_text_stays_text(typed, written):
    assert plain_line(typed) == written


def test_notes_keep_their_lines_inside_a_quotation():
    assert (
        document("Ash", [""], "one\r\n\r\n> two\n```\n")
        == "## Ash\n\n> one\n>\n> \\> two\n> \\`\\`\\`"
    )


def test_an_adventurer():
    campaign = Campaign("adventurous")
    pc = campaign.characters[0] | {
        "name": "Ash",
        "class_name": "Warrior",
        "hp": 7,
        "xp": 2,
        "supplies": 3,
        "attributes": {"STR": 4, "DEX": 2, "WILL": 1, "KNO": 2, "CHA": 1},
        "conditions": ["wounded", "has shot"],
        "items": [campaign.entry("items", "Sword"), campaign.entry("items", "Light armour")],
        "abilities": [{"name": "Whistle", "text": "Dogs come."}],
        "hirelings": ["Tam_1"],
    }
    assert adventurous.markdown(campaign.book, pc).split("\n\n") == [
        "## Ash",
        "Level 1 Warrior · Adventurous",
        "**STR** 4 · **DEX** 2 · **WILL** 1 · **KNO** 2 · **CHA** 1",
        "**HP** 7/10 · **AP** 1 · **XP** 2/3 · **Supplies** 3 · **Coins** 25",
        "**Conditions** Wounded",
        "**Abilities**\n- **Whistle** Dogs come.",
        "**Gear**\n- **Sword** W4/S8\n- **Light armour** +1 AP",
        "**Hirelings** Tam\\_1",
    ]


def test_a_reaver():
    campaign = Campaign("reavers")
    reaver = campaign.characters[0] | {
        "name": "Nan",
        "hp": 2,
        "max_hp": 5,
        "stats": {"STR": 9, "DEX": 12, "CON": 5, "INT": 7, "WIS": 10, "CHA": 8},
        "background": {"name": "Poacher", "stat": "DEX"},
        "vocation": {"name": "Witch", "stat": "WIS", "magic": True},
        "purse": {"cp": 130, "sp": 0, "gp": 2},
        "items": [{"name": "Mail", "kind": "armour", "ud": 4}],
        "forgotten": 1,
    }
    assert reavers.markdown(campaign.book, reaver).split("\n\n") == [
        "## Nan",
        "Dungeon Reavers",
        "**STR** 9 · **DEX** 12 (Poacher) · **CON** 5 · **INT** 7 · **WIS** 10 (Witch: magic) · **CHA** 8",
        "**HP** 2/5 · **Slots** 6/5 · **Purse** 2 GP, 130 CP",
        "**Conditions** Encumbered",
        "**Gear**\n- **Mail** 4 UD · armour\n- **Forgotten** × 1",
    ]
