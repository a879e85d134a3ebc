"""Rules never roll and never prompt: they ask a table, and tell it what happened.

`why` names a question ("attack", "morale"), `who` is the id of the character or foe that it
concerns, and `about` holds whatever else a player or a policy needs in order to answer.
"""

from random import randrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from rules.dice.shapes import Answer, Event, Sum

    Entry = TypeVar("Entry")


class Table:
    """Rolls every die itself, takes the first of any choice, and declines every offer."""

    def __init__(self, below: Callable[[int], int] = randrange) -> None:
        self.below = below
        self.events: list[Event] = []
        self._ids = 0

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def new_id(self) -> str:
        """An id that sorts after those made before it."""
        self._ids += 1
        return f"{self._ids:06d}"

    def faces(self, count: int, sides: int = 6) -> list[int]:
        """The tool's own dice, even at a table with real ones: for generators and bulk rolls."""
        below = self.below
        return [below(sides) + 1 for _ in range(count)]

    def pick(self, entries: Sequence[Entry]) -> Entry:
        return entries[self.faces(1, len(entries))[0] - 1]

    def roll(self, count: int, why: str, who: str = "") -> Sum:
        """The sum of some D6, with their faces where those are known."""
        faces = self.faces(count)
        return {"total": sum(faces), "faces": faces}

    def test(
        self,
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None = None,
        called: bool = False,
    ) -> Answer:
        """A game's core roll. `called` marks one that only a player with a paper sheet can make."""
        return {"faces": self.faces(count)}

    def choose(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str:
        """A decision that play must wait for."""
        return options[0]

    def offer(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str | None:
        """An optional reaction, which never pauses play.

        Taking one withdraws any earlier offer whose `about["spends"]` is the same.
        """
        return None
