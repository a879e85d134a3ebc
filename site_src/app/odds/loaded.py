"""Plays a game's real rules on a chosen result, so that its odds need no second copy of them."""

from rules.dice.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.dice.shapes import Answer


class LoadedTable(Table):
    """Gives every test the same answer. `dice` is how many the last one asked for."""

    dice = 0

    def load(self, answer: Answer) -> None:
        self._answer = answer
        self.events = []

    def test(
        self,
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None = None,
        called: bool = False,
    ) -> Answer:
        self.dice = count
        return self._answer
