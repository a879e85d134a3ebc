"""Entries that name other entries: a class its abilities, a kit its items, and so on.

The rules do without a name that has gone, so removing a pack breaks nothing. A pack that arrives
with one is mistyped, and is refused.
"""

from rules.intake.places import FaultError, singular

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Any

    Sections = Callable[[str], Any]
    Found = Iterator[tuple[list[str | int], Any, Any]]

# The section that names, the keys that lead to the name, and the section that is named.
_LINKS = {
    "adventurous": (
        ("classes", ("abilities",), "abilities"),
        ("classes", ("talents",), "abilities"),
        ("classes", ("kit",), "kits"),
        ("kits", ("weapons",), "items"),
        ("kits", ("items",), "items"),
        ("monsters", ("attacks", "summons"), "monsters"),
    ),
    "reavers": (
        ("backgrounds", ("items",), "items"),
        ("rooms", ("places",), "depths"),
        ("treasures", ("places",), "depths"),
    ),
}
# Characters made from these would have weapons and abilities that are only names.
_NEED_THEIR_LINKS = ("classes", "kits")


def link(pack: dict[str, Any], book: Sections, lower: Callable[[str], str]) -> None:
    """Respells each name in the pack as the book has it. The book has this pack laid over it."""
    for section, keys, target in _LINKS[pack["game"]]:
        if section not in pack and target not in pack.get("replace", ()):
            continue
        known = {lower(entry["name"]): entry["name"] for entry in book(target)}
        for path, holder, key in _names(pack, section, keys):
            if lower(holder[key]) not in known:
                words = f"is “{holder[key]}”, but there is no {singular(target)} of that name"
                raise FaultError(pack, path, words)
            holder[key] = known[lower(holder[key])]
        if section in _NEED_THEIR_LINKS and target in pack.get("replace", ()) and target != "kits":
            kept = {section: book(section)}
            for path, holder, key in _names(kept, section, keys):
                if lower(holder[key]) not in known:
                    user = f"the {singular(section)} {kept[section][path[1]]['name']}"
                    words = f"takes away {holder[key]}, which {user} needs. Replace {section} too"
                    raise FaultError(pack, ["replace"], words)
    _respell_places(pack, book, lower)


def user_of(pack: Mapping[str, Any], target: str, name: str) -> str:
    """The name of another entry of the pack that names this one, if any does."""
    for section, keys, named in _LINKS[pack["game"]]:
        for path, holder, key in _names(pack, section, keys) if named == target else ():
            user: str = pack[section][path[1]]["name"]
            if holder[key] == name and (section, user) != (target, name):
                return user
    return ""


def _respell_places(pack: dict[str, Any], book: Sections, lower: Callable[[str], str]) -> None:
    """Places are free words, but "Swamp" and "swamp" are one place."""
    if "monsters" not in pack:
        return
    known = {lower(depth["name"]): depth["name"] for depth in book("depths")}
    for path, holder, key in _names(pack, "monsters", ("places",)):
        if "," in holder[key] and lower(holder[key]) not in known:
            words = f"is “{holder[key]}”, with a comma. Give each place its own quotes"
            raise FaultError(pack, path, words)
    others = [monster for monster in book("monsters") if monster["source"] != pack["name"]]
    for monster in others + pack["monsters"]:
        for place in monster.get("places", ()):
            known.setdefault(lower(place), place)
    for _, holder, key in _names(pack, "monsters", ("places",)):
        holder[key] = known[lower(holder[key])]


def _names(pack: Mapping[str, Any], section: str, keys: tuple[str, ...]) -> Found:
    """Each name's path, with the list or entry that holds it and its key there."""
    return _within(pack, section, keys, []) if section in pack else iter(())


def _within(holder: Any, key: str | int, keys: tuple[str, ...], path: list[str | int]) -> Found:
    value, path = holder[key], path + [key]
    if isinstance(value, list):
        for place in range(len(value)):
            yield from _within(value, place, keys, path)
    elif not keys:
        yield path, holder, key
    elif keys[0] in value:
        yield from _within(value, keys[0], keys[1:], path)
