"""Compact JSON in linear time, on either interpreter."""

import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MICROPYTHON = sys.implementation.name == "micropython"

# MicroPython's `dumps` is quadratic, and so is any stream that has to grow: this one is reused.
_buffer: Any = None
_room = 0


def reserve(size: int) -> None:
    """Make room for a text of this many bytes."""
    global _buffer, _room
    if _MICROPYTHON and size > _room:
        _buffer, _room = io.BytesIO(size), size  # type: ignore[arg-type]


def to_json(data: object) -> str:
    if not _MICROPYTHON:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    reserve(1 << 20)
    _buffer.seek(0)
    json.dump(data, _buffer, separators=(",", ":"))
    size = _buffer.tell()
    _buffer.seek(0)
    text: str = _buffer.read(size).decode()
    return text
