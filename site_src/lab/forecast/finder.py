"""Searching for encounters of a chosen danger. Only the forecast judges them."""

from collections.abc import Generator, Iterator, Sequence
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from rules.common.checks import MAX_FOES, RuleError
from rules.common.records import find
from site_src.lab.forecast.engine import BATCH_SECONDS, trial_of
from site_src.lab.forecast.tally import DANGERS, Tally

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Found, Offer, Record

    type Lineup = tuple[tuple[int, int], ...]
    """Each group's place among the monsters, and its count."""
    type Search[Result] = Generator[None, None, Result]
    """Work that pauses often, so that the worker can report and be cancelled."""

WANTED = 3
_BUDGET = 5000
"""Fights, after which no new line-up is tried."""
_MOST_FIGHTS = 300
_FEWEST_FIGHTS = 100
_LEAST_COST = 0.1
"""An easy fight should still cost this share of the party's HP."""


def encounters(
    game: str,
    state: Record,
    book: Record,
    danger: str,
    place: str = "",
    monster: str = "",
    seed: int | None = None,
) -> Iterator[Found]:
    """The encounters found so far, again and again, until there are three or no more are likely."""
    finder = _Finder(game, state, book, danger, place, monster, Random(seed))
    due, shown = perf_counter() + BATCH_SECONDS, 0
    for _ in finder.search():
        if len(finder.offers) > shown or perf_counter() >= due:
            yield {"offers": finder.offers.copy(), "tried": len(finder.verdicts), "note": ""}
            due, shown = perf_counter() + BATCH_SECONDS, len(finder.offers)
    yield {"offers": finder.offers, "tried": len(finder.verdicts), "note": finder.shortfall()}


