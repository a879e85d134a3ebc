"""Playing a fight until its chances are known well enough."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from site_src.lab.forecast.tally import Tally
from site_src.lab.forecast.trial import Trial

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Record, Report

MARGIN = 0.02
_CHECK_EVERY = 10
_FIRST_BATCH_SECONDS = 0.05
BATCH_SECONDS = 0.25


def trial_of(game: str) -> type[Trial]:
    found: type[Trial] = import_module(f"{__package__}.{game}").Fight
    return found


def batches(
    game: str,
    state: Record,
    book: Record,
    groups: Sequence[Record] | None = None,
    margin: float = MARGIN,
    seed: int | None = None,
) -> Iterator[Report]:
    """Ever sharper forecasts of these groups or, with none, of the fight under way.

    The clock only decides when to report, so the last one depends on the seed alone.
    """
    if not 0.001 <= margin < 1:
        raise ValueError("The margin is a chance of at least 0.001, such as 0.02 for ±2 points.")
    trial = trial_of(game)(state, book, groups, Random(seed))
    tally = Tally(trial)
    due = perf_counter() + _FIRST_BATCH_SECONDS
    sharp = False
    while not sharp:
        tally.play()
        sharp = tally.fights % _CHECK_EVERY == 0 and tally.margin() <= margin
        if sharp or perf_counter() >= due:
            yield {**tally.forecast(), "policy": trial.POLICY, "left_out": trial.left_out}
            due = perf_counter() + BATCH_SECONDS
