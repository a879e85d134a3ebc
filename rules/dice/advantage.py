"""Reads "adv" and "dis", which roll one die twice."""

from rules.dice.errors import AmbiguousDiceError, DiceError
from rules.dice.tree import Explode, Keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner
    from rules.dice.tree import Dice

_HIGHER = ("adv", "advantage")
_WORDS = _HIGHER + ("dis", "disad", "disadv", "disadvantage")


def advantage_follows(scanner: Scanner) -> bool:
    before = scanner.at
    word = _take(scanner)
    scanner.at = before
    return bool(word)


def read_advantage(scanner: Scanner, earlier: list[Dice]) -> bool:
    """Gives it to the only die among the `earlier` ones, or else to the only d20."""
    before, start = scanner.at, scanner.ahead()
    word = _take(scanner)
    if not word:
        return False
    higher = word in _HIGHER
    free = [dice for dice in earlier if not dice.twice]
    if not free or advantage_follows(scanner):
        message = "Advantage or disadvantage goes after a die, and only once: d20 adv."
        raise DiceError(message, start, scanner.at)
    meant = [dice for dice in free if dice.die.name == "20"] or free
    dice = meant[0]
    if len(meant) > 1 or not _single(dice):
        raise _refusal(scanner, meant, higher, before, start)
    dice.count, dice.twice = 2, True
    dice.modifiers.append(Keep(1, highest=higher))
    return True


def _take(scanner: Scanner) -> str:
    before = scanner.at
    opener = scanner.take("(", ",")
    if not scanner.take("w/"):
        scanner.take_word(("with", "at"))
    word = scanner.take_word(_WORDS)
    if word and (opener != "(" or scanner.take(")")):
        return word
    scanner.at = before
    return ""


def _single(dice: Dice) -> bool:
    return dice.count == 1 and dice.successes is None and not _bursts(dice)


def _bursts(dice: Dice) -> bool:
    return any(isinstance(each, Explode) and not each.compound for each in dice.modifiers)


def _refusal(
    scanner: Scanner, meant: list[Dice], higher: bool, before: int, start: int
) -> DiceError:
    text, end = scanner.text, scanner.at
    keep = "kh1" if higher else "kl1"
    fixes = []
    for index, dice in enumerate(meant[:4]):
        # "2d20 adv" has already counted the second die.
        if _single(dice) or (len(meant) == 1 and dice.count == 2 and not dice.modifiers):
            die = text[dice.start : dice.end].lstrip("0123456789 ")
            fixed = f"{text[: dice.start]}2{die}{keep}{text[dice.end : before]}{text[end:]}"
            which = f"Die {index + 1}, the {die}" if len(meant) > 1 else "Keep one of the two"
            fixes.append((which, fixed))
    if len(meant) > 1:
        return AmbiguousDiceError("Which die is rolled twice?", start, end, fixes)
    if meant[0].count == 1 and _bursts(meant[0]):
        message = "For advantage on a die that explodes, write it as in 2d6!!kh1."
    else:
        message = "Advantage needs a single die. For more, say what to keep, as in 3d6kh2."
    return DiceError(message, start, end, fixes)
