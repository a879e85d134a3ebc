"""Merging packs into a book, a section at a time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

HEADER = ("format", "game", "name", "author", "licence", "replace")
HOUSE = "House"


def merge_section(current: Any, pack: Mapping[str, Any], section: str) -> Any:
    """A section once the pack is laid over it.

    Named entries replace their namesakes and otherwise add, `names` adds, and anything else (XP
    steps, stat names) replaces.
    """
    if section not in pack:
        return current
    given = pack[section]
    kept = [] if current is None or section in pack.get("replace", ()) else current
    if section == "names":
        known = set(kept)
        return kept + [name for name in given if name not in known]
    if not isinstance(given, list) or not all(_is_named(entry) for entry in given):
        return given
    merged = list(kept)
    places = {entry["name"].lower(): place for place, entry in enumerate(merged)}
    for entry in given:
        place = places.setdefault(entry["name"].lower(), len(merged))
        merged[place : place + 1] = [entry | {"source": pack["name"]}]
    return merged


def merge(packs: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Every section of these packs, with later ones laid over earlier ones."""
    sections: dict[str, Any] = {}
    for pack in packs:
        for section in pack:
            if section not in HEADER:
                sections[section] = merge_section(sections.get(section), pack, section)
    return sections


def _is_named(entry: object) -> bool:
    return isinstance(entry, dict) and "name" in entry
