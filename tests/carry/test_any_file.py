"""Whatever Import accepts, every screen draws. The sample's fields are pushed to their limits."""

import random

import pytest

from site_src.app import routes, ui
from site_src.app.carry.shapes import Backup
from site_src.app.parts import app_module
from site_src.bundler.schema import checker, json_schema
from tests.carry.samples import BACKUP, objects, read

SCREENS = ("", "foes", "deleted", "tables", "homebrew", "odds", "forecast", "print", "share")


def strain(dice, node, record):
    key = dice.choice([key for key in node["properties"] if key != "id"])
    field = node["properties"][key]
    kind = field.get("type")
    if key not in node.get("required", ()) and dice.random() < 0.4:
        record.pop(key, None)
    elif "enum" in field:
        record[key] = dice.choice(field["enum"])
    elif kind == "boolean":
        record[key] = not record.get(key)
    elif kind == "integer":
        record[key] = dice.choice([field.get("minimum", -5), field.get("maximum", 999)])
    elif kind == "array" and key in record:
        record[key] = dice.choice([record[key][: field.get("minItems", 0)], record[key] * 2])
    elif kind == "string" and not field.keys() & {"pattern", "const"}:
        record[key] = " " * field.get("minLength", 0)
    elif kind == "object":
        record[key] = {}


@pytest.mark.parametrize("game", routes.GAMES)
def test_no_accepted_file_breaks_a_screen(open_desk, game):
    schema, dice, accepted = json_schema(checker(Backup)), random.Random(game), 0
    for _ in range(30):
        file = {"tableside": "campaign", "format": 1, game: read(BACKUP)[game]}
        campaign = file[game]["campaigns"][0]
        del campaign["pending"], file[game]["packs"]
        # Past the file itself, its game and its campaign.
        for name, record in dice.sample(list(objects(schema, schema, file))[3:], 20):
            strain(dice, schema["$defs"][name], record)
        desk = open_desk().paste(file)
        if "arrival" not in ui.local:
            assert desk.alert.endswith("Nothing was imported.")
            continue
        accepted += 1
        desk.do("carry.preview.confirm")
        for screen in SCREENS + app_module(game).SCREENS:
            for key in ("", *campaign["characters"], *campaign["encounters"]):
                desk.go(f"#/{game}/{screen}/{key}")
    assert accepted >= 10
