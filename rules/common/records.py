"""Working with plain JSON records."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, TypeVar

    from rules.common.shapes import BaseCharacter, Entry

    Data = TypeVar("Data")
    Named = TypeVar("Named", bound=Entry)
    Member = TypeVar("Member", bound=BaseCharacter)


def clone(data: Data) -> Data:
    copied: Any = data
    if isinstance(data, dict):
        copied = {key: clone(value) for key, value in data.items()}
    elif isinstance(data, list):
        copied = [clone(value) for value in data]
    result: Data = copied
    return result


def in_order(records: Mapping[str, Data]) -> list[Data]:
    """Oldest first. Ids sort by age, and MicroPython's dicts keep no order."""
    return [records[key] for key in sorted(records)]


def present(characters: Mapping[str, Member]) -> list[Member]:
    """The living characters who are with the party."""
    return [each for each in in_order(characters) if not (each["dead"] or each["away"])]


def find(entries: Iterable[Named], name: str) -> Named | None:
    """The entry with this name, in any letter case."""
    wanted = name.lower()
    for entry in entries:
        if entry["name"].lower() == wanted:
            return entry
    return None
