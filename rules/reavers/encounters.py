"""Who is met, and how they take it."""

from rules.common.checks import RuleError, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Meeting, Monster, Reaction, Room, Treasure

    Placed = TypeVar("Placed", Monster, Room, Treasure)

# The highest 2D6 of each row, and what it means.
REACTIONS: tuple[tuple[int, Reaction], ...] = (
    (3, {"mood": "angry", "attitude": "hostile"}),
    (5, {"mood": "scared", "attitude": "unfriendly"}),
    (8, {"mood": "curious", "attitude": "cautious"}),
    (10, {"mood": "confident", "attitude": "friendly"}),
    (12, {"mood": "pleasant", "attitude": "helpful"}),
)


def found_in(entries: Sequence[Placed], place: str | None) -> list[Placed]:
    """The entries that name this place or no place at all; failing any, all of them."""
    wanted = (place or "").lower()
    local = [
        entry
        for entry in entries
        if not entry.get("places") or wanted in [name.lower() for name in entry["places"]]
    ]
    return local if local and place else list(entries)


def random_encounter(book: Book, table: Table, place: str | None) -> Meeting:
    """Some monsters of this depth, and what they are doing."""
    monsters = found_in(book["monsters"], place)
    if not monsters:
        raise RuleError("There are no monsters to meet. Add a pack that has some.")
    monster = table.pick(monsters)
    fewest = monster.get("fewest", 1)
    count = table.pick(range(fewest, max(fewest, monster.get("most", 1)) + 1))
    return {
        "groups": [{"monster": monster, "count": count}],
        "activity": table.pick(book["activities"]),
    }


def _row(total: int) -> Reaction:
    return next(row for highest, row in REACTIONS if clamp(total, 2, 12) <= highest)


def reaction(table: Table, monster: Monster | None = None) -> Reaction:
    """2D6 for the mood, and again for the attitude."""
    shift = monster.get("reaction", 0) if monster else 0
    first, second = table.roll(2, "mood"), table.roll(2, "attitude")
    result: Reaction = {
        "mood": _row(first["total"] + shift)["mood"],
        "attitude": _row(second["total"] + shift)["attitude"],
    }
    table.tell(
        {
            "kind": "reaction",
            "name": monster["name"] if monster else None,
            "rolls": [first, second],
            "shift": shift,
            "mood": result["mood"],
            "attitude": result["attitude"],
        }
    )
    return result
