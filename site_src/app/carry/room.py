"""Room for large amounts of data: in the browser's storage, and in memory on the way there."""

from site_src.app import jsontext
from site_src.app.store import records, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from site_src.app.carry.shapes import Changes

_KEY_PREFIX = 40
_PROBE = "probe"


def prepare(keys: Iterable[str]) -> None:
    """Get ready to write these records as one text."""
    size = 0
    for key in keys:
        size += 2 * len(key) + 80 + len((storage.read(key) or "").encode()) * 3 // 2
    jsontext.reserve(size)


def fits(changes: Changes) -> bool:
    """False if these changes are what would fill the storage, and so stop play being saved."""
    growth = -sum(_size(key, storage.read(key)) for key in storage.keys("undo/"))
    for key, record in changes.items():
        growth += _size(key, records.encode(record)) - _size(key, storage.read(key))
    # Storage that takes nothing at all is no reason to refuse: play goes on in memory.
    return growth <= 0 or _takes(growth) or not _takes(1)


def _size(key: str, text: str | None) -> int:
    return _KEY_PREFIX + len(key) + len(text) if text else 0


def _takes(size: int) -> bool:
    return storage.write_now({_PROBE: "x" * size}) and storage.write_now({_PROBE: None})
