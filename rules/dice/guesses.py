"""Rewrites text that is not notation as what it may mean. No guess hides dice or a number."""

from rules.dice.advantage import advantage_follows
from rules.dice.labels import operation_follows
from rules.dice.words import TARGETS, has_amount, spelt_number, take_words, words_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner

_DOUBLE, _HALVE = ("Double it", "*2"), ("Halve it", "/2")
_SCALES = {"double": _DOUBLE, "doubled": _DOUBLE, "half": _HALVE, "halve": _HALVE, "halved": _HALVE}


def guesses(scanner: Scanner, sum_start: int) -> list[tuple[str, str]]:
    """Fixes for whatever comes next. The parser drops those that it cannot read."""
    text, before, start = scanner.text, scanner.at, scanner.ahead()
    rest = words_left(scanner)
    if not rest:
        return []
    head = text[:before]
    fixes = _joined(scanner, head, start)
    scanner.at = before
    for word in rest:
        if number := spelt_number(word):
            at = (scanner.plain + " ").find(f" {word} ", before) + 1
            if at:
                fixes.append((f"Write {number}", f"{text[:at]}{number}{text[at + len(word) :]}"))
            break
    if scanner.word() and start > before and not has_amount(rest):
        for word in rest:
            if word in _SCALES:
                label, scale = _SCALES[word]
                scaled = f"{head[:sum_start]}({head[sum_start:]}){scale}"
                fixes.append((label, f"{scaled} # {text[start:].strip()}"))
                break
        fixes.append(("Make it a comment", f"{head} # {text[start:].strip()}"))
    return fixes


def _joined(scanner: Scanner, head: str, start: int) -> list[tuple[str, str]]:
    """Joins the roll to the notation that comes after some words."""
    text = scanner.text
    words = take_words(scanner)
    typed = text[start : scanner.at].split()
    last = words[-1] if words else ""
    if has_amount(words) or last in ("or", "no", "not", "without"):
        return []
    if last in TARGETS:
        scanner.take(".")
        scanner.take_word(TARGETS)
        sign = scanner.sign() or scanner.take(":")
        if not (scanner.peek().isdigit() or scanner.die_follows()):
            return []
        head += _label([each for each in typed if each.lower() not in TARGETS])
        tail = text[scanner.ahead() :]
        if sign[:1] in ("<", ">"):
            return [("Test the roll", f"{head} {sign} {tail}")]
        # Some games roll over a target, and some under.
        return [("At least this", f"{head} >= {tail}"), ("At most this", f"{head} <= {tail}")]
    if words and advantage_follows(scanner):
        return [("Roll the die twice", head + _label(typed) + text[scanner.at :])]
    if words and operation_follows(scanner):
        return [("Make it a label", head + _label(typed) + text[scanner.at :])]
    joined = scanner.take(",", "&", ";")
    joined = scanner.take_word(("and",)) or joined
    if last in ("and", "add"):
        joined = typed.pop()
    tail = text[scanner.ahead() :]
    while scanner.peek().isdigit():
        scanner.at = scanner.ahead() + 1
    # A bare number may belong to the words, as in "goblin 2" and "reroll 1 and 2".
    number = joined and tail[:1].isdigit() and "reroll" not in head.lower()
    if scanner.die_follows() or number:
        return [("Add them", f"{head}{_label(typed)} + {tail}")]
    return []


def _label(words: list[str]) -> str:
    return f" [{' '.join(words)}]" if words else ""
