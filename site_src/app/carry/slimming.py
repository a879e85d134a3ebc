"""Leaving what is built in out of a QR code, and putting it back.

Whatever is left out is replaced by its checksum, so the other phone finds the very same thing.
"""

import os
from binascii import crc32

from rules.common.checks import MAX_NAME, RuleError
from site_src.app.table import book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from site_src.app.carry.shapes import Json

_PROSE = ("text", "description", "special", "doing")
_MARK = "\x1a"
_SHORTEST = 16
_MOST_ENTRIES = 300

_entries: dict[str, dict[str, list[Json]]] = {}


def without_text(game: str, record: Json) -> Json:
    known = _texts_for(game, record)

    def shorten(text: str) -> str:
        short = _stand_in(text)
        return short if len(text) >= _SHORTEST and known.get(short) == text else text

    slim: Json = _with_prose(record, shorten)
    return slim


def with_text(game: str, record: Json, earlier: Json | None) -> tuple[Json, int]:
    """The whole record, and how many texts neither this release nor its earlier copy has."""
    known = _index(earlier) | _texts_for(game, record)
    lost = []

    def restore(text: str) -> str:
        if not text.startswith(_MARK):
            return text
        found = known.get(text, "")
        if not found:
            lost.append(text)
        return found

    return _with_prose(record, restore), len(lost)


def without_entries(game: str, record: Json) -> Json:
    """Unchanged items, abilities and monsters shrink to a name, and what play has added."""

    def shorten(given: Json) -> Json | None:
        for entry in _built_in(game, given.get("name", "")):
            if given | entry == given:
                added = {key: value for key, value in given.items() if key not in entry}
                return added | {"name": entry["name"], _MARK: _checksum(_spelt(entry))}
        return None

    slim: Json = _with_entries(record, shorten)
    return slim


def with_entries(game: str, data: object) -> object:
    """For data that has yet to be checked, since it cannot pass the schema until it is whole."""
    restored = []

    def restore(given: Json) -> Json | None:
        if _MARK not in given:
            return None
        name = str(given.get("name"))[:MAX_NAME]
        restored.append(name)
        if len(restored) > _MOST_ENTRIES:
            raise RuleError(f"That has over {_MOST_ENTRIES} entries, which is the limit.")
        for entry in _built_in(game, name):
            if _checksum(_spelt(entry)) == given[_MARK]:
                return entry | {key: value for key, value in given.items() if key != _MARK}
        raise RuleError(
            f"That QR code is from another version of Tableside, whose {name} differs. "
            "Update both, or ask for the link."
        )

    return _with_entries(data, restore)


def _built_in(game: str, name: str) -> list[Json]:
    """The entries of this name, in any section."""
    if game not in _entries:
        found = _entries[game] = {}
        for file in os.listdir(f"{book.CONTENT}/{game}"):
            for entry in book.built_in(game, file[: -len(".json")]):
                if isinstance(entry, dict):
                    found.setdefault(entry["name"], []).append(entry)
    return _entries[game].get(name, [])


def _texts_for(game: str, record: Json) -> dict[str, str]:
    """The built-in texts of everything that a record names."""
    named: list[Json] = []
    _with_entries(record, lambda given: named.extend(_built_in(game, given.get("name", ""))))
    return _index(named)


def _index(data: object) -> dict[str, str]:
    found: dict[str, str] = {}
    _with_prose(data, lambda text: found.setdefault(_stand_in(text), text))
    return found


def _stand_in(text: str) -> str:
    return _MARK + _checksum(text)


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):x}"


def _spelt(data: object) -> str:
    """The same text for the same data, whatever the order of its keys."""
    if isinstance(data, dict):
        data = [[key, data[key]] for key in sorted(data)]
    if isinstance(data, list):
        return "[" + ",".join([_spelt(value) for value in data]) + "]"
    return str(data)


def _with_prose(data: Any, change: Callable[[str], str], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _with_prose(value, change, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_with_prose(value, change, key) for value in data]
    return change(data) if key in _PROSE else data


def _with_entries(data: Any, change: Callable[[Json], Json | None]) -> Any:
    if isinstance(data, dict):
        return change(data) or {key: _with_entries(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_entries(value, change) for value in data]
    return data
