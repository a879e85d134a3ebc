"""Logs. Each entry is a record, so a tap writes no more when the log is long."""

from site_src.app.browser.platform import new_id, now
from site_src.app.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.store.shapes import Line, LogEntry

MAX_ENTRIES = 2000


def appended(owner: str, lines: list[Line], again: str = "") -> dict[str, object]:
    """The changes that add an entry to the log of a campaign, or of "dice"."""
    path = owner + "/log"
    known = records.ids(path)
    changes: dict[str, object] = {
        f"{path}/{name}": None for name in known[: max(0, len(known) + 1 - MAX_ENTRIES)]
    }
    entry: LogEntry = {"at": now(), "lines": lines}
    if again:
        entry["again"] = again
    changes[f"{path}/{new_id()}"] = entry
    return changes


def size(owner: str) -> int:
    return len(records.ids(owner + "/log"))


def latest(owner: str, count: int, skip: int = 0) -> list[LogEntry]:
    """Newest first."""
    known = records.ids(owner + "/log")
    end = max(0, len(known) - skip)
    entries = [records.get(f"{owner}/log/{name}") for name in known[max(0, end - count) : end]]
    return [entry for entry in reversed(entries) if entry]
