"""Rates each house monster's threat with the forecast: `python -m site_src.ratings`."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from site_src.bundler.paths import CONTENT
from site_src.lab.forecast import house_book, roll_party, state_of
from site_src.lab.forecast.engine import trial_of

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Record

LADDERS = {
    "adventurous": ((4, 14), (4, 10), (4, 7), (4, 5), (4, 3), (4, 2), (3, 1), (4, 1), (6, 1)),
    "reavers": ((4, 8), (4, 6), (4, 5), (4, 3), (4, 2), (4, 1), (6, 1), (16, 1), (60, 1)),
}
"""New characters against monsters of one kind, with the odds ever more on the party's side."""

_PARTIES = 60
_FIGHTS_EACH = 5


def threat(game: str, monster: Record) -> int:
    """1, and 1 more for each rung of the ladder on which it usually wins."""
    return 1 + bisect_left(LADDERS[game], True, key=lambda rung: _party_wins(game, monster, *rung))


def with_threats(text: str, threats: Mapping[str, int]) -> str:
    """A pack's TOML with each monster's `threat` under its name, and nothing else changed."""
    head, *entries = re.split(r"(?m)^(?=\[\[)", text)
    for place, entry in enumerate(entries):
        if entry.startswith("[[monsters]]"):
            rating = threats[tomllib.loads(entry)["monsters"][0]["name"]]
            unrated = re.sub(r"(?m)^threat = .*\n", "", entry)
            entries[place] = re.sub(r"(?m)^name = .*\n", rf"\g<0>threat = {rating}\n", unrated)
    return head + "".join(entries)


def main() -> None:
    for game in LADDERS:
        threats = {each["name"]: threat(game, each) for each in _book(game)["monsters"]}
        path = CONTENT / game / "monsters.toml"
        path.write_text(with_threats(path.read_text("utf-8"), threats), "utf-8", newline="\n")
        for rating in sorted(set(threats.values())):
            print(
                game, f"{rating}:", ", ".join(name for name in threats if threats[name] == rating)
            )


def _party_wins(game: str, monster: Record, size: int, count: int) -> bool:
    groups, random, victories = [{"monster": monster, "count": count}], Random(0), 0
    for state in _parties(game, size):
        trial = trial_of(game)(state, _book(game), groups, random)
        victories += sum(trial.play().victory for _ in range(_FIGHTS_EACH))
    return victories * 2 > _PARTIES * _FIGHTS_EACH


@cache
def _parties(game: str, size: int) -> list[Record]:
    book = _book(game)
    return [state_of(game, roll_party(game, size, book=book, seed=at)) for at in range(_PARTIES)]


_book = cache(house_book)

if __name__ == "__main__":
    main()
