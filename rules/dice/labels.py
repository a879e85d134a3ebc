"""Reads what names a term: "[fire]", "(fire)", or the bare word in "2d6 fire + 3"."""

from rules.dice.errors import DiceError
from rules.dice.words import TARGETS, may_instruct, take_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner


def read_bracketed(scanner: Scanner) -> str:
    labels = []
    while not scanner.plain.startswith("[[", scanner.ahead()) and scanner.take("["):
        end = scanner.plain.find("]", scanner.at)
        if end < 0:
            raise DiceError("This label needs a closing “]”.", scanner.at - 1, len(scanner.text))
        labels.append(scanner.text[scanner.at : end].strip())
        scanner.at = end + 1
    return ", ".join(labels)


def read_loose(scanner: Scanner, *, inside: bool, at_end: bool) -> str:
    """Words with more notation after them. The last words are a comment, unless `at_end`."""
    before = scanner.at
    opener = scanner.take("(")
    start = scanner.ahead()
    words = take_words(scanner)
    end = scanner.at
    if words and words[-1] not in TARGETS and not may_instruct(scanner, words):
        after = scanner.peek()
        closes = (inside and after in (",", ")", "}", "]")) or (at_end and after in ("", "#", "."))
        # A hyphen that touches the word may be part of a name: "goblin-2".
        goes_on = scanner.touching() != "-" and operation_follows(scanner)
        if scanner.take(")") if opener else start > before and (closes or goes_on):
            return scanner.text[start:end]
    scanner.at = before
    return ""


def operation_follows(scanner: Scanner) -> bool:
    """Signs other than + are also punctuation, so they count only before dice or a number."""
    before = scanner.at
    found = bool(scanner.take("+") or scanner.take_word(("plus", "minus", "times")))
    if not found and (scanner.take("-", "*", "/", "x") or scanner.sign()):
        scanner.take("-")
        found = scanner.peek().isdigit() or scanner.peek() == "(" or scanner.die_follows()
    scanner.at = before
    return found
