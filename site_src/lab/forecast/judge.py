"""Playing a line-up just long enough to tell whether it has the danger that is wanted."""

from collections.abc import Generator
from enum import IntEnum

from site_src.lab.forecast.tally import Tally

_FEWEST_TO_GUESS = 30
_FEWEST_TO_CONFIRM = 100
_MOST = 300
_LEAST_COST = 0.1


class Verdict(IntEnum):
    TOO_EASY = -2
    SLIGHT = -1
    """Easy as wanted, but it hardly scratches the party."""
    RIGHT = 0
    TOO_HARD = 1
    FAR_TOO_HARD = 2


def judged(tally: Tally, wanted: int, guess: bool = True) -> Generator[None, None, Verdict]:
    """Pauses after each fight. `RIGHT` and `SLIGHT` hold at both ends of the 95% intervals.

    A wrong refusal only costs a candidate, so one may be a `guess`.
    """
    while True:
        for _ in range(5):
            tally.play()
            yield
        least, most = tally.dangers()
        off = tally.danger() - wanted
        if least == most == wanted:
            if tally.fights >= _FEWEST_TO_CONFIRM:
                slight = not wanted and tally.mean_hp_lost() < _LEAST_COST * tally.party_hp
                return Verdict.SLIGHT if slight else Verdict.RIGHT
        elif least > wanted + 1:
            return Verdict.FAR_TOO_HARD
        elif not least <= wanted <= most or (off and guess and tally.fights >= _FEWEST_TO_GUESS):
            return Verdict.TOO_HARD if off > 0 else Verdict.TOO_EASY
        elif tally.fights >= _MOST:
            return Verdict.TOO_HARD if most > wanted else Verdict.TOO_EASY
