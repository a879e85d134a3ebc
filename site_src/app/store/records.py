"""Records: JSON data under keys, parsed once.

What `get` and `folder` return is shared and must not be changed. It stays the same object until
the record changes, so a view can be cached on its identity.
"""

import json
from binascii import crc32

from site_src.app.jsontext import to_json
from site_src.app.store import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from site_src.app.store.shapes import Texts

FORMAT = 1
HEAD = len('{"format":1,"check":"00000000","data":')

unreadable: dict[str, str] = {}
"""Damaged records, and those from a newer version, which must never be overwritten."""

_texts: Texts = {}
_parsed: dict[str, Any] = {}
_ids: dict[str, list[str]] = {}
_folders: dict[str, dict[str, Any]] = {}


def encode(data: object) -> str | None:
    if data is None:
        return None
    body = to_json(data) + "}"
    return _head(body.encode()) + body


def decode(text: str | None) -> Any:
    return json.loads(text)["data"] if text else None


def text_of(key: str) -> str | None:
    """The record as this tab last saw it stored."""
    if key not in _texts:
        text = storage.read(key)
        # The checksum stands in for a schema check, which would slow every start.
        if text is not None and not text.startswith(_head(text.encode()[HEAD:])):
            unreadable[key] = text
            text = None
        _texts[key] = text
    return _texts[key]


def get(key: str) -> Any:
    if key not in _parsed:
        _parsed[key] = decode(text_of(key))
    return _parsed[key]


def ids(path: str) -> list[str]:
    """The ids in a folder, oldest first, without reading its records."""
    if path not in _ids:
        start = len(path) + 1
        _ids[path] = [key[start:] for key in storage.keys(path + "/")]
    return _ids[path]


def folder(path: str) -> dict[str, Any]:
    """A folder's records by id."""
    if path not in _folders:
        found = {}
        for name in ids(path):
            data = get(path + "/" + name)
            if data is not None:
                found[name] = data
        _folders[path] = found
    return _folders[path]


def note(texts: Texts, parsed: Mapping[str, object] | None = None) -> None:
    """Take in what has just been written. Data given in `parsed` is kept, to save reading it back."""
    fresh: set[str] = set()
    for key, text in texts.items():
        path, _, name = key.rpartition("/")
        _texts.pop(key, None)
        _parsed.pop(key, None)
        if text is not None:
            _texts[key] = text
            if parsed and key in parsed:
                _parsed[key] = parsed[key]
        if path in _ids:
            _list(_ids[path], name, text is not None)
        if path in _folders:
            if path not in fresh:
                # A new object, for whatever is cached on the folder's identity.
                _folders[path] = dict(_folders[path])
                fresh.add(path)
            _folders[path].pop(name, None)
            if text is not None:
                _folders[path][name] = get(key)


def _list(known: list[str], name: str, present: bool) -> None:
    """Keep a sorted list of ids true."""
    low, high = 0, len(known)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if known[middle] < name else (low, middle)
    if low < len(known) and known[low] == name:
        if not present:
            del known[low]
    elif present:
        known.insert(low, name)


def forget(key: str | None) -> None:
    """Another tab has changed this record or, with None, may have changed any."""
    if key is None:
        for cache in (_texts, _parsed, _ids, _folders):
            cache.clear()
    else:
        path = key.rpartition("/")[0]
        for cache, name in ((_texts, key), (_parsed, key), (_ids, path), (_folders, path)):
            cache.pop(name, None)
    for name, text in list(unreadable.items()):
        if storage.read_saved(name) != text:
            del unreadable[name]


def _head(body: bytes) -> str:
    return f'{{"format":{FORMAT},"check":"{crc32(body):08x}","data":'
