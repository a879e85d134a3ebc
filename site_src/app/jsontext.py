"""Compact JSON in linear time, on either interpreter."""

import io
import json
import sys

if sys.implementation.name == "micropython":
    # Its `dumps` is quadratic, and so is any stream that has to grow: this one is reused.
    _buffer = io.BytesIO(1 << 20)  # type: ignore[arg-type]

    def to_json(data: object) -> str:
        _buffer.seek(0)
        json.dump(data, _buffer, separators=(",", ":"))  # type: ignore[arg-type]
        size = _buffer.tell()
        _buffer.seek(0)
        return _buffer.read(size).decode()
else:

    def to_json(data: object) -> str:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
