"""Reads what follows the dice: keep, drop, reroll, explode, count and so on."""

from rules.dice import limits
from rules.dice.advantage import advantage_follows
from rules.dice.errors import DiceError
from rules.dice.scanner import is_letter
from rules.dice.tree import Clamp, Condition, Explode, Keep, Reroll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner
    from rules.dice.tree import Dice, Die

ROLLED_COUNT = (
    "A rolled or calculated number of dice is not supported. Find the number first, then type it."
)

_KEEP = ("k", "kh", "kl", "b", "keep")
_DROP = ("d", "dh", "dl", "ph", "pl", "drop")
_REROLL = ("r", "rr", "ro", "reroll")
_EXPLODE = ("!", "!!", "!p", "!!p", "!o", "x", "xo", "e", "explode", "exploding")
_CLAMP = ("min", "mi", "max", "ma")
_COUNT = ("cs", "cf")
_DEDUCT = ("f", "df")
_SORT = ("s", "sa", "sd")  # Accepted, though the order of the dice changes nothing.
_NAMES = sorted(
    _KEEP + _DROP + _REROLL + _EXPLODE + _CLAMP + _COUNT + _DEDUCT + _SORT, key=len, reverse=True
)
_HIGH = ("highest", "higher", "high", "best")
_LOW = ("lowest", "lower", "low", "worst")


def read_modifiers(scanner: Scanner, dice: Dice) -> None:
    while True:
        start = scanner.ahead()
        name = _name(scanner)
        if not name:
            return
        if len(dice.modifiers) == limits.MODIFIERS:
            message = f"Dice can have at most {limits.MODIFIERS} modifiers."
            raise DiceError(message, start, scanner.at)
        if (name == "df" and dice.successes is None) or (name == "d" and scanner.peek() == "%"):
            raise DiceError(ROLLED_COUNT, start, scanner.at)
        if name in _DEDUCT:
            if dice.successes is None or dice.failures is not None:
                message = "Failures come off a count of successes, as in 6d10cs>=8f1."
                raise DiceError(message, start, scanner.at)
            dice.failures = _condition(scanner, dice.die.faces[0])
        elif name in _SORT:
            pass
        elif dice.successes is not None:
            raise DiceError("Counting comes last: put this before it.", start, scanner.at)
        elif name in _COUNT:
            dice.successes = _condition(scanner, dice.die.faces[-1 if name == "cs" else 0])
        elif name in _REROLL:
            dice.modifiers.append(_reroll(scanner, name, dice.die, start))
        elif name in _EXPLODE:
            if any(isinstance(modifier, Explode) for modifier in dice.modifiers):
                raise DiceError("These dice already explode.", start, scanner.at)
            dice.modifiers.append(_explode(scanner, name, dice.die, start))
        elif name in _CLAMP:
            dice.modifiers.append(Clamp(_target(scanner), floor=name.startswith("mi")))
        else:
            # "d6!d6" is far more likely a number of dice than a hope for six explosions.
            size = dice.in_play(0 if name == "d" else limits.THROWS)
            dice.modifiers.append(_keep(scanner, name, size, start))


def read_keep(scanner: Scanner, size: int) -> Keep | None:
    start = scanner.ahead()
    name = scanner.take_word(_KEEP + _DROP)
    return _keep(scanner, name, size, start) if name else None


def _name(scanner: Scanner) -> str:
    before = scanner.at
    apart = scanner.touching() == " "
    if scanner.word() in ("minus", "plus") or advantage_follows(scanner):
        return ""
    name = scanner.take(*_NAMES)
    if name == "x":
        # Foundry's sign for exploding, but only where it cannot mean "times".
        other = apart or scanner.peek().isdigit() or scanner.peek() in ("(", "d")
    elif name == "d" and apart:
        other = True  # "2d6 d8" lacks a plus; it does not drop eight dice.
    elif name == "f" and is_letter(scanner.touching()) and len(scanner.word()) > 2:
        other = True  # "2d6fire" counts no failures.
    elif name == "b" and apart:
        other = not scanner.peek().isdigit()  # Stat blocks write "2d6 B" for bludgeoning.
    else:
        other = apart and is_letter(name[-1:]) and is_letter(scanner.touching())
    if other or not name:
        scanner.at = before
        return ""
    return name


def _keep(scanner: Scanner, name: str, size: int, start: int) -> Keep:
    drop = name in _DROP
    highest = name.endswith("h") if name[-1] in "hl" else not drop
    count = None
    if name in ("keep", "drop"):
        scanner.take_word(("the",))
        count = scanner.number()
        end = scanner.take_word(_HIGH + _LOW)
        highest = end in _HIGH if end else highest
    if count is None:
        count = scanner.number()
    keep = Keep(1 if count is None else count, highest=highest, drop=drop)
    first, stop = keep.kept(size)
    if size and first == stop:
        cause = f"drops every die ({keep.count} of {size})" if drop else "keeps no dice"
        message = f"This {cause}, so the total would always be 0."
        if name == "d" and keep.count > 1:
            message = f"{ROLLED_COUNT} Read as “drop {keep.count}”, this drops every die."
        raise DiceError(message, start, scanner.at)
    return keep


def _reroll(scanner: Scanner, name: str, die: Die, start: int) -> Reroll:
    when = _condition(scanner, die.faces[0])
    # "r1r2" means that neither face stays, so a run of rerolls is one condition.
    while len(when.tests) < limits.MODIFIERS and scanner.take_word((name,)):
        when.tests += _condition(scanner, die.faces[0]).tests
    _check(when, die, "reroll", name == "ro", start, scanner.at)
    return Reroll(when, once=name == "ro")


def _explode(scanner: Scanner, name: str, die: Die, start: int) -> Explode:
    when = _condition(scanner, die.faces[-1])
    once = name in ("!o", "xo")
    _check(when, die, "explode", once, start, scanner.at)
    return Explode(when, once=once, compound="!!" in name, penalty=int(name.endswith("!p")))


def _condition(scanner: Scanner, usual: int) -> Condition:
    sign = scanner.sign()
    if sign:
        return Condition(sign, _target(scanner))
    face = scanner.number()
    return Condition("=", usual if face is None else face)


def _target(scanner: Scanner) -> int:
    negative = scanner.take("-")
    number = scanner.number()
    if number is None:
        raise scanner.expected("a number")
    return -number if negative else number


def _check(when: Condition, die: Die, verb: str, once: bool, start: int, end: int) -> None:
    faces = die.faces
    if die.digits == 1:
        # A condition changes only beside its targets, so a huge die needs no more than these.
        near = [target + step for _, target in when.tests for step in (-1, 0, 1)]
        faces = [min(max(face, faces[0]), faces[-1]) for face in near]
    met = [when.holds(face) for face in faces]
    if all(met) and not once:
        message = f"Every face of a d{die.name} would {verb}, so the roll would never end."
        raise DiceError(message, start, end)
    if not any(met):
        sign, target = when.tests[0]
        hint = f" To include {target}, write {sign}=." if sign in ("<", ">") else ""
        raise DiceError(f"No face of a d{die.name} would {verb}.{hint}", start, end)
