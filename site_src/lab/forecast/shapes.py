"""What a forecast reports. For type checking only."""

from typing import Any, TypedDict

type Record = dict[str, Any]
"""A state, book, character, monster or group, in the shape of whichever game is in play."""


class Risk(TypedDict):
    name: str
    down: float
    """The chance of reaching 0 HP."""
    death: float
    hp: int
    """Their HP at the start."""
    hp_lost: float


class Spread(TypedDict):
    mean: float
    low: int
    high: int
    """At least eight fights in ten are from `low` to `high`."""
    first: int
    step: int
    chances: list[float]
    """Of each run of `step` values, counting up from `first`."""


class Forecast(TypedDict):
    fights: int
    margin: float
    """The widest 95% error of any chance here."""
    danger: str
    victory: float
    clean_victory: float
    called_off: float
    death: float
    """The chance of any death or, among reavers, of any fall."""
    wipe: float
    """The chance that nobody is left standing."""
    party: list[Risk]
    rounds: Spread
    hp_lost: Spread


class Notes(TypedDict):
    policy: list[str]
    left_out: list[str]


class Report(Forecast, Notes):
    pass


class Offer(TypedDict):
    groups: list[Record]
    forecast: Forecast


class Found(TypedDict):
    offers: list[Offer]
    tried: int
    note: str
    """At the end of a search, why there are fewer than three."""
