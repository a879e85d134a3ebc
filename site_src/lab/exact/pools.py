"""The total of one dice term, with its modifiers applied from left to right.

Dice are independent until some are kept or dropped. So up to each such choice, a roll is described
by a handful: how many dice of each kind it holds. icepool then makes the choice.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from itertools import groupby
from math import prod
from typing import override

from icepool import Die, MultisetEvaluator, Order, Pool

from rules.dice import tree
from site_src.lab.exact.budget import Budget
from site_src.lab.exact.single import SingleDie

type Handful = tuple[tuple[int, int], ...]
"""Pairs of a kind of die and how many there are."""

type Kept = tuple[int, tuple[int, ...]]
"""The sum of the dice whose scores are settled, and the values of the others."""

_MOST_FACES = 150  # icepool recurses once for each face.
_STEPS_PER_STATE = 5
_STEPS_PER_BRANCH = 15
_STEPS_PER_POOL = 1_000


class _Keeper(MultisetEvaluator[int, Kept]):
    def __init__(self, settled: Callable[[int], int | None], budget: Budget) -> None:
        self._settled = cache(settled)
        self._budget = budget

    @override
    def next_state(self, state: Hashable, order: Order, outcome: int, /, *counts: int) -> Kept:
        self._budget.spend(_STEPS_PER_STATE)
        total, pending = state if isinstance(state, tuple) else (0, ())
        score = self._settled(outcome)
        if score is None:
            return total, pending + (outcome,) * counts[0]
        return total + score * counts[0], pending


class Term:
    def __init__(self, single: SingleDie) -> None:
        self._single = single
        self._budget = single.budget
        self._kinds: list[Die[int]] = []
        self._kind_of: dict[Hashable, int] = {}

    def total(self) -> Die[int]:
        single, budget = self._single, self._budget
        count = single.dice.count
        runs = groupby(single.dice.modifiers, lambda rule: isinstance(rule, tree.Keep))
        stages: list[tuple[list[tree.Modifier], list[tree.Keep]]] = []
        waiting: list[tree.Modifier] = []
        for choosing, run in runs:
            if choosing:
                stages.append((waiting, [rule for rule in run if isinstance(rule, tree.Keep)]))
                waiting = []
            else:
                waiting = list(run)
        score = single.scorer(waiting)
        if not stages or not count:
            return budget.repeat(count, budget.mix(single.fresh, score))

        def settled(value: int) -> int | None:
            return score(value).outcomes()[0] if len(score(value)) == 1 else None

        @cache
        def pending_sum(values: tuple[int, ...]) -> Die[int]:
            total: Die[int] = Die([0])
            for value, times in Counter(values).items():
                total = budget.combine(total, budget.repeat(times, score(value)), int.__add__)
            return total

        handfuls: Die[Handful] = Die([((self._kind(single.fresh), count),)])
        for rules, keeps in stages[:-1]:
            kept = self._choose(handfuls, rules, keeps, lambda _: None)
            handfuls = budget.mix(kept, lambda known: Die([self._showing(known[1])]))
        return budget.mix(
            self._choose(handfuls, *stages[-1], settled),
            lambda known: budget.combine(Die([known[0]]), pending_sum(known[1]), int.__add__),
        )

    def _choose(
        self,
        handfuls: Die[Handful],
        rules: Sequence[tree.Modifier],
        keeps: Sequence[tree.Keep],
        settled: Callable[[int], int | None],
    ) -> Die[Kept]:
        for rule in rules:
            if isinstance(rule, tree.Explode) and not rule.compound:
                # Of dice that all show the same, no more than this many can be kept.
                most = None if keeps[0].drop or rule is not rules[-1] else keeps[0].count
                handfuls = self._budget.mix(handfuls, partial(self._exploded, rule, most))
            else:
                handfuls = self._budget.mix(handfuls, partial(self._changed, rule))
        return self._budget.mix(
            handfuls, partial(self._kept, keeps, _Keeper(settled, self._budget))
        )

    def _kept(self, keeps: Sequence[tree.Keep], keeper: _Keeper, handful: Handful) -> Die[Kept]:
        places = range(sum(count for _, count in handful))
        size = len(places)
        for keep in keeps:
            places = places[slice(*keep.kept(len(places)))]
        if not places:
            return Die([(0, ())])
        dice = [self._kinds[kind] for kind, _ in handful]
        if len(dice) == 1 and len(places) == 1 and places[0] in (0, size - 1):
            # One die from either end has a closed form, whatever its size.
            self._budget.spend(len(dice[0]) * size)
            one = dice[0].lowest(size) if places[0] == 0 else dice[0].highest(size)
            return self._budget.mix(
                one, lambda value: Die([keeper.next_state(None, Order.Any, value, 1)])
            )
        faces = len({face for die in dice for face in die})
        if faces > _MOST_FACES:
            raise self._budget.refusal()
        # Counting from the nearer end, icepool stops once it is past the kept dice.
        reach = min(places.stop, size - places.start)
        branches = prod(count + 1 for kind, count in handful if len(self._kinds[kind]) > 1)
        self._budget.spend(
            _STEPS_PER_POOL + faces * branches * min(branches, reach) * _STEPS_PER_BRANCH
        )
        pool: Pool[int] = Pool(dice, times=[count for _, count in handful])
        kept = keeper.evaluate(pool[places.start : places.stop])
        assert isinstance(kept, Die)
        return kept

    def _changed(self, rule: tree.Modifier, handful: Handful) -> Die[Handful]:
        changed = tuple(
            (self._kind(self._single.changed(self._kinds[kind], rule)), count)
            for kind, count in handful
        )
        return Die([_joined(None, changed, ())])

    def _exploded(self, rule: tree.Explode, most: int | None, handful: Handful) -> Die[Handful]:
        def join(left: Handful, right: Handful) -> Handful:
            return _joined(lambda kind: most if len(self._kinds[kind]) == 1 else None, left, right)

        def split(die: Die[int], penalty: int, more: Die[Handful]) -> Die[Handful]:
            """The die as one of two kinds: it explodes and brings more, or it does not."""
            parts: list[Die[Handful]] = []
            weights = []
            for explodes in (True, False):
                faces = {v - penalty: n for v, n in die.items() if rule.when.holds(v) == explodes}
                if faces:
                    alone: Die[Handful] = Die([((self._kind(Die(faces)), 1),)])
                    parts.append(self._budget.combine(alone, more, join) if explodes else alone)
                    weights.append(sum(faces.values()))
            return Die(parts, times=weights)

        burst: Die[Handful] = Die([()])
        result = burst
        for _ in range(self._single.depth):
            burst = split(self._single.fresh, rule.penalty, burst)
        for kind, count in handful:
            each = split(self._kinds[kind], 0, burst)
            for _ in range(count):
                result = self._budget.combine(result, each, join, effort=20)
        return result

    def _showing(self, values: tuple[int, ...]) -> Handful:
        return _joined(None, tuple((self._kind(Die([value])), 1) for value in values), ())

    def _kind(self, die: Die[int]) -> int:
        self._budget.hold(len(die))
        die = die.simplify()
        if die.hash_key not in self._kind_of:
            self._kind_of[die.hash_key] = len(self._kinds)
            self._kinds.append(die)
        return self._kind_of[die.hash_key]


def _joined(most: Callable[[int], int | None] | None, left: Handful, right: Handful) -> Handful:
    counts: Counter[int] = Counter()
    for kind, count in left + right:
        counts[kind] += count
        if most and (limit := most(kind)):
            counts[kind] = min(counts[kind], limit)
    return tuple(sorted(counts.items()))
