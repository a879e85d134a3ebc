"""Lays exact odds out on one axis, ready to draw, so that the page does no arithmetic."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate, count
from math import gcd, sqrt

from rules.dice.errors import DiceError
from site_src.lab.exact.shapes import Comparison, Measure, Refusal, Series
from site_src.lab.exact.totals import Odds, exact_odds

MOST_COLUMNS = 100
_PLAIN_COLUMNS = 40
_UNSEEN_TAIL = 2_000  # A long chart leaves out ends that hold less than one roll in this many.
_MEASURES: tuple[Measure, ...] = ("exactly", "least", "most")


def compare(expressions: list[str], target: int | None = None) -> Comparison:
    """Blank expressions are passed over. The target defaults to the first one's median."""
    curves: list[_Curve] = []
    refusals: list[Refusal] = []
    for place, text in enumerate(expressions):
        if not text.strip():
            continue
        match _solved(text):
            case Odds() as odds:
                curves.append(_Curve(place, text, odds))
            case error:
                refusals.append(
                    Refusal(
                        place=place,
                        text=text,
                        message=str(error),
                        start=error.start,
                        end=error.end,
                        fixes=error.fixes,
                    )
                )
    # Success and failure are not totals, so tests stay off the axis.
    drawn = [curve for curve in curves if not curve.odds.is_test]
    totals = sorted({total for curve in drawn for total in curve.totals})
    if target is None:
        target = drawn[0].median() if drawn else 0
    columns = _columns(drawn, totals)
    return Comparison(
        series=[curve.series(columns, target) for curve in curves],
        refusals=refusals,
        columns=columns,
        target=target,
        lower=max((total for total in totals if total < target), default=target),
        higher=min((total for total in totals if total > target), default=target),
    )


@lru_cache(maxsize=8)
def _solved(text: str) -> Odds | DiceError:
    """Remembered, refusals too, since every move of the target asks for the same dice again."""
    try:
        return exact_odds(text)
    except DiceError as error:
        return error.with_traceback(None)


class _Curve:
    def __init__(self, place: int, text: str, odds: Odds) -> None:
        self.place = place
        self.text = text
        self.odds = odds
        self.totals = list(self.odds.weights)
        self.running = [0, *accumulate(self.odds.weights.values())]
        self.ways = self.running[-1]

    def median(self) -> int:
        return self.totals[bisect_right(self.running, self.ways // 2) - 1]

    def visible(self) -> tuple[int, int]:
        tail = self.ways // _UNSEEN_TAIL if len(self.totals) > _PLAIN_COLUMNS else 0
        first = bisect_right(self.running, tail) - 1
        last = bisect_left(self.running, self.ways - tail) - 1
        return self.totals[first], self.totals[last]

    def chance(self, measure: Measure, low: int, high: int) -> float:
        under = 0 if measure == "most" else self.running[bisect_left(self.totals, low)]
        up_to = self.ways if measure == "least" else self.running[bisect_right(self.totals, high)]
        ways = up_to - under
        if ways in (0, self.ways):
            return ways / self.ways
        # Rounding must not make anything look certain or impossible.
        return min(max(ways / self.ways, 1e-30), 1 - 1e-12)

    def series(self, columns: list[tuple[int, int]], target: int) -> Series:
        weights = self.odds.weights.items()
        first = sum(total * weight for total, weight in weights)
        second = sum(total * total * weight for total, weight in weights)
        return Series(
            place=self.place,
            text=self.text,
            is_test=self.odds.is_test,
            mean=self.chance("exactly", 1, 1) if self.odds.is_test else first / self.ways,
            deviation=sqrt((second * self.ways - first * first) / self.ways**2),
            lowest=self.totals[0],
            highest=self.totals[-1],
            cutoffs=list(self.odds.cutoffs),
            columns={m: [self.chance(m, *column) for column in columns] for m in _MEASURES},
            at_target={m: self.chance(m, target, target) for m in _MEASURES},
        )


def _columns(curves: list[_Curve], totals: list[int]) -> list[tuple[int, int]]:
    """A column for each total, with gaps where none is possible, or else for each round range."""
    if not curves:
        return []
    ends = [end for curve in curves for end in curve.visible()]
    low, high = min(ends), max(ends)
    step = gcd(*(total - low for total in totals)) or 1
    if (high - low) // step < MOST_COLUMNS:
        return [(total, total) for total in range(low, high + 1, step)]
    widths = (step * size * 10**power for power in count() for size in (1, 2, 5))
    width = next(width for width in widths if (high - low) // width < MOST_COLUMNS * 2 // 3)
    # Ranges such as 1-10 and 11-20 split a die evenly.
    starts = range((low - 1) // width * width + 1, high + 1, width)
    return [(start, start + width - 1) for start in starts]
