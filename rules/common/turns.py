"""A round's order, and names that tell like foes apart."""

from rules.common.checks import MAX_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from rules.common.shapes import Turns


def active(fight: Turns) -> str | None:
    """Whose turn it is, or None between rounds."""
    order, turn = fight["order"], fight["turn"]
    return order[turn] if turn < len(order) else None


def leave(fight: Turns, who: str) -> bool:
    """Take someone out of the order. True if it was their turn, which has now passed on."""
    if who not in fight["order"]:
        return False
    place = fight["order"].index(who)
    was_active = place == fight["turn"]
    del fight["order"][place]
    if place < fight["turn"]:
        fight["turn"] -= 1
    return was_active


def join(fight: Turns, who: str, place: int) -> None:
    """Put someone into the order, without changing whose turn it is."""
    if place <= fight["turn"]:
        fight["turn"] += 1
    fight["order"].insert(place, who)


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names for newcomers: "Ogre" alone, or "Rat 1", "Rat 2" and so on, skipping those in use."""
    used = set(taken)
    stem = name[: MAX_NAME - 5]
    if count == 1 and name not in used and f"{stem} 1" not in used:
        return [name]
    names: list[str] = []
    number = 2 if name in used else 1
    while len(names) < count:
        if f"{stem} {number}" not in used:
            names.append(f"{stem} {number}")
        number += 1
    return names
