import json
from typing import Annotated, Literal, TypedDict

import pytest
from annotated_types import Interval

from rules.common.shapes import Id, Name
from site_src.app import intake
from site_src.bundler.schema import checker, json_schema
from tests.packs.desk import Desk

SCHEMA = "adventurous-pack.schema.json"
HAG = {"name": "Bog Hag", "hp": 9, "attacks": [{"name": "Claw", "damage": [1, 2]}]}


def take(data, desk=None, **options):
    """What came in, or else the message."""
    desk, results = desk or Desk(), []
    desk.files["field"] = data if isinstance(data, bytes) else json.dumps(data).encode()
    intake.read(results.append, file="field", failed=results.append, **options)
    desk.settle()
    (result,) = results
    return result


def pack(**hag):
    monsters = [HAG, HAG, {k: v for k, v in (HAG | hag).items() if v is not ...}]
    return {"name": "Fen", "game": "adventurous", "monsters": monsters}


def test_sound_data_arrives_unchanged():
    assert take(pack(), schema=SCHEMA) == pack()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (b'\xef\xbb\xbf{"name":\r\n"Ash"}\r\n', "Ash"),
        (rb'{"name": "\ud83d\udc09"}', "🐉"),
        (rb'{"name": "a\ud83db\u0000"}', "a\ufffdb\ufffd"),
        ('name = "Ёжик 李"\rx = 1'.encode(), "Ёжик 李"),
        (b"name = 'True # \"False' # True\nx = TRUE", 'True # "False'),
        (b'/* "a\n b */ # c\n{"name": "/* A */ // #", // d ]\n}', "/* A */ // #"),
        (b'{"x": [1, # ]\n2], "name": "Ash"}', "Ash"),
        (b"It's here:\n```toml\nname = 'Ash'\n```\nIsn't it?", "Ash"),
        (b"name = '''A\n```\nB\n```'''", "A\n```\nB\n```"),
    ],
)
def test_text_as_it_is_really_saved(text, name):
    assert take(text, by_hand=True)["name"] == name


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hp": "lots"}, ": hp must be a number"),
        ({"hp": True}, ": hp must be a number"),
        ({"hp": 1e300}, ": hp must be a number"),
        ({"hp": 2.5}, ": hp must be a whole number"),
        ({"hp": 0}, ": hp must be from 1 to 999"),
        ({"hp": ...}, ": hp is missing"),
        ({"fearles": True}, ": fearles is not a known key. Did you mean fearless?"),
        ({"__proto__": {}}, ": __proto__ is not a known key"),
        ({"a/b~é": 1}, ": a/b~é is not a known key"),
        ({"attacks": []}, ": attacks cannot be empty"),
        ({"places": ["fen", 3]}, ": place 2 must be text"),
        ({"description": "x" * 1001}, ": description has 1001 characters, and the limit is 1000"),
        (
            {"attacks": [{"name": "Claw", "inflicts": "itchy"}]},
            ", attack 1, Claw: inflicts must be stuck, slowed or ongoing",
        ),
        (
            {"attacks": [{"name": "Claw", "damage": [1]}]},
            ", attack 1, Claw: damage must have exactly 2 entries, not 1. Weak, then strong",
        ),
    ],
)
def test_a_fault_names_its_place(change, fault):
    assert take(pack(**change), schema=SCHEMA) == "monster 3, Bog Hag" + fault


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (b" " * 2001, {"limit": 2000}, "The limit is 2 KB"),
        (b"[" * 50_000 + b"]" * 50_000, {}, "more than 24 levels"),
        (b"a" + b".a" * 5000 + b"=1", {"by_hand": True}, "more than 24 levels"),
        ('name = "é"'.encode("cp1252"), {"by_hand": True}, "not UTF-8"),
        (b"\n", {}, "empty"),
        (b'{"name": "As', {}, "JSON"),
        (
            "a = 1\nname = “Ash”".encode(),
            {"by_hand": True},
            "Line 2 is not valid TOML: use straight",
        ),
        (b"/* a\nb */\nx = 1\n/* y = 2", {"by_hand": True}, "Line 4 is not valid TOML"),
        (b"[]", {"schema": SCHEMA}, "The whole file must be a set of keys and values"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, options, words):
    assert words in take(data, **options)


class Cat(TypedDict):
    name: Name
    lives: Annotated[int, Interval(ge=0, le=9)]


class Cats(TypedDict):
    characters: dict[Id, Cat]
    game: Literal["cats"]


class Dog(TypedDict):
    name: Name
    owner: Id | None


class Dogs(TypedDict):
    characters: dict[Id, Dog]
    game: Literal["dogs"]


@pytest.mark.parametrize(
    ("key", "owner", "fault"),
    [
        ("z", 3, "character 301, Rex: owner must be text"),
        ("z", "No Id", "character 301, Rex: owner is not in the form that it should have"),
        ("z/../x", None, "character 301, Rex is not in the form that it should have"),
    ],
)
def test_in_a_union_the_fault_is_that_of_the_kind_meant(key, owner, fault):
    desk = Desk()
    desk.files["pets"] = json.dumps(json_schema(checker(Cats | Dogs))).encode()
    dogs = {f"d{number}": {"name": "Pup", "owner": None} for number in range(300)}
    data = {"game": "dogs", "characters": dogs | {key: {"name": "Rex", "owner": owner}}}
    assert take(data, desk, schema="pets") == fault
