"""Shapes that every game builds on. For type checking and the schema only."""

from typing import Annotated, Literal, NotRequired, TypedDict

from annotated_types import Interval, Len, MaxLen
from pydantic import StringConstraints

Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,24}$")]
Name = Annotated[str, Len(1, 100)]
Line = Annotated[str, MaxLen(1000)]
Notes = Annotated[str, MaxLen(20_000)]
Amount = Annotated[int, Interval(ge=0, le=999)]


class Entry(TypedDict):
    """Anything that a pack lists by name."""

    name: Name
    source: NotRequired[Name]
    """The pack that it came from. Filled in when packs are merged."""


class Row(TypedDict):
    min: Annotated[int, Interval(ge=0, le=100_000)]
    max: Annotated[int, Interval(ge=0, le=100_000)]
    text: Line


class RandomTable(Entry):
    dice: NotRequired[Annotated[str, Len(1, 40)]]
    """What to roll, such as 2D6 or D66. Without it, each number in the rows is equally likely."""
    rows: Annotated[list[Row], Len(1, 1000)]


class BasePack(TypedDict):
    """A game's pack adds `game` and its own sections, each of them optional."""

    format: NotRequired[Literal[1]]
    name: Name
    author: NotRequired[Line]
    licence: NotRequired[Line]
    replace: NotRequired[list[Name]]
    """Sections that this pack replaces whole. To the others it adds."""
    names: NotRequired[Annotated[list[Name], Len(1, 5000)]]
    tables: NotRequired[Annotated[list[RandomTable], MaxLen(1000)]]


class BaseMonster(Entry):
    description: NotRequired[Line]
    places: NotRequired[Annotated[list[Name], MaxLen(30)]]
    """Where it is met."""
    threat: NotRequired[Annotated[int, Interval(ge=1, le=10)]]
    """From 1 to 10, as measured by the forecast."""


class Combatant(TypedDict):
    id: Id
    name: Name
    hp: Amount
    max_hp: Amount


class BaseCharacter(Combatant):
    notes: Notes
    dead: bool
    away: bool
    """Sitting out: not in the party's rolls, rests or fights."""
    paper: bool
    """Known by name alone. The player keeps the sheet and calls out results."""


class Turns(TypedDict):
    round: Annotated[int, Interval(ge=0, le=1_000_000)]
    order: list[Id]
    turn: Annotated[int, Interval(ge=0, le=10_000)]
    """A place in `order`. Past its end, the round is over."""


class BaseGroup(TypedDict):
    """A game's group adds `monster`, a copy of the entry, and optional keys of its own."""

    count: Annotated[int, Interval(ge=1, le=200)]


class BaseEncounter(TypedDict):
    """A game's encounter adds `groups`."""

    id: Id
    name: Name
    notes: Notes
