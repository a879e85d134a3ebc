"""Counts work before it is done, so that a job which is too big is refused, not waited for."""

from collections.abc import Callable
from typing import Any

from icepool import Die, Outcome

from rules.dice.errors import DiceError

STEPS = 3_000_000
"""A step is one pair of outcomes combined. This many take a second or two in the worker."""

TOTALS = 20_000
_STEPS_PER_OUTCOME = 8
_STEPS_PER_DIE = 30
_BITS_PER_STEP = 1_500


class TooBigError(DiceError):
    """These dice can be rolled, but their exact odds would take too long."""


class Budget:
    def __init__(self, text: str) -> None:
        self._text = text
        self._left = STEPS

    def refusal(self) -> TooBigError:
        message = "That is too big to work out exactly. Try fewer dice, or dice with fewer sides."
        return TooBigError(message, 0, len(self._text))

    def foresee(self, steps: int) -> None:
        if steps > self._left:
            raise self.refusal()

    def spend(self, steps: int) -> None:
        self.foresee(steps)
        self._left -= steps

    def hold(self, outcomes: int) -> None:
        """Pays for building a die."""
        if outcomes > TOTALS:
            raise self.refusal()
        self.spend((outcomes + 10) * _STEPS_PER_OUTCOME)

    def combine[A: Outcome[Any], B: Outcome[Any], C: Outcome[Any]](
        self, left: Die[A], right: Die[B], rule: Callable[[A, B], C], effort: int = 1
    ) -> Die[C]:
        """Rolls both dice and applies the rule, which takes `effort` steps."""
        bits = left.denominator().bit_length() + right.denominator().bit_length()
        self.spend(len(left) * len(right) * (effort + bits // _BITS_PER_STEP))
        result = left.binary_operator(right, rule)
        self.hold(len(result))
        return result

    def mix[A: Outcome[Any], B: Outcome[Any]](
        self, die: Die[A], follow: Callable[[A], Die[B]]
    ) -> Die[B]:
        """Rolls the die, then the one that follows from its outcome."""
        self.spend(len(die) * _STEPS_PER_DIE)
        following = []
        for outcome in die:
            following.append(follow(outcome))
            self.spend(len(following[-1]) * _STEPS_PER_OUTCOME)
        result: Die[B] = Die(following, times=die.quantities())
        self.hold(len(result))
        return result

    def repeat(self, count: int, die: Die[int]) -> Die[int]:
        """The sum of several such dice."""
        outcomes = (len(die) - 1) * count * (count - 1) // 2
        self.foresee(outcomes * (len(die) + _STEPS_PER_OUTCOME))
        total = die if count else Die([0])
        for _ in range(count - 1):
            total = self.combine(total, die, int.__add__)
        return total
