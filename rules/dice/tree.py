"""The parse tree, with the arithmetic that the roller and the exact odds share."""

from rules.dice import limits
from rules.dice.errors import DiceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Condition:
    """Holds when any of its `tests` does."""

    def __init__(self, sign: str, target: int) -> None:
        self.tests = [(sign, target)]

    def holds(self, value: int) -> bool:
        return any(compare(value, sign, target) for sign, target in self.tests)


def compare(left: int, sign: str, right: int) -> bool:
    return ("=" if left == right else "<" if left < right else ">") in sign


class Die:
    """One kind of die. Each of `digits` is a throw of its own, so that D66 is two D6."""

    def __init__(self, name: str, lowest: int, highest: int, digits: int = 1) -> None:
        self.name = name
        self.throw = range(lowest, highest + 1)
        self.digits = digits
        self.faces: Sequence[int] = self.throw
        for _ in range(digits - 1):
            self.faces = [10 * tens + unit for tens in self.faces for unit in self.throw]


class Modifier:
    """Changes a handful of dice. Modifiers apply from left to right, to the dice still in play."""


class Keep(Modifier):
    def __init__(self, count: int, *, highest: bool, drop: bool = False) -> None:
        self.count = count
        self.highest = highest
        self.drop = drop

    def kept(self, size: int) -> tuple[int, int]:
        """The slice that stays, of `size` values sorted from the lowest."""
        count = min(self.count, size)
        cut = size - count if self.highest else count
        return (cut, size) if self.highest != self.drop else (0, cut)


class Reroll(Modifier):
    def __init__(self, when: Condition, *, once: bool) -> None:
        self.when = when
        self.once = once


class Explode(Modifier):
    """Adds a die, less `penalty`. A `compound` one joins the die that it came from."""

    def __init__(self, when: Condition, *, once: bool, compound: bool, penalty: int) -> None:
        self.when = when
        self.once = once
        self.compound = compound
        self.penalty = penalty


class Clamp(Modifier):
    def __init__(self, bound: int, *, floor: bool) -> None:
        self.bound = bound
        self.floor = floor

    def apply(self, value: int) -> int:
        return max(value, self.bound) if self.floor else min(value, self.bound)


class Node:
    start = 0
    end = 0
    label = ""


class Number(Node):
    def __init__(self, value: int) -> None:
        self.value = value


class Dice(Node):
    def __init__(self, count: int, die: Die) -> None:
        self.count = count
        self.die = die
        self.modifiers: list[Modifier] = []
        self.successes: Condition | None = None
        self.failures: Condition | None = None
        self.twice = False  # By advantage or disadvantage.

    def in_play(self, burst: int = 0) -> int:
        """How many dice the modifiers leave, if exploding adds `burst` of them."""
        size = self.count
        for modifier in self.modifiers:
            if isinstance(modifier, Keep):
                start, stop = modifier.kept(size)
                size = stop - start
            elif isinstance(modifier, Explode) and not modifier.compound:
                size += burst
        return size

    def score(self, value: int) -> int:
        """What a die that stays in play adds to the total."""
        if self.successes is None:
            return value
        failed = self.failures is not None and self.failures.holds(value)
        return int(self.successes.holds(value)) - int(failed)


class Negative(Node):
    def __init__(self, operand: Node) -> None:
        self.operand = operand


class Chain(Node):
    """Operators of one rank, from left to right. It is flat, so a long sum needs no recursion."""

    def __init__(self, first: Node, rest: list[tuple[str, Node]]) -> None:
        self.first = first
        self.rest = rest
        self.start = first.start
        self.end = rest[-1][1].end


class Group(Node):
    """Brackets: the sum of their members, or of those kept."""

    def __init__(self, members: list[Node], keep: Keep | None) -> None:
        self.members = members
        self.keep = keep


class Expression:
    """A `test` makes the total 1 for success and 0 for failure. `text` leaves out the comment."""

    def __init__(
        self, text: str, root: Node, test: tuple[str, Node] | None, repeats: int, comment: str
    ) -> None:
        self.text = text
        self.root = root
        self.test = test
        self.repeats = repeats
        self.comment = comment


def calculate(left: int, operator: str, right: int, place: Node) -> int:
    """`/` rounds down, `/ceil` up, and `/round` to the nearest, with halves going up."""
    if operator == "+":
        value = left + right
    elif operator == "-":
        value = left - right
    elif operator == "*":
        value = left * right
    elif right == 0:
        raise DiceError("This divides by zero.", place.start, place.end)
    elif operator == "/ceil":
        value = -(-left // right)
    elif operator == "/round":
        value = (2 * left + right) // (2 * right)
    else:
        value = left // right
    if abs(value) > limits.TOTAL:
        raise DiceError(f"A total can be at most {limits.TOTAL:,}.", place.start, place.end)
    return value
