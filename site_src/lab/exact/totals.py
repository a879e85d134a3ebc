"""The exact odds of a whole expression."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from icepool import Die, Pool

from rules.dice import tree
from rules.dice.parser import parse
from site_src.lab.exact.budget import Budget
from site_src.lab.exact.pools import Term
from site_src.lab.exact.shapes import Cutoff
from site_src.lab.exact.single import SingleDie


@dataclass(frozen=True)
class Odds:
    weights: Mapping[int, int]
    """From the lowest total up. A test gives 1 for success and 0 for failure."""
    cutoffs: tuple[Cutoff, ...]
    is_test: bool


def exact_odds(text: str) -> Odds:
    expression = parse(text)
    solver = _Solver(text)
    try:
        die = solver.solve(expression.root)
        if expression.test:
            sign, target = expression.test
            die = solver.budget.combine(
                die, solver.solve(target), lambda a, b: int(tree.compare(a, sign, b)), effort=2
            )
    finally:
        # It would otherwise grow for as long as the worker lives.
        Pool.clear_cache()  # type: ignore[no-untyped-call]
    return Odds(dict(die.items()), tuple(solver.cutoffs), expression.test is not None)


class _Solver:
    def __init__(self, text: str) -> None:
        self.text = text
        self.budget = Budget(text)
        self.cutoffs: list[Cutoff] = []

    def solve(self, node: tree.Node) -> Die[int]:
        match node:
            case tree.Number():
                return Die([node.value])
            case tree.Negative():
                return self.apply(Die([0]), "-", self.solve(node.operand), node)
            case tree.Chain():
                total = self.solve(node.first)
                for operator, operand in node.rest:
                    total = self.apply(total, operator, self.solve(operand), operand)
                return total
            case tree.Group():
                return self.group(node)
        assert isinstance(node, tree.Dice)
        single = SingleDie(node, self.budget)
        if single.beyond:
            dice = self.text[node.start : node.end]
            self.cutoffs.append(Cutoff(dice=dice, explosions=single.depth))
        return Term(single).total()

    def apply(self, left: Die[int], operator: str, right: Die[int], place: tree.Node) -> Die[int]:
        return self.budget.combine(
            left, right, lambda a, b: tree.calculate(a, operator, b, place), effort=2
        )

    def group(self, group: tree.Group) -> Die[int]:
        first, *others = map(self.solve, group.members)
        if group.keep is None:
            for member in others:
                first = self.apply(first, "+", member, group)
            return first
        start, stop = group.keep.kept(len(group.members))
        # Only the values at the kept end need remembering as each member joins.
        end = slice(stop) if start == 0 else slice(start - stop or len(group.members), None)
        best: Die[tuple[int, ...]] = Die([()])
        for member in (first, *others):
            best = self.budget.combine(best, member, partial(_with_value, end), effort=4)
        return self.budget.mix(best, lambda kept: Die([tree.calculate(0, "+", sum(kept), group)]))


def _with_value(end: slice, values: tuple[int, ...], value: int) -> tuple[int, ...]:
    return tuple(sorted((*values, value))[end])
