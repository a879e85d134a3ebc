"""Packs through both doors: the page, and `build.py --pack`."""

import json
import re
import tomllib

import pytest

from rules.adventurous.characters import xp_needed
from site_src.app.table.actions import run
from site_src.app.table.play import Play
from site_src.bundler.content import content_files
from site_src.bundler.errors import BuildError
from site_src.bundler.paths import CONTENT, ROOT
from site_src.lab.forecast import forecast

FENLANDS = ROOT / "docs/packs/fenlands-adventurous.toml"
SALTWORKS = ROOT / "docs/packs/saltworks-reavers.toml"
ADVENTUROUS = 'name = "Fen"\ngame = "adventurous"\n'
REAVERS = 'name = "Salt"\ngame = "reavers"\n'
HAG = '[[monsters]]\nname = "Hag"\nhp = 5\n'
TABLE = '[[tables]]\nname = "Omens"\n'


def built(tmp_path, game, *texts):
    """The sections of a site built with these packs."""
    paths = [tmp_path / f"pack{place}.toml" for place in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    files = content_files(paths)[game].items()
    return {name.split("/")[-1].removesuffix(".json"): json.loads(data) for name, data in files}


def sections(game):
    return {name: value for name, value in Play(game).book.whole().items() if name != "options"}


def shouted(text):
    """With every key, fixed word, truth value and reference in capitals."""
    keys = "game|kind|target|test|per|inflicts|favours|kit|abilities|talents|weapons|items|places"
    keys += "|replace|stat|coin|fearless|magic|improvised"
    text = re.sub(rf"(?m)^({keys}) = .*", lambda line: line[0].upper(), text)
    return re.sub(r"(?m)^(\w+ =|\[.*\]$)", lambda key: key[0].upper(), text)


SAVED = {
    "as it is": lambda text: text,
    "on Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "on an old Mac": lambda text: text.replace("\n", "\r"),
    "in capitals": shouted,
    "from a chat": lambda text: "```toml\n" + text.replace(" = ", "\u00a0=\u00a0") + "```",
    "as loose JSON": lambda text: (
        "// Mine\n" + json.dumps(tomllib.loads(text))[:-1] + ',"author":null,}'
    ),
    "as JSON": lambda text: json.dumps({"$schema": "pack.schema.json"} | tomllib.loads(text)),
    "with quoted numbers": lambda text: re.sub(r"(?m)= (\d+)$", r'= " \1"', text),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("example", [FENLANDS, SALTWORKS], ids=lambda path: path.stem)
def test_the_page_and_the_build_make_the_same_book(desk, tmp_path, example, form):
    clean = example.read_text("utf-8")
    game = tomllib.loads(clean)["game"]
    desk.add(SAVED[form](clean))
    assert (
        sections(game) == built(tmp_path, game, SAVED[form](clean)) == built(tmp_path, game, clean)
    )


def test_shorthands_and_names_in_any_alphabet(desk):
    desk.add(
        ADVENTUROUS.replace("adventurous", "Adventurous")
        + """License = "CC0"
        [[monsters]]
        name = "Ёжик"
        hp = 5.0
        places = "SWAMP"
        attacks = [{ name = 7, roll = "1-3", damage = "W2/S4" }, { name = "Call", summons = "ЁЖИК" }]
        """
    )
    assert sections("adventurous")["monsters"][-1] == {
        "name": "Ёжик",
        "source": "Fen",
        "hp": 5,
        "places": ["Swamp"],
        "attacks": [
            {"name": "7", "roll": [1, 2, 3], "damage": [2, 4]},
            {"name": "Call", "summons": "Ёжик"},
        ],
    }


def test_commas_part_names_and_numbers_but_not_sentences(desk):
    typed = """places = "Forest, road"
        doing = "Eating, and unwilling to share"
        attacks = [{ name = "Claw", roll = "1-2, 5", damage = "2, 4" }, { name = "Bite" }]"""
    pack = desk.offer(ADVENTUROUS + 'names = "Ash, Elm"\n' + HAG + typed)
    (hag,) = pack["monsters"]
    assert (pack["names"], hag["places"]) == (["Ash", "Elm"], ["Forest", "Road"])
    assert hag["doing"] == ["Eating, and unwilling to share"]
    assert hag["attacks"][0] == {"name": "Claw", "roll": [1, 2, 5], "damage": [2, 4]}


@pytest.mark.parametrize("dice", ["", 'dice = "d6"\n'])
def test_a_list_of_rows_may_have_ranges(desk, dice):
    pack = desk.offer(REAVERS + TABLE + dice + 'rows = ["1-3 Rain", "4-5 Fog", "6 Sun"]')
    (table,) = pack["tables"]
    rows = [(row["min"], row["max"], row["text"]) for row in table["rows"]]
    assert (table["dice"].upper(), rows) == ("D6", [(1, 3, "Rain"), (4, 5, "Fog"), (6, 6, "Sun")])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('name = "Fen"', 'game = "adventurous" or game = "reavers"'),
        (ADVENTUROUS, "adds nothing"),
        ('name = "house"\ngame = "reavers"\nnames = ["Ash"]', "name cannot be House"),
        (ADVENTUROUS + "names = [Ash]", "Line 3 is not valid TOML"),
        (ADVENTUROUS + 'names = ["  "]', "name 1 cannot be empty"),
        (
            ADVENTUROUS + HAG.replace("5", '"lots"') + 'attacks = [{name = "A"}]',
            "monster 1, Hag: hp must be a number",
        ),
        (ADVENTUROUS + HAG + "HP = 6", "monster 1, Hag: hp is also given as HP"),
        (
            ADVENTUROUS + HAG.replace("monsters", "monster"),
            "monster is not a known key. Did you mean monsters?",
        ),
        (REAVERS + HAG + 'names = ["Ash"]', "monster 1, Hag: names belongs at the top of the pack"),
        (REAVERS + HAG, "monster 1, Hag: hd is missing"),
        (REAVERS + (HAG + "hd = 1\n") * 2, "monster 2, Hag: name is the same as monster 1’s"),
        (REAVERS + HAG + "hd = 1\nfewest = 3\nmost = 2", "most cannot be less than the fewest"),
        (REAVERS + '[[items]]\nname = "Rake"\nd66 = 17', "item 1, Rake: d66 must be a roll of D66"),
        (
            REAVERS + '[[treasures]]\nname = "Gem"\nplaces = ["Moon"]',
            "there is no depth of that name",
        ),
        (
            REAVERS + 'replace = ["monsters"]\nmonsters = []\nnames = ["Ash"]',
            "replace names “monsters”, but",
        ),
        (REAVERS + 'replace = ["name"]\nnames = ["Ash"]', "replace names “name”, but"),
        (
            ADVENTUROUS + HAG + 'attacks = [{name = "A", roll = [1, 2, 3, 4, 6]}]',
            "attacks leave a gap: none is picked by a 5",
        ),
        (
            ADVENTUROUS + HAG + 'attacks = [{name = "A", roll = 1}, {name = "B", roll = 1}]',
            "attack 2, B: roll has a 1, which already picks A",
        ),
        (
            ADVENTUROUS + HAG + 'attacks = [{name = "A", roll = "1-6"}, {name = "B"}]',
            "attack 2, B: roll is needed",
        ),
        (
            ADVENTUROUS + HAG + 'attacks = [{name = "A", summons = "Imp"}]',
            "summons is “Imp”, but there is no monster",
        ),
        (
            ADVENTUROUS + '[[classes]]\nname = "Bard"\ntalents = ["Sing"]',
            "class 1, Bard: talent 1 is “Sing”, but there is no ability",
        ),
        (
            ADVENTUROUS + 'replace = ["abilities"]\n[[abilities]]\nname = "Sing"',
            "Replace classes too",
        ),
        (
            ADVENTUROUS + '[[abilities]]\nname = "Zap"\ndamage = [1, 2]',
            "ability 1, Zap: target is needed",
        ),
        (
            ADVENTUROUS + '[[items]]\nname = "Pike"\nkind = "melee"',
            "item 1, Pike: damage is needed",
        ),
        (
            REAVERS + TABLE + 'dice = "d4"\nrows = [{min = 1, max = 3, text = "a"}]',
            "d4 can roll 4, which has no row",
        ),
        (
            REAVERS + TABLE + 'dice = "d4!"\nrows = [{min = 1, max = 4, text = "a"}]',
            "not plain dice",
        ),
        (
            REAVERS + TABLE + 'rows = "1. a\\n3. b"',
            "table 1, Omens: rows cannot be read. No row has the number 2",
        ),
        (REAVERS + "[monsters.Hag]\nhd = 1", 'with [[monsters]], then name = "Hag"'),
        (REAVERS + "[[monsters.Hag]]\nhd = 1", 'with [[monsters]], then name = "Hag"'),
        (ADVENTUROUS + HAG + "[monsters.attacks.Bite]", "with [[monsters.attacks]], then"),
        (REAVERS + '[monsters]\nnane = "Hag"', "monsters.nane is not a known key. Did you"),
        (REAVERS + '[monsters]\nname = "Hag"\n' * 2, "every entry of a list with [[monsters]]"),
        (REAVERS + '[monsters]\nname = "Imp"\n' + HAG, "every entry of a list with [[monsters]]"),
        (REAVERS + HAG + 'name = "Imp"\n', "name is given twice"),
        (REAVERS + "[[monsters]]\nname=Bog Hag", 'put quotes around text, as in "Bog Hag"'),
        (REAVERS + TABLE + "dice = 2d6", 'put quotes around text, as in "2d6"'),
        (REAVERS + 'names = ["Ash", Elm]', 'put quotes around text, as in "Elm"'),
        (REAVERS + "[[monsters]]\nname: Hag", "write = between a key and its value"),
        (
            ADVENTUROUS + 'stat_names = {STR = "Might"}',
            "must be a list in [ ], with no keys. What to call STR, DEX, WILL, KNO and CHA",
        ),
        (ADVENTUROUS + 'stat_names = ["Might"]', "not 1. What to call STR, DEX, WILL"),
        (REAVERS + 'stat_names = ["Might"]', "not a list. Its keys are CHA, CON"),
        (ADVENTUROUS + HAG + 'attacks = [{name = "A", damage = "1d6"}]', "weak then strong"),
        (ADVENTUROUS + HAG + 'attacks = [{name = "A", damage = 3}]', "weak then strong"),
        (ADVENTUROUS + HAG + 'attacks = [{name = "A", damage = [3]}]', "Weak, then strong"),
        (REAVERS + HAG + 'hd = 1\nplaces = ["Forest, Road"]', "Give each place its own quotes"),
        pytest.param(REAVERS + "#" * 2_000_000, "The limit is 2 MB", id="big"),
        pytest.param('{"a":' * 9000 + "1" + "}" * 9000, "more than 24 levels", id="deep"),
        pytest.param("".join(f"k{n} = 1\n" for n in range(20_001)), "20,000 keys", id="wide"),
        pytest.param((REAVERS + "# é").encode("cp1252"), "not UTF-8", id="cp1252"),
    ],
)
def test_both_refuse_a_bad_pack_in_the_same_words(desk, tmp_path, text, fault):
    assert desk.offer(text) is None
    assert fault in desk.alert
    assert desk.stored == {}
    with pytest.raises(BuildError, match=rf"pack0\.toml: .*{re.escape(fault)}"):
        built(tmp_path, "reavers", text)


