"""Random tables: what their dice can roll, whether the rows fit, and rolling on one."""

from rules.common.checks import RuleError
from rules.dice.errors import DiceError
from rules.dice.parser import parse
from rules.dice.rolling import Roll
from rules.dice.tree import Chain, Dice, Number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rules.common.shapes import RandomTable, Row
    from rules.dice.tree import Node

MAX_ROWS = 1000
HIGHEST = 100_000


def totals(dice: str) -> Sequence[int]:
    """All that a table's dice can roll, in order, or nothing unless they are plain dice."""
    try:
        expression = parse(dice)
    except DiceError:
        return []
    root = expression.root
    if expression.test or expression.repeats > 1:
        return []
    if isinstance(root, Dice) and root.count == 1 and not (root.modifiers or root.successes):
        return root.die.faces if root.die.faces[0] >= 0 else []
    low = high = 0
    for sign, node in [("+", root.first)] + root.rest if isinstance(root, Chain) else [("+", root)]:
        ends = _ends(node)
        if not ends or sign not in ("+", "-"):
            return []
        low, high = (
            (low + ends[0], high + ends[1]) if sign == "+" else (low - ends[1], high - ends[0])
        )
    return range(low, high + 1) if 0 <= low < high <= HIGHEST else []


def _ends(node: Node) -> tuple[int, int] | None:
    if isinstance(node, Number):
        return node.value, node.value
    if not isinstance(node, Dice) or node.modifiers or node.successes or node.die.digits > 1:
        return None
    return node.count * node.die.faces[0], node.count * node.die.faces[-1]


def span(row: Row) -> str:
    return str(row["min"]) if row["min"] == row["max"] else f"{row['min']}–{row['max']}"


def misfit(rows: Sequence[Row], dice: str) -> str:
    """Why some roll would find no row, or two, or why a row would never come up."""
    ordered = sorted(rows, key=lambda row: (row["min"], row["max"]))
    for before, row in zip([None] + ordered, ordered):
        if row["min"] > row["max"]:
            return f"the row {span(row)} runs backwards"
        if before and row["min"] <= before["max"]:
            return f"two rows have the number {row['min']}"
    if not dice:
        return ""
    possible, at = totals(dice), 0
    if not possible:
        return f"“{dice}” is not plain dice, such as D20, 2D6, D66 or D6+D8"
    for row in ordered:
        if at < len(possible) and possible[at] < row["min"]:
            break
        if at == len(possible) or possible[at] > row["max"]:
            return f"{dice} never rolls {span(row)}"
        at = _first_above(possible, row["max"])
    return f"{dice} can roll {possible[at]}, which has no row" if at < len(possible) else ""


def _first_above(numbers: Sequence[int], limit: int) -> int:
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if numbers[middle] <= limit else (low, middle)
    return low


def roll_on(table: RandomTable, below: Callable[[int], int]) -> tuple[int, Roll | None]:
    """The number that comes up, and the dice if the table names any."""
    if "dice" in table:
        rolled = Roll(parse(table["dice"]), None, below)
        return rolled.total, rolled
    left = below(sum(row["max"] - row["min"] + 1 for row in table["rows"]))
    for row in table["rows"]:
        if row["min"] + left <= row["max"]:
            break
        left -= row["max"] - row["min"] + 1
    return row["min"] + left, None


def row_for(table: RandomTable, number: int) -> Row:
    for row in table["rows"]:
        if row["min"] <= number <= row["max"]:
            return row
    raise RuleError(f"{table['name']} has no row for {number}.")
