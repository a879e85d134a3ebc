"""This browser's own preferences. They are not undone, and not part of any campaign."""

from site_src.app.store import history, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def get(name: str) -> Any:
    return records.get("settings/" + name)


def put(name: str, value: object) -> None:
    history.save({"settings/" + name: value})