def test_the_build_names_a_file_that_is_not_there(tmp_path):
    with pytest.raises(BuildError, match=r"gone\.toml: No such file"):
        content_files([tmp_path / "gone.toml"])


def test_adding_again_replaces_and_undo_goes_back(desk):
    desk.add(REAVERS + 'names = ["Ash"]')
    desk.add(REAVERS.replace("Salt", "SALT") + 'names = ["Elm"]')
    assert [pack["names"] for pack in desk.packs.values()] == [["Elm"]]
    desk.do("navigation.undo")
    assert [pack["names"] for pack in desk.packs.values()] == [["Ash"]]


def test_the_preview_says_what_would_be_lost_and_can_keep_both(desk):
    desk.add(REAVERS + HAG + "hd = 1")
    desk.offer(REAVERS + 'names = ["Elm"]')
    assert "You would no longer have Hag." in desk.regions["main"]
    desk.do("packs.screen.confirm", beside=True)
    assert [pack["name"] for pack in desk.packs.values()] == ["Salt", "Salt 2"]


@pytest.mark.parametrize(
    "path", sorted(CONTENT.glob("*/*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_our_own_content_is_a_pack_that_survives_export(desk, path):
    desk.add(path.read_text("utf-8").replace('"House"', '"Ours"', 1))
    ((key, pack),) = desk.packs.items()
    desk.do("packs.shelf.export", key=key)
    (text,) = desk.downloads.values()
    assert text.startswith(("name = ", "format = "))
    assert desk.offer(text) == pack


def test_a_pack_works_in_generators_fights_and_forecasts(desk):
    desk.add(FENLANDS.read_text("utf-8").replace("licence", 'replace = ["classes"]\nlicence'))
    desk.go("#/adventurous")
    run("roll_characters", {})
    play = Play("adventurous")
    (pc,) = play.state["characters"].values()
    assert (pc["class_name"], pc["abilities"][0]["name"]) == ("Eel-catcher", "Cast net")
    assert xp_needed(play.book, pc) == 2
    desk.go(f"#/adventurous/pc/{pc['id']}")
    assert "Nerve" in desk.regions["main"]
    book = play.book.whole()
    few, many = (
        forecast("adventurous", [pc] * 3, {"Fen Lurker": n}, book=book, seed=1, margin=0.1)
        for n in (1, 9)
    )
    assert few["victory"] > many["victory"]


def test_removing_a_pack_leaves_its_characters_and_dependants_whole(desk):
    desk.add(FENLANDS.read_text("utf-8"))
    desk.add(
        ADVENTUROUS
        + 'replace = ["classes"]\n[[classes]]\nname = "Netter"\nkit = "punt kit"\nabilities = ["cast net"]'
    )
    desk.go("#/adventurous")
    run("roll_characters", {})
    before = Play("adventurous").state["characters"]
    desk.do("packs.screen.remove", key=min(desk.packs))
    assert Play("adventurous").state["characters"] == before
    ((who, pc),) = before.items()
    assert pc["abilities"][0]["inflicts"] == "stuck"
    desk.go(f"#/adventurous/pc/{who}")
    assert "Cast net" in desk.regions["main"]
    run("roll_characters", {})
    assert len(Play("adventurous").state["characters"]) == 2
