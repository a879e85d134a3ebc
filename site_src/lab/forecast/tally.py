"""Counting how fights end, and how far the counts can be trusted."""

from collections import Counter
from itertools import accumulate
from math import ceil, sqrt
from operator import add
from typing import TYPE_CHECKING

from site_src.lab.forecast.trial import Trial

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Forecast, Spread

DANGERS = ("Easy", "Fair", "Hard", "Deadly", "Hopeless")
DEFEAT_LIMITS = (0.05, 0.12, 0.3, 0.75)
"""The chances of not winning at which a fight stops being easy, fair, hard and deadly."""

_Z = 1.959964
_COLUMNS = 20


def interval(hits: int, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval, which does not shrink to nothing at a chance of 0 or 1."""
    centre = hits + _Z * _Z / 2
    reach = _Z * sqrt(hits * (fights - hits) / fights + _Z * _Z / 4)
    return (centre - reach) / (fights + _Z * _Z), (centre + reach) / (fights + _Z * _Z)


class Tally:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.fights = self.victories = self.clean = self.called_off = self.deaths = self.wipes = 0
        self.down = {pc["id"]: 0 for pc in trial.party}
        self.dead = self.down.copy()
        self.hp_left = [0] * len(trial.party)
        self.hp_lost: Counter[int] = Counter()
        self.rounds: Counter[int] = Counter()
        self.party_hp: int = sum(pc["hp"] for pc in trial.party)

    def play(self) -> None:
        victory, wipe, rounds, hp, down, dead = self.trial.play()
        self.fights += 1
        self.victories += victory
        self.clean += victory and not dead
        self.called_off += not (victory or wipe)
        self.deaths += bool(dead)
        self.wipes += wipe
        self.rounds[rounds] += 1
        self.hp_left = list(map(add, self.hp_left, hp, strict=True))
        self.hp_lost[max(0, self.party_hp - sum(hp))] += 1
        for who in down:
            self.down[who] += 1
        for who in dead:
            self.dead[who] += 1

    def margin(self) -> float:
        """How far the least certain of the chances may be from the truth."""
        counts = {self.victories, self.clean, self.called_off, self.deaths, self.wipes}
        return max(
            abs(end - hits / self.fights)
            for hits in counts.union(self.down.values(), self.dead.values())
            for end in interval(hits, self.fights)
        )

    def danger(self) -> int:
        """A place in `DANGERS`."""
        return self._danger(self.deaths / self.fights, 1 - self.victories / self.fights)

    def dangers(self) -> tuple[int, int]:
        """The least and the greatest danger that the counts so far allow."""
        deaths = interval(self.deaths, self.fights)
        defeats = interval(self.fights - self.victories, self.fights)
        return self._danger(deaths[0], defeats[0]), self._danger(deaths[1], defeats[1])

    def mean_hp_lost(self) -> float:
        return _mean(self.hp_lost)

    def forecast(self) -> Forecast:
        fights = self.fights
        return {
            "fights": fights,
            "margin": self.margin(),
            "danger": DANGERS[self.danger()],
            "victory": self.victories / fights,
            "clean_victory": self.clean / fights,
            "called_off": self.called_off / fights,
            "death": self.deaths / fights,
            "wipe": self.wipes / fights,
            "party": [
                {
                    "name": pc["name"],
                    "down": self.down[pc["id"]] / fights,
                    "death": self.dead[pc["id"]] / fights,
                    "hp": pc["hp"],
                    "hp_lost": max(0, pc["hp"] - left / fights),
                }
                for pc, left in zip(self.trial.party, self.hp_left, strict=True)
            ],
            "rounds": _spread(self.rounds, 1),
            "hp_lost": _spread(self.hp_lost, 0),
        }

    def _danger(self, death: float, defeat: float) -> int:
        by_death = sum(death >= limit for limit in self.trial.DEATH_LIMITS)
        return max(by_death, sum(defeat >= limit for limit in DEFEAT_LIMITS))


def _mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / counts.total()


def _spread(counts: Counter[int], first: int) -> Spread:
    fights, values = counts.total(), sorted(counts)
    running = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    low, high, last = (
        next(value for value, seen in running if seen >= share * fights)
        for share in (0.1, 0.9, 0.998)
    )
    first = min(first, values[0])
    step = ceil((last - first + 1) / _COLUMNS)
    columns = [0] * max(6, (last - first) // step + 1)
    for value in values:
        if value <= last:
            columns[(value - first) // step] += counts[value]
    return {
        "mean": _mean(counts),
        "low": low,
        "high": high,
        "first": first,
        "step": step,
        "chances": [round(count / fights, 4) for count in columns],
    }
