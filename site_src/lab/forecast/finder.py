"""Searching for encounters of a chosen danger. Ratings only save time: the forecast decides."""

from collections.abc import Generator, Iterator, Sequence
from itertools import permutations
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from rules.common.checks import MAX_FOES, RuleError
from rules.common.records import find
from site_src.lab.forecast.engine import BATCH_SECONDS, trial_of
from site_src.lab.forecast.judge import Verdict, judged
from site_src.lab.forecast.tally import DANGERS, Tally

if TYPE_CHECKING:
    from site_src.lab.forecast.shapes import Found, Offer, Record

    type Lineup = tuple[tuple[int, int], ...]
    """Each group's place among the monsters, and its count."""
    type Work[Result] = Generator[None, None, Result]
    """Pauses often, so that the worker can report and be cancelled."""

WANTED = 3
_BUDGET = 3000
"""The fights after which a search starts on nothing new."""
_TOP_THREAT = 10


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
    if danger not in DANGERS:
        raise RuleError(f"The danger is one of {', '.join(DANGERS)}.")
    random = Random(seed)
    monsters = _candidates(book, place, monster, random)
    offers: list[Offer] = []
    due, shown, tried = perf_counter() + BATCH_SECONDS, 0, 0
    # When too little is easy enough on even terms, the party is given an edge.
    for terms in ({}, trial_of(game).EDGE):
        search = _Search(game, state, book, DANGERS.index(danger), monsters, terms, random)
        for _ in search.fill(offers, bool(monster)):
            if len(offers) > shown or perf_counter() >= due:
                yield {"offers": offers.copy(), "tried": tried + len(search.verdicts), "note": ""}
                due, shown = perf_counter() + BATCH_SECONDS, len(offers)
        tried += len(search.verdicts)
        if len(offers) == WANTED or max(search.verdicts.values()) <= Verdict.RIGHT:
            break
    outmatched = min(search.verdicts.values()) > Verdict.RIGHT
    note = _shortfall(
        len(offers), danger.lower(), monsters[0]["name"] if monster else "", outmatched
    )
    yield {"offers": offers, "tried": tried, "note": note}


def _candidates(book: Record, place: str, name: str, random: Random) -> list[Record]:
    """The monsters of the place in any order, or the named one and then its neighbours."""
    named = find(book["monsters"], name)
    if name and not named:
        raise RuleError(f"There is no monster called {name}.")
    places = [place] if place else named.get("places", []) if named else []
    others = [each for each in book["monsters"] if each is not named and _lives_in(each, places)]
    if not (named or others):
        raise RuleError(f"No monster is met in {place}." if place else "There are no monsters.")
    random.shuffle(others)
    return [named, *others] if named else others


def _lives_in(monster: Record, places: Sequence[str]) -> bool:
    """A monster that names no place is met anywhere."""
    own = {place.lower() for place in monster.get("places", ())}
    return not (places and own) or any(place.lower() in own for place in places)


def _shortfall(found: int, danger: str, name: str, outmatched: bool) -> str:
    if found:
        return "" if found == WANTED else f"No other {danger} fight turned up. Try a wider choice."
    if outmatched:
        fight = f"{'an' if danger == 'easy' else 'a'} {danger} fight"
        return f"Even one {name or 'monster here'} looks like more than {fight} for this party."
    return f"No {danger} fight turned up for this party. Try another danger, place or monster."


