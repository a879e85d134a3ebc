"""What the odds screen is sent. Chances run from 0 to 1."""

from typing import Literal, TypedDict

type Measure = Literal["exactly", "least", "most"]


class Cutoff(TypedDict):
    """Each of these dice stops after `explosions`."""

    dice: str
    explosions: int


class Series(TypedDict):
    place: int
    """Which of the expressions this is."""
    text: str
    is_test: bool
    mean: float
    """For a test, the chance of success."""
    deviation: float
    lowest: int
    highest: int
    cutoffs: list[Cutoff]
    columns: dict[Measure, list[float]]
    at_target: dict[Measure, float]


class Refusal(TypedDict):
    place: int
    text: str
    message: str
    start: int
    end: int
    fixes: list[tuple[str, str]]


class Comparison(TypedDict):
    series: list[Series]
    refusals: list[Refusal]
    columns: list[tuple[int, int]]
    """The lowest and the highest total in each column of the chart."""
    target: int
    lower: int
    higher: int
    """The possible totals on each side of the target, or the target where there is none."""
