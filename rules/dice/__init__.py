"""Dice notation, rolling, and the table that rules ask."""

from random import randrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from rules.dice.rolling import Roll


def roll(
    text: str, *, faces: Iterable[int] | None = None, below: Callable[[int], int] = randrange
) -> Roll:
    """Rolls typed dice, or raises `rules.dice.errors.DiceError`, which is a `ValueError`.

    `faces` are real dice, taken in order as they are needed. Without them, `below(n)` supplies a
    random number from 0 to n - 1.
    """
    # The page imports this package as it starts, and needs the parser only on one screen.
    from rules.dice.parser import parse
    from rules.dice.rolling import Roll

    return Roll(parse(text), faces, below)
