"""Turning a pack as people type it into a pack as the schema has it.

Whatever cannot be read with certainty is left as it is, for the schema to refuse.
"""

from rules.common.checks import RuleError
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
        if isinstance(value, (dict, list)) and len(value) > node.get("maxItems", _MOST_KEYS):
            return value
        if kind == "object" and isinstance(value, dict):
            return self.entry(value, node["properties"], path)
        if kind == "array":
            return [
                self.value(each, node["items"], path + [place])
                for place, each in enumerate(_listed(value, node))
            ]
        if "enum" in node:
            return self.spelt(value, node["enum"])
        if kind == "integer":
            return _whole(value)
        if kind == "boolean" and isinstance(value, str):
            return _TRUTHS.get(value.lower(), value)
        return str(value) if kind == "string" and type(value) is int else value

    def entry(self, given: dict[str, Any], known: Schema, path: list[str | int]) -> Any:
        keys: dict[str, str] = {}
        for typed in sorted([key for key in given if given[key] is not None]):
            key = self.spelt(typed, known)
            if key not in known:
                misplaced = "belongs at the top of the pack, before its first section"
                words = misplaced if key in self.settings else unknown_key(typed, known)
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


def _plain(word: str) -> str:
    words = word.lower().replace("_", " ").replace("-", " ").split()
    return " ".join([_SPELLINGS.get(each, each) for each in words])


def _listed(value: object, node: Schema) -> list[Any]:
    if isinstance(value, list):
        return value
    if isinstance(value, str) and node["items"].get("type") == "integer":
        # Damage is written W2/S4, and faces 1-3.
        if node.get("minItems") == 2:
            return [half.strip().lstrip("WwSs") for half in value.split("/")]
        ends = [_whole(end) for end in value.replace("–", "-").split("-")]
        if len(ends) == 2 and all(type(end) is int and end < 100 for end in ends):
            return list(range(ends[0], ends[1] + 1)) or [value]
    return [value]


def _whole(value: Any) -> Any:
    if isinstance(value, float) and abs(value) < 1e15 and value == int(value):
        return int(value)
    if isinstance(value, str):
        number = value.strip().replace("−", "-")
        digits = number[1:] if number[:1] in "+-" else number
        if 0 < len(digits) < 10 and not digits.strip("0123456789"):
            return int(number)
    return value
