"""No pack that is accepted can break a screen or a generator, nor can its removal."""

import html
import json
import re
from random import Random

import pytest

from rules.common.checks import RuleError
from rules.intake.faults import resolved
from rules.packs.pasting import read_table
from rules.packs.tables import misfit
from site_src.app import main, ui
from site_src.app.store.campaigns import state_of
from site_src.app.table.play import Play
from site_src.bundler.schema import adapter, pack_schema
from site_src.lab.forecast import forecast, roll_party

NAMES = ["Ash", "Supply", "Ёжик <b>🐉", "0", "A/B {0}"]


def invent(rng, schema, node):
    """A value that fits the node, leaning to its edges."""
    node = resolved(schema, node)
    if "const" in node or "enum" in node:
        return rng.choice(node.get("enum") or [node["const"]])
    match node["type"]:
        case "object":
            share = rng.choice([0.1, 0.5])
            return {
                key: invent(rng, schema, inner)
                for key, inner in node["properties"].items()
                if key in node.get("required", ()) or rng.random() < share
            }
        case "array":
            least = node.get("minItems", 0)
            size = rng.randint(least, min(node.get("maxItems", 3), least + 2))
            return [invent(rng, schema, node["items"]) for _ in range(size)]
        case "integer":
            return rng.choice([node["minimum"], node["minimum"] + 1, node["maximum"]])
        case "boolean":
            return rng.random() < 0.5
    return rng.choice(NAMES + [""] * (not node.get("minLength")))


def accepted_pack(desk, rng, game):
    """Grown a section at a time, keeping whatever the page accepts."""
    schema = pack_schema(game)
    sections = resolved(schema, schema)["properties"]
    pack = {"name": "Odd", "game": game, "names": ["Ash"], "replace": []}
    for name in [each for each in sections if each not in pack] * 8:
        value = invent(rng, schema, sections[name])
        tried = pack | {name: value}
        if isinstance(value, list) and value and name not in pack["replace"]:
            tried["replace"] = pack["replace"] + [name] * (rng.random() < 0.7)
        pack = tried if desk.offer(json.dumps(tried)) else pack
    return pack


def wander(desk, rng, game, taps):
    for _ in range(taps):
        dock = desk.regions["panel"] + desk.regions["offers"]
        shown = dock if dock and rng.random() < 0.7 else desk.regions["main"]
        links = re.findall(
            rf'href="(#/{game}(?!/rules|/campaigns|/share)[^"]*)"', shown + desk.regions["nav"]
        )
        calls = re.findall(r"data-tap='([^']*)'", shown)
        if calls and rng.random() < 0.8:
            call = html.unescape(rng.choice(calls))
            main.receive(json.dumps({"type": "event", "call": call, "values": {}}))
            desk.settle()
        else:
            desk.go(html.unescape(rng.choice(links)))
    state = state_of(Play(game).id)
    adapter(game, "State").validate_python(state)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["adventurous", "reavers"])
def test_play_with_a_random_pack_and_then_without(desk, game, seed):
    rng = Random(seed)
    desk.add(json.dumps(accepted_pack(desk, rng, game)))
    book = Play(game).book.whole()
    foes = [{"monster": rng.choice(book["monsters"]), "count": 2}]
    report = forecast(
        game, roll_party(game, 2, book=book, seed=seed), foes, book=book, margin=0.2, seed=seed
    )
    assert 0 <= report["victory"] <= 1
    desk.go(f"#/{game}")
    desk.do("table.actions.perform", do="sample")
    assert Play(game).state["characters"], ui.alert
    wander(desk, rng, game, 250)
    for key in list(desk.packs):
        desk.do("packs.screen.remove", key=key)
    wander(desk, rng, game, 100)


def test_any_pasted_text_gives_a_sound_table_or_a_refusal():
    pieces = [
        "1",
        "2",
        "3",
        "00",
        "11",
        "66",
        "-",
        "–",
        " - ",
        "+",
        " or less",
        ".",
        ",",
        ";",
        "|",
        '"',
        "\t",
        " ",
        " ",
    ]
    pieces += ["\n"] * 6 + [
        "\n1 ",
        "\n2 ",
        "\n3. ",
        "d6",
        "D%",
        "Rain",
        "fog",
        " of",
        "•",
        "²",
        "İ",
        "٣",
    ]
    rng, read = Random(1), 0
    for _ in range(4000):
        try:
            table = read_table("".join(rng.choices(pieces, k=rng.randint(1, 25))))
        except RuleError:
            continue
        read += 1
        assert misfit(table.rows, table.dice) == ""
        assert all(row["text"] and row["min"] >= 0 for row in table.rows)
    assert read > 1000
