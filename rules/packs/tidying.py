"""Turning a pack as people type it into a pack as the schema has it.

Whatever cannot be read with certainty is left as it is, for the schema to refuse.
"""

from rules.common.checks import MAX_NAME, RuleError
from rules.intake.faults import resolved, unknown_key
from rules.intake.places import FaultError
from rules.packs.pasting import read_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    from rules.intake.faults import Schema

_SPELLINGS = {"license": "licence", "armor": "armour", "defense": "defence", "favors": "favours"}
# Anything larger than its limit will be refused, and is not worth the time to tidy.
_MOST_KEYS = 100
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def game_of(data: object, titles: Mapping[str, str]) -> str:
    """The game that a pack is for, which it may give by its title."""
    keys = {_plain(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    for game, title in titles.items():
        if _plain(str(keys.get("game"))) in (game, _plain(title)):
            return game
    choices = " or ".join([f'game = "{game}"' for game in sorted(titles)])
    raise RuleError(f"A pack says which game it is for, before its first section: {choices}.")


def tidy(data: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """Keys and fixed words in any letter case, numbers in quotes, a list of one without brackets."""
    given = {key: value for key, value in data.items() if key != "$schema"}
    tidier = _Tidier(given, schema)
    pack: dict[str, Any] = tidier.value(given, schema, [])
    sections = resolved(schema, schema)["properties"]
    pack["game"] = sections["game"]["const"]
    if isinstance(pack.get("replace"), list) and len(pack["replace"]) <= _MOST_KEYS:
        pack["replace"] = [tidier.spelt(each, sections) for each in pack["replace"]]
    return pack


class _Tidier:
    def __init__(self, data: object, schema: Schema) -> None:
        self.data = data
        self.schema = schema
        self._words: dict[int, dict[str, str]] = {}
        # In TOML, a key that follows a section's heading falls inside that section.
        top = resolved(schema, schema)["properties"]
        self.settings = [key for key in top if "$ref" not in top[key].get("items", ())]

    def value(self, value: Any, node: Schema, path: list[str | int]) -> Any:
        node = resolved(self.schema, node)
        kind = node.get("type")
        if isinstance(value, str):
            value = value.strip()
        most = node.get("maxItems", _MOST_KEYS) if isinstance(value, list) else _MOST_KEYS
        if isinstance(value, (dict, list)) and len(value) > most:
            return value
        if kind == "object" and isinstance(value, dict):
            return self.entry(value, node["properties"], path)
        if kind == "object" and isinstance(value, list) and "required" not in node:
            keys = ", ".join(sorted(node["properties"]))
            raise FaultError(
                self.data, path, f"must be {{ key = value }}, not a list. Its keys are {keys}"
            )
        if kind == "array" and isinstance(value, list):
            return [self.value(each, node["items"], path + [at]) for at, each in enumerate(value)]
        if kind == "array":
            return self.unbracketed(value, node, path)
        if "enum" in node:
            return self.spelt(value, node["enum"])
        if kind == "integer":
            return _whole(value)
        if kind == "boolean" and isinstance(value, str):
            return _TRUTHS.get(value.lower(), value)
        return str(value) if kind == "string" and type(value) is int else value

    def unbracketed(self, value: object, node: Schema, path: list[str | int]) -> list[Any]:
        """The list that one value stands for."""
        item = resolved(self.schema, node["items"])
        if isinstance(value, dict) and item.get("type") != "object":
            words = "must be a list in [ ], with no keys. " + node.get("description", "")
            raise FaultError(self.data, path, words.rstrip(". "))
        is_pair = node.get("minItems") == 2
        parts = _parts(value, item, is_pair) if isinstance(value, str) else [value]
        if len(parts) > node.get("maxItems", _MOST_KEYS):
            return parts
        made = [self.value(part, item, path) for part in parts]
        if is_pair and [type(each) for each in made] != [int, int]:
            words = 'must be two fixed numbers, weak then strong, such as [2, 4] or "W2/S4"'
            raise FaultError(self.data, path, words)
        return made

    def entry(self, given: dict[str, Any], known: Schema, path: list[str | int]) -> Any:
        keys: dict[str, str] = {}
        for typed in sorted([key for key in given if given[key] is not None]):
            key = self.spelt(typed, known)
            if key not in known:
                misplaced = "belongs at the top of the pack, before its first section"
                words = misplaced if key in self.settings else unknown_key(typed, known)
                if path and "name" in known and words.endswith("key") and _is_entry(given[typed]):
                    heading = ".".join([step for step in path if isinstance(step, str)])
                    words += f'. Start each entry with [[{heading}]], then name = "{typed[:60]}"'
                raise FaultError(self.data, path + [typed], words)
            if key in keys:
                raise FaultError(self.data, path + [typed], f"is also given as {keys[key]}")
            keys[key] = typed
        entry = {}
        if "rows" in keys and "rows" in known and _is_pasted(given[keys["rows"]]):
            dice = given[keys.pop("dice")] if "dice" in keys else ""
            typed = keys.pop("rows")
            entry = self.table(given[typed], str(dice).strip(), path + [typed])
        for key, typed in keys.items():
            entry[key] = self.value(given[typed], known[key], path + [typed])
        return entry

    def spelt(self, typed: Any, known: Iterable[str]) -> Any:
        """The known word that was meant, or else what was typed."""
        if not isinstance(typed, str) or typed in known:
            return typed
        if id(known) not in self._words:
            self._words[id(known)] = {_plain(word): word for word in known}
        return self._words[id(known)].get(_plain(typed), typed)

    def table(self, rows: str | list[str], dice: str, path: list[str | int]) -> dict[str, Any]:
        try:
            read = read_table(rows, dice)
        except RuleError as error:
            raise FaultError(self.data, path, f"cannot be read. {error}") from None
        return {"rows": read.rows, "dice": read.dice} if read.dice else {"rows": read.rows}


def _is_pasted(rows: object) -> bool:
    if isinstance(rows, list):
        return bool(rows) and all(isinstance(row, str) for row in rows)
    return isinstance(rows, str)


def _is_entry(value: object) -> bool:
    """What a heading such as [monsters.Hag] or [[monsters.Hag]] makes."""
    return isinstance(value[0] if isinstance(value, list) and value else value, dict)


def _plain(word: str) -> str:
    words = word.lower().replace("_", " ").replace("-", " ").split()
    return " ".join([_SPELLINGS.get(each, each) for each in words])


def _parts(text: str, item: Schema, is_pair: bool) -> list[Any]:
    """Commas part names, words and numbers. Sentences have commas of their own."""
    is_number = item.get("type") == "integer"
    is_short = is_number or "enum" in item or item.get("maxLength", MAX_NAME + 1) <= MAX_NAME
    for mark in ",;/" if is_pair else ",;" if is_short else "":
        text = text.replace(mark, "\n")
    parts = [part.strip() for part in text.split("\n") if part.strip()] or [text]
    if is_pair:
        return [part.lstrip("WwSs") for part in parts]
    if is_number and len(parts) <= _MOST_KEYS:
        return [face for part in parts for face in _faces(part)]
    return parts


def _faces(text: str) -> list[Any]:
    ends = [_whole(end) for end in text.replace("–", "-").split("-")]
    if len(ends) == 2 and all(type(end) is int and end < 100 for end in ends):
        return list(range(ends[0], ends[1] + 1)) or [text]
    return [text]


def _whole(value: Any) -> Any:
    if isinstance(value, float) and abs(value) < 1e15 and value == int(value):
        return int(value)
    if isinstance(value, str):
        number = value.strip().replace("−", "-")
        digits = number[1:] if number[:1] in "+-" else number
        if 0 < len(digits) < 10 and not digits.strip("0123456789"):
            return int(number)
    return value
