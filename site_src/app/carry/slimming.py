"""Leaving built-in text out of a QR code, and putting it back.

Each text that is left out is replaced by its checksum, which finds it again on the other phone.
"""

import os
from binascii import crc32

from site_src.app.table import book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from site_src.app.carry.shapes import Json

_PROSE = ("text", "description", "special", "doing")
_MARK = "\x1a"
_SHORTEST = 16

_built_in: dict[str, dict[str, str]] = {}


def without_text(game: str, record: Json) -> Json:
    known = _texts_of(game)

    def shorten(text: str) -> str:
        short = _stand_in(text)
        return short if len(text) >= _SHORTEST and known.get(short) == text else text

    slim: Json = _with_prose(record, shorten)
    return slim


def with_text(game: str, record: Json, earlier: Json | None) -> tuple[Json, int]:
    """The whole record, and how many texts neither this release nor its earlier copy has."""
    own = _index(earlier)
    lost = []

    def restore(text: str) -> str:
        if not text.startswith(_MARK):
            return text
        found = own.get(text) or _texts_of(game).get(text, "")
        if not found:
            lost.append(text)
        return found

    return _with_prose(record, restore), len(lost)


def _texts_of(game: str) -> dict[str, str]:
    if game not in _built_in:
        files = os.listdir(f"{book.CONTENT}/{game}")
        _built_in[game] = _index([book.built_in(game, file[: -len(".json")]) for file in files])
    return _built_in[game]


def _index(data: object) -> dict[str, str]:
    found: dict[str, str] = {}
    _with_prose(data, lambda text: found.setdefault(_stand_in(text), text))
    return found


def _stand_in(text: str) -> str:
    return f"{_MARK}{crc32(text.encode()):x}"


def _with_prose(data: Any, change: Callable[[str], str], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _with_prose(value, change, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_with_prose(value, change, key) for value in data]
    return change(data) if key in _PROSE else data
