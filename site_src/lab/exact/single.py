"""What rerolls, explosions, minimums and maximums do to one die."""

from collections.abc import Callable, Sequence
from functools import cache

from icepool import Die

from rules.dice import tree
from site_src.lab.exact.budget import Budget

NEGLIGIBLE = 1e-6
"""Explosions are followed until a longer run is less likely than this."""

DEEPEST = 100


class SingleDie:
    """Follows one die of a dice term. `depth` and `beyond` say where its explosions were cut."""

    def __init__(self, dice: tree.Dice, budget: Budget) -> None:
        budget.hold(len(dice.die.faces))
        self.dice = dice
        self.budget = budget
        self.fresh: Die[int] = Die(dice.die.faces)
        self.depth = 1
        self.beyond = 0.0
        for rule in dice.modifiers:
            if isinstance(rule, tree.Explode) and not rule.once:
                self._choose_depth(rule)
        self._replacement = cache(self._replacement_die)
        self._burst = cache(self._burst_die)

    def changed(self, die: Die[int], rule: tree.Modifier) -> Die[int]:
        """A die after a modifier that leaves it one die."""
        return self.budget.mix(die, lambda value: self._changed_value(value, rule))

    def scorer(self, rules: Sequence[tree.Modifier]) -> Callable[[int], Die[int]]:
        """What a die showing some value will add to the total, with all that bursts from it."""
        if not rules:
            return cache(lambda value: Die([self.dice.score(value)]))
        rule, later = rules[0], self.scorer(rules[1:])
        if isinstance(rule, tree.Explode) and not rule.compound:
            burst = self._burst_die(rule, later)
            return cache(
                lambda value: (
                    self.budget.combine(later(value), burst, int.__add__)
                    if rule.when.holds(value)
                    else later(value)
                )
            )
        return cache(lambda value: self.budget.mix(self._changed_value(value, rule), later))

    def _changed_value(self, value: int, rule: tree.Modifier) -> Die[int]:
        match rule:
            case tree.Clamp():
                return Die([rule.apply(value)])
            case tree.Reroll() if rule.when.holds(value):
                return self._replacement(rule)
            case tree.Explode() if rule.when.holds(value):
                return self.budget.combine(Die([value]), self._burst(rule), int.__add__)
        return Die([value])

    def _replacement_die(self, rule: tree.Reroll) -> Die[int]:
        return self.fresh if rule.once else self.fresh.reroll(rule.when.holds, depth="inf")

    def _burst_die(
        self, rule: tree.Explode, score: Callable[[int], Die[int]] = lambda value: Die([value])
    ) -> Die[int]:
        """All the dice that follow one explosion, summed."""

        def with_more(more: Die[int] | None) -> Die[int]:
            def scored(face: int) -> Die[int]:
                own = score(face - rule.penalty)
                if more is None or not rule.when.holds(face):
                    return own
                return self.budget.combine(own, more, int.__add__)

            return self.budget.mix(self.fresh, scored)

        burst = with_more(None)
        for _ in range(self.depth - 1):
            burst = with_more(burst)
        return burst

    def _choose_depth(self, rule: tree.Explode) -> None:
        chance = sum(map(rule.when.holds, self.fresh)) / len(self.fresh)
        # An upper bound. Earlier modifiers may have made the first explosion certain.
        first = chance if rule is self.dice.modifiers[0] else 1
        self.beyond = self.dice.count * first * chance
        while self.beyond >= NEGLIGIBLE:
            self.depth += 1
            self.beyond *= chance
            if self.depth > DEEPEST:
                raise self.budget.refusal()
