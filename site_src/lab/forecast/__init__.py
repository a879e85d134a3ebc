"""Forecasts a fight by playing it many times, through the rules that run the table."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from rules.common.records import find, in_order
from rules.dice.table import Table
from site_src.lab.forecast.engine import MARGIN, batches

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Record, Report


def forecast(
    game: str,
    party: Sequence[Record],
    foes: Mapping[str, int] | Sequence[Record],
    *,
    book: Record | None = None,
    margin: float = MARGIN,
    seed: int | None = None,
) -> Report:
    """The chances of a party against foes, each within `margin` at 95% confidence.

    `game` is "adventurous" or "reavers". `party` holds characters, from `roll_party` or from an
    export. `foes` counts the book's monsters by name, as in `{"Goblin": 6}`, or is a list of groups,
    as in `[{"monster": {"name": "Thug", "hd": 1}, "count": 2}]`. Nothing given is changed.
    Raises a `ValueError` for a fight that cannot be forecast.
    """
    book = book or house_book(game)
    if isinstance(foes, Mapping):
        foes = [{"monster": _monster(book, name), "count": count} for name, count in foes.items()]
    _check(game, "Character", party)
    _check(game, "Group", foes)
    *_, last = batches(game, state_of(game, party), book, foes, margin, seed)
    return last


def roll_party(
    game: str, size: int = 4, *, book: Record | None = None, seed: int | None = None
) -> list[Record]:
    """New characters, as the site rolls them."""
    book, state = book or house_book(game), state_of(game, [])
    roll = import_module(f"rules.{game}.characters").roll_characters
    table = Table(Random(seed).randrange)
    for _ in range(size):
        roll(state, book, table)
    return in_order(state["characters"])


def house_book(game: str, **options: bool) -> Record:
    """The house content, with the default options or with these changes to them."""
    # Only scripts come this way. The page sends the worker its own book.
    from site_src.bundler.content import games, house_sections

    if game not in games():
        raise ValueError(f"The game is one of {', '.join(games())}, not {game!r}.")
    defaults = import_module(f"rules.{game}.campaign").DEFAULT_OPTIONS
    if unknown := options.keys() - defaults.keys():
        raise ValueError(f"There is no option {min(unknown)!r}. There are {', '.join(defaults)}.")
    return house_sections(game) | {"options": defaults | options}


def state_of(game: str, party: Sequence[Record]) -> Record:
    """A campaign of these characters. They get new ids, so that one may be listed twice."""
    return {
        "party": import_module(f"rules.{game}.campaign").new_party(),
        "characters": {f"pc{at:04d}": pc | {"id": f"pc{at:04d}"} for at, pc in enumerate(party)},
        "fight": None,
        "foes": {},
        "encounters": {},
    }


def _check(game: str, shape: str, given: Sequence[Record]) -> None:
    # Imported here, since the worker has no pydantic. What the page sends is checked already.
    from pydantic import ValidationError

    from site_src.bundler.schema import adapter

    for number, record in enumerate(given, 1):
        try:
            adapter(game, shape).validate_python(record)
        except ValidationError as error:
            fault = error.errors()[0]
            place = ", ".join([f"{shape} {number}", *map(str, fault["loc"])])
            raise ValueError(f"{place}: {fault['msg']}.") from None


def _monster(book: Record, name: str) -> Record:
    monster: Record | None = find(book["monsters"], name)
    if monster is None:
        raise ValueError(f"The book has no monster called {name!r}.")
    return monster
