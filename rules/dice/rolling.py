"""Rolls a parse tree, and keeps the working as plain data."""

from rules.dice import limits
from rules.dice.errors import DiceError
from rules.dice.tree import (
    Chain,
    Clamp,
    Dice,
    Explode,
    Group,
    Keep,
    Negative,
    Number,
    Reroll,
    calculate,
    compare,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from rules.dice.roll_shapes import Part, Result, RolledDie
    from rules.dice.tree import Expression, Node


class Roll:
    """`results` has one entry, or six for "6x ...". `total` is the sum of their `totals`."""

    def __init__(
        self, expression: Expression, faces: Iterable[int] | None, below: Callable[[int], int]
    ) -> None:
        roller = _Roller(faces, below)
        self.text = expression.text
        self.comment = expression.comment
        self.results = [roller.result(expression) for _ in range(expression.repeats)]
        self.totals = [result["total"] for result in self.results]
        self.total = sum(self.totals)

    def __repr__(self) -> str:
        return f"<Roll {self.text}: {', '.join(map(str, self.totals))}>"


def _in_play(die: RolledDie) -> bool:
    return "dropped" not in die["marks"] and "rerolled" not in die["marks"]


def _left_out(values: list[int], keep: Keep) -> list[int]:
    # MicroPython's sort is unstable, and slow on equal values, so only distinct ones are sorted.
    places: dict[int, list[int]] = {}
    for index, value in enumerate(values):
        places.setdefault(value, []).append(index)
    order = [index for value in sorted(places) for index in places[value]]
    start, stop = keep.kept(len(values))
    return order[:start] + order[stop:]


class _Roller:
    def __init__(self, faces: Iterable[int] | None, below: Callable[[int], int]) -> None:
        self.given = None if faces is None else iter(faces)
        self.below = below
        self.throws = 0
        self.parts: list[Part] = []

    def result(self, expression: Expression) -> Result:
        self.parts = []
        total = self.value(expression.root)
        if expression.test is None:
            return {"total": total, "parts": self.parts}
        sign, target = expression.test
        self.sign(sign)
        passed = compare(total, sign, self.value(target))
        return {"total": int(passed), "parts": self.parts, "tested": total}

    def sign(self, text: str) -> None:
        self.parts.append({"kind": "sign", "text": text})

    def value(self, node: Node) -> int:
        if isinstance(node, Number):
            total = node.value
            self.parts.append({"kind": "number", "total": total})
        elif isinstance(node, Dice):
            total = self.dice(node)
        elif isinstance(node, Negative):
            self.sign("-")
            total = -self.value(node.operand)
        elif isinstance(node, Chain):
            total = self.value(node.first)
            for operator, operand in node.rest:
                self.sign(operator)
                total = calculate(total, operator, self.value(operand), operand)
        else:
            assert isinstance(node, Group)
            total = self.group(node)
        if node.label:
            self.parts.append({"kind": "label", "text": node.label})
        return total

    def group(self, group: Group) -> int:
        values: list[int] = []
        starts = []
        for member in group.members:
            self.sign("," if values else "(")
            starts.append(len(self.parts))
            values.append(self.value(member))
        self.sign(")")
        starts.append(len(self.parts))
        for index in _left_out(values, group.keep) if group.keep else []:
            values[index] = 0
            for part in self.parts[starts[index] : starts[index + 1]]:
                if part["kind"] == "number":
                    part["dropped"] = True
                elif part["kind"] == "dice":
                    for die in filter(_in_play, part["dice"]):
                        die["marks"].append("dropped")
        total = 0
        for value in values:
            total = calculate(total, "+", value, group)
        return total

    def dice(self, node: Dice) -> int:
        dice = [self.throw(node) for _ in range(node.count)]
        for modifier in node.modifiers:
            if isinstance(modifier, Keep):
                live = list(filter(_in_play, dice))
                for index in _left_out([die["value"] for die in live], modifier):
                    live[index]["marks"].append("dropped")
            elif isinstance(modifier, Clamp):
                for die in filter(_in_play, dice):
                    die["value"] = modifier.apply(die["value"])
            else:
                assert isinstance(modifier, (Reroll, Explode))
                dice = [each for die in dice for each in self.throw_again(die, modifier, node)]
        total, counted = 0, node.successes is not None
        for die in filter(_in_play, dice):
            score = node.score(die["value"])
            total += score
            if counted and score:
                die["marks"].append("success" if score > 0 else "failure")
        self.parts.append(
            {"kind": "dice", "die": node.die.name, "dice": dice, "counted": counted, "total": total}
        )
        return total

    def throw_again(self, die: RolledDie, rule: Reroll | Explode, node: Dice) -> list[RolledDie]:
        """A die, followed by those that replace it or burst from it."""
        run = [die]
        again = _in_play(die) and rule.when.holds(die["value"])
        while again:
            run[-1]["marks"].append("rerolled" if isinstance(rule, Reroll) else "exploded")
            run.append(self.throw(node))
            again = not rule.once and rule.when.holds(run[-1]["face"])
        if isinstance(rule, Explode):
            for extra in run[1:]:
                extra["value"] -= rule.penalty
            if rule.compound:
                die["value"] = sum(each["value"] for each in run)
                return [die]
        return run

    def throw(self, node: Dice) -> RolledDie:
        self.throws += 1
        if self.throws > limits.THROWS:
            message = f"Rerolls and explosions can come to at most {limits.THROWS:,} dice."
            raise DiceError(message, node.start, node.end)
        face = 0
        for _ in range(node.die.digits):
            face = 10 * face + self.face(node)
        return {"face": face, "value": face, "marks": []}

    def face(self, node: Dice) -> int:
        faces = node.die.throw
        if self.given is None:
            return faces[self.below(len(faces))]
        for face in self.given:
            if not isinstance(face, int) or not faces[0] <= face <= faces[-1]:
                message = f"This die shows {faces[0]} to {faces[-1]}, not {face!r}."
                raise DiceError(message, node.start, node.end)
            return face
        raise DiceError("This needs more faces than were given.", node.start, node.end)
