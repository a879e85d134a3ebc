"""The committed samples of each save format, and which of a schema's fields they fill."""

import json
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")
BACKUP = SAMPLES / "format-1/backup.json"


def read(path):
    return json.loads(path.read_text("utf-8"))


def objects(schema, node, value, name=""):
    """Each object within the value, with the name of its definition."""
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        yield from objects(schema, schema["$defs"][name], value, name)
    elif "anyOf" in node:
        for option in node["anyOf"]:
            yield from objects(schema, option, value)
    elif isinstance(value, list):
        for each in value:
            yield from objects(schema, node.get("items", {}), each)
    elif isinstance(value, dict) and "properties" in node:
        known = node["properties"]
        if all(known[key].get("const", value[key]) == value[key] for key in value):
            yield name, value
            for key, each in value.items():
                yield from objects(schema, known[key], each)
    elif isinstance(value, dict) and isinstance(node.get("additionalProperties"), dict):
        for each in value.values():
            yield from objects(schema, node["additionalProperties"], each)


def unfilled(schema, files):
    """The (definition, field) pairs that none of these files gives a value."""
    definitions = schema["$defs"].items()
    fields = {
        (_shape(name), key) for name, node in definitions for key in node.get("properties", ())
    }
    for file in files:
        for name, found in objects(schema, schema, file):
            fields -= {(_shape(name), key) for key in found if found[key] not in (None, "", [], {})}
    return sorted(fields)


def _shape(name):
    """An open question's own fields are the same in every game."""
    return "Pending" if "Pending" in name else name


def without_dates(export):
    return {key: value for key, value in export.items() if key != "made"}