class _Search:
    def __init__(
        self,
        game: str,
        state: Record,
        book: Record,
        wanted: int,
        monsters: list[Record],
        terms: Record,
        random: Random,
    ) -> None:
        self.trial, self.state, self.book, self.random = trial_of(game), state, book, random
        self.wanted, self.monsters, self.terms = wanted, monsters, terms
        self.size = len(self.trial(state, book, self._groups(((0, 1),)), random).party)
        self.verdicts: dict[Lineup, Verdict] = {}
        self.confirmed: dict[Lineup, Tally] = {}
        self.too_hard: set[int] = set()
        """The monsters of which even one is too many."""
        self.too_few: dict[int, int] = {}
        self.top_threat = _TOP_THREAT
        self.offered: list[Lineup] = []
        self.fights = 0

    def fill(self, offers: list[Offer], named: bool) -> Work[None]:
        for attempt in self._around_the_first() if named else self._among_all():
            if len(offers) == WANTED or self.fights > _BUDGET:
                return
            lineup = yield from attempt
            if lineup and all(set(lineup) != set(other) for other in self.offered):
                self.offered.append(lineup)
                forecast = self.confirmed[lineup].forecast()
                offers.append({"groups": self._groups(lineup), "forecast": forecast})
            yield

    def _around_the_first(self) -> Iterator[Work[Lineup | None]]:
        """By itself, then with each neighbour, and failing those in other numbers."""
        yield self._alone(0, 8 * self.size, guess=False)
        if 0 in self.too_hard:
            return
        for other in range(1, len(self.monsters)):
            yield self._mixed(0, other, 2)
        for *base, (kind, count) in self.offered[:1]:
            for other in (count + 1, count - 1, count + 2, count - 2):
                yield self._bisect(tuple(base), kind, max(1, other), other)

    def _among_all(self) -> Iterator[Work[Lineup | None]]:
        """Each in its usual numbers, then in hordes, and failing those in any pair."""
        kinds = range(len(self.monsters))
        for stretch in (1, 4):
            for lead in kinds:
                if not (
                    self._is_too_much(lead) or any(lead == each[0][0] for each in self.offered)
                ):
                    yield self._led_by(lead, stretch)
        possible = [kind for kind in kinds if not self._is_too_much(kind)]
        for lead, other in permutations(possible, 2):
            yield self._mixed(lead, other, 2)
        for lead in possible:
            yield self._bisect((), lead, 1, 8 * self.size)

    def _led_by(self, lead: int, stretch: int) -> Work[Lineup | None]:
        alone = yield from self._alone(lead, self._most(lead, stretch))
        if alone or lead in self.too_hard:
            return alone
        leader = self.monsters[lead]
        lesser = [
            kind
            for kind, each in enumerate(self.monsters)
            if kind != lead
            and each.get("threat", 0) <= leader.get("threat", _TOP_THREAT)
            and _lives_in(each, leader.get("places", []))
        ]
        return (
            (yield from self._mixed(lead, self.random.choice(lesser), stretch)) if lesser else None
        )

    def _alone(self, kind: int, most: int, guess: bool = True) -> Work[Lineup | None]:
        most = min(most, MAX_FOES)
        if self.monsters[kind].get("threat", _TOP_THREAT) > 3 or not guess:
            # One may well be too many, and that is quick to see.
            yield from self._judge(((kind, 1),), guess)
        return None if kind in self.too_hard else (yield from self._bisect((), kind, 1, most))

    def _mixed(self, lead: int, other: int, stretch: int) -> Work[Lineup | None]:
        """Too few of the lead, and some of another kind to make up for it."""
        if self._is_too_much(other):
            return None
        most = self.too_few.get(lead, 1)
        base = ((lead, self.random.randint((most + 1) // 2, most)),)
        return (yield from self._bisect(base, other, 1, self._most(other, stretch)))

    def _bisect(self, base: Lineup, kind: int, low: int, most: int) -> Work[Lineup | None]:
        high = min(most, MAX_FOES - sum(count for _, count in base))
        slight = None
        while low <= high:
            count = (low + high) // 2
            lineup = (*base, (kind, count))
            verdict = yield from self._judge(lineup)
            if verdict == Verdict.RIGHT:
                return lineup
            if verdict > Verdict.RIGHT:
                high = count - 1
            else:
                low, slight = count + 1, lineup if verdict == Verdict.SLIGHT else slight
        return slight if low <= most or len(self.monsters) <= WANTED else None

    def _judge(self, lineup: Lineup, guess: bool = True) -> Work[Verdict]:
        if lineup in self.verdicts:
            return self.verdicts[lineup]
        tally = Tally(self.trial(self.state, self.book, self._groups(lineup), self.random))
        verdict = self.verdicts[lineup] = yield from judged(tally, self.wanted, guess)
        self.fights += tally.fights
        if verdict in (Verdict.RIGHT, Verdict.SLIGHT):
            self.confirmed[lineup] = tally
        match lineup:
            case ((kind, count),) if verdict < Verdict.RIGHT:
                self.too_few[kind] = max(count, self.too_few.get(kind, 0))
            case ((kind, 1),) if verdict > Verdict.RIGHT:
                self.too_hard.add(kind)
                if verdict == Verdict.FAR_TOO_HARD:
                    threat = self.monsters[kind].get("threat", _TOP_THREAT)
                    self.top_threat = min(self.top_threat, threat)
        return verdict

    def _is_too_much(self, kind: int) -> bool:
        return kind in self.too_hard or self.monsters[kind].get("threat", 0) > self.top_threat

    def _most(self, kind: int, stretch: int) -> int:
        """Half as many again as are usual, for each four characters."""
        usual = self.trial.usual_number(self.monsters[kind])
        return usual * stretch * max(self.size, 4) * 3 // 8

    def _groups(self, lineup: Lineup) -> list[Record]:
        return [
            {"monster": self.monsters[at], "count": count, **self.terms} for at, count in lineup
        ]