class _Finder:
    def __init__(
        self,
        game: str,
        state: Record,
        book: Record,
        danger: str,
        place: str,
        monster: str,
        random: Random,
    ) -> None:
        if danger not in DANGERS:
            raise RuleError(f"The danger is one of {', '.join(DANGERS)}.")
        self.trial, self.state, self.book, self.random = trial_of(game), state, book, random
        self.wanted = DANGERS.index(danger)
        self.named = find(book["monsters"], monster) if monster else None
        if monster and not self.named:
            raise RuleError(f"There is no monster called {monster}.")
        places = [place] if place else self.named.get("places", []) if self.named else []
        self.monsters: list[Record] = [
            each for each in book["monsters"] if each is not self.named and _lives_in(each, places)
        ]
        random.shuffle(self.monsters)
        if self.named:
            self.monsters.insert(0, self.named)
        if not self.monsters:
            raise RuleError(f"No monster is met in {place}." if place else "There are no monsters.")
        self.size = len(self.trial(state, book, self._groups(((0, 1),)), random).party)
        self.offers: list[Offer] = []
        self.offered: list[Lineup] = []
        self.verdicts: dict[Lineup, float] = {}
        self.confirmed: dict[Lineup, Tally] = {}
        self.fights = 0

    def search(self) -> Search[None]:
        for attempt in self._attempts():
            if len(self.offers) == WANTED or self.fights > _BUDGET:
                return
            lineup = yield from attempt
            if lineup and lineup not in self.offered:
                self.offered.append(lineup)
                forecast = self.confirmed[lineup].forecast()
                self.offers.append({"groups": self._groups(lineup), "forecast": forecast})
                yield

    def shortfall(self) -> str:
        """Why there are fewer than three, if there are."""
        if len(self.offers) == WANTED:
            return ""
        word = DANGERS[self.wanted].lower()
        if self.offers:
            return f"No other {word} fight turned up. Try again, or widen the choice."
        if all(verdict > 0 for verdict in self.verdicts.values()):
            who = f"one {self.named['name']}" if self.named else "one monster of any kind here"
            return f"Even {who} is more than {'an' if word == 'easy' else 'a'} {word} fight for this party."
        return f"No {word} fight turned up for this party. Try another danger, place or monster."

    def _attempts(self) -> Iterator[Search[Lineup | None]]:
        """Natural numbers of one kind come first, then mixed bands, and then hordes."""
        everyone = range(len(self.monsters))
        if self.named:
            yield self._alone(0, 8)
            for other in everyone[1:]:
                if self.verdicts[((0, 1),)] <= 0:
                    yield self._mixed(0, other, 2)
            # A monster with no neighbours can still come in other numbers.
            for lineup in self.offered[:1]:
                for change in (1, -1, 2, -2):
                    yield self._exactly((*lineup[:-1], (lineup[-1][0], lineup[-1][1] + change)))
            return
        for stretch in (1, 4):
            for lead in everyone:
                if not self._is_offered(lead):
                    yield self._led_by(lead, stretch)
        for lead in everyone:
            for other in everyone[:lead]:
                yield self._mixed(lead, other, 2)

    def _led_by(self, lead: int, stretch: int) -> Search[Lineup | None]:
        if self._outclasses(lead):
            return None
        alone = yield from self._alone(lead, stretch)
        if alone:
            return alone
        threat = self.monsters[lead].get("threat", 10)
        places = self.monsters[lead].get("places", [])
        lesser = [
            at
            for at, each in enumerate(self.monsters)
            if at != lead and each.get("threat", 0) <= threat and _lives_in(each, places)
        ]
        if not lesser:
            return None
        return (yield from self._mixed(lead, self.random.choice(lesser), stretch))

    def _alone(self, lead: int, stretch: int) -> Search[Lineup | None]:
        if (yield from self._judge(((lead, 1),), glance=True)) > 0:
            return None
        return (yield from self._bisect((), lead, self._most(lead, stretch)))

    def _mixed(self, lead: int, other: int, stretch: int) -> Search[Lineup | None]:
        """Fewer of the lead than would be enough, and some of another kind to make it up."""
        too_few = [
            lineup[0][1]
            for lineup, verdict in self.verdicts.items()
            if len(lineup) == 1 and lineup[0][0] == lead and verdict < 0
        ]
        if self._outclasses(other) or self.verdicts.get(((lead, 1),), 0) > 0:
            return None
        most = max(too_few, default=1)
        count = self.random.randint((most + 1) // 2, most)
        return (yield from self._bisect(((lead, count),), other, self._most(other, stretch)))

    def _exactly(self, lineup: Lineup) -> Search[Lineup | None]:
        if lineup[-1][1] > 0 and sum(count for _, count in lineup) <= MAX_FOES:
            yield from self._judge(lineup)
        return lineup if lineup in self.confirmed else None

    def _bisect(self, base: Lineup, kind: int, most: int) -> Search[Lineup | None]:
        low, high = 1, min(most, MAX_FOES - sum(count for _, count in base))
        slight = None
        while low <= high:
            count = (low + high + 1) // 2
            lineup = (*base, (kind, count))
            verdict = yield from self._judge(lineup)
            if verdict == 0:
                return lineup
            if verdict > 0:
                high = count - 1
            else:
                low, slight = count + 1, lineup if lineup in self.confirmed else slight
        # An easy fight that costs next to nothing is better than none, if one more is too many.
        return slight if self.named or low <= most else None

    def _judge(self, lineup: Lineup, glance: bool = False) -> Search[float]:
        """Below 0 if it is too easy and above if too hard. At 0 the danger is sure, at 95%.

        A `glance` only asks whether it is clearly too hard.
        """
        if lineup in self.verdicts and self.verdicts[lineup] != -0.5:
            return self.verdicts[lineup]
        tally = Tally(self.trial(self.state, self.book, self._groups(lineup), self.random))
        verdict = None
        while verdict is None:
            for _ in range(5):
                tally.play()
                yield
            verdict = self._verdict(tally)
            if glance and verdict is None and tally.fights >= 10:
                verdict = -0.5
        self.fights += tally.fights
        if tally.dangers() == (self.wanted, self.wanted) and tally.fights >= _FEWEST_FIGHTS:
            self.confirmed[lineup] = tally
        self.verdicts[lineup] = verdict
        return verdict

    def _verdict(self, tally: Tally) -> float | None:
        least, most = tally.dangers()
        if least == most == self.wanted:
            if tally.fights < _FEWEST_FIGHTS:
                return None
            cost = sum(tally.hp_lost()) / tally.fights / tally.party_hp
            return -1 if self.wanted == 0 and cost < _LEAST_COST else 0
        off = tally.danger() - self.wanted
        # A wrong guess at a refusal costs only a candidate, so it needs less proof.
        if least > self.wanted or most < self.wanted or (off and tally.fights >= 30):
            return off
        if tally.fights >= _MOST_FIGHTS:
            return 1 if most > self.wanted else -1
        return None

    def _outclasses(self, kind: int) -> bool:
        """Whether a lesser monster has already proved too much, all by itself."""
        threat = self.monsters[kind].get("threat", 0)
        return any(
            verdict > 1 and self.monsters[lineup[0][0]].get("threat", 10) < threat
            for lineup, verdict in self.verdicts.items()
            if len(lineup) == 1 and lineup[0][1] == 1
        )

    def _is_offered(self, kind: int) -> bool:
        return any(lineup[0][0] == kind for lineup in self.offered)

    def _most(self, kind: int, stretch: int) -> int:
        """Usual numbers are for a party of four."""
        usual = self.trial.usual_number(self.monsters[kind])
        return max(1, usual * stretch * max(self.size, 4) * 3 // 8)

    def _groups(self, lineup: Lineup) -> list[Record]:
        return [{"monster": self.monsters[kind], "count": count} for kind, count in lineup]


def _lives_in(monster: Record, places: Sequence[str]) -> bool:
    """A monster that names no place is met anywhere."""
    own = {place.lower() for place in monster.get("places", ())}
    return not (places and own) or any(place.lower() in own for place in places)
