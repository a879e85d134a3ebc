"""What the games' forecasts share: a silent table, and a fight that can be played afresh."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rules.common.checks import MAX_FOES, RuleError
from rules.dice.table import Table

if TYPE_CHECKING:
    from rules.dice.shapes import Answer, Event, Sum
    from site_src.lab.forecast.shapes import Record

MAX_ROUNDS = 50
MAX_PARTY = 100


@cache
def _every_roll(count: int) -> list[Answer]:
    return [{"faces": faces} for faces in product(range(1, 7), repeat=count)]


@cache
def _every_sum(count: int) -> list[Sum]:
    return [{"total": sum(faces)} for faces in product(range(1, 7), repeat=count)]


class SilentTable(Table):
    """Keeps no events, and draws a whole handful of dice with one random number."""

    def __init__(self, random: Random) -> None:
        super().__init__(lambda sides: int(self.random() * sides))
        self.random = random.random

    def tell(self, event: Event) -> None:
        pass

    def new_id(self) -> str:
        # Sorts after the ids of a fight under way, and is never one of them.
        self._ids += 1
        return f"~{self._ids:09d}"

    def roll(self, count: int, why: str, who: str = "") -> Sum:
        sums = _every_sum(count)
        return sums[int(self.random() * len(sums))]

    def test(
        self,
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None = None,
        called: bool = False,
    ) -> Answer:
        rolls = _every_roll(count)
        return rolls[int(self.random() * len(rolls))]


class Ending(NamedTuple):
    """How one fight went. `hp` follows the order of the party, and the sets hold ids."""

    victory: bool
    wipe: bool
    rounds: int
    hp: list[int]
    down: Collection[str]
    dead: Collection[str]


class Trial(ABC):
    """A party and its foes. With `groups` it is a new fight, and without, the one under way."""

    POLICY: ClassVar[list[str]]
    DEATH_LIMITS: ClassVar[tuple[float, float, float]]
    """The chances of a death at which a fight stops being easy, fair and hard."""
    EDGE: ClassVar[Record]
    """What to add to a group so that the party starts with the upper hand."""

    party: list[Record]
    left_out: list[str]

    @abstractmethod
    def __init__(
        self, state: Record, book: Record, groups: Sequence[Record] | None, random: Random
    ) -> None: ...

    @abstractmethod
    def play(self) -> Ending: ...

    @staticmethod
    @abstractmethod
    def usual_number(monster: Record) -> int:
        """The most of this monster that are normally met at once."""


def working_copy(state: Record, groups: Sequence[Record] | None) -> Any:
    """The part of a campaign that a forecast plays on, or a refusal."""
    party = {who: pc for who, pc in state["characters"].items() if not (pc["dead"] or pc["away"])}
    foes = len(state["foes"]) if groups is None else sum(group["count"] for group in groups)
    if len(party) > MAX_PARTY or foes > MAX_FOES:
        raise RuleError(
            f"That is too big to forecast: {len(party)} against {foes}. "
            f"The limit is {MAX_PARTY} characters against {MAX_FOES} foes."
        )
    if not foes:
        raise RuleError("There are no foes to forecast a fight against.")
    under_way = groups is None
    return interned(
        {
            "party": state["party"],
            "characters": party,
            "fight": state["fight"] if under_way else None,
            "foes": state["foes"] if under_way else {},
            "encounters": {},
        }
    )


def interned(data: Any) -> Any:
    """A deep copy whose words are the very ones in the rules' code, which compare faster."""
    match data:
        case dict():
            return {sys.intern(key): interned(value) for key, value in data.items()}
        case list():
            return [interned(value) for value in data]
        case str():
            return sys.intern(data)
    return data


def copier[Data](data: Data, fixed: Collection[str]) -> Callable[[], Data]:
    """Makes deep copies quickly. They share what is under the `fixed` keys, which no fight changes."""
    whole: Any = data
    nested = [
        (key, copier(value, fixed))
        for key, value in (whole.items() if isinstance(whole, dict) else enumerate(whole))
        if isinstance(value, dict | list) and key not in fixed
    ]
    shallow: Callable[[], Any] = whole.copy

    def deep() -> Any:
        made = shallow()
        for key, copy in nested:
            made[key] = copy()
        return made

    return deep if nested else shallow


def listed(label: str, names: Sequence[str]) -> list[str]:
    """A line about what was left out, if anything was."""
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - 8} more" if len(distinct) > 8 else ""
    return [f"{label}: {', '.join(distinct[:8])}{more}."] if distinct else []
