"""Reads what follows the notation. Words that might be meant to change the roll are refused."""

from rules.dice.errors import DiceError
from rules.dice.guesses import guesses
from rules.dice.scanner import is_letter
from rules.dice.words import may_instruct, words_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner


def read_comment(scanner: Scanner, sum_start: int) -> str:
    text = scanner.text
    if scanner.take("#"):
        return text[scanner.at :].strip()
    start = scanner.ahead()
    rest = scanner.plain[start:]
    if not rest.strip(". "):  # Phones turn two spaces into a full stop.
        return ""
    if rest[0] in ")}]":
        raise DiceError("This bracket was never opened.", start, start + 1)
    if start == scanner.at or not is_letter(rest[0]) or scanner.word() in ("d", "w"):
        error = scanner.expected("+, -, × or ÷")
        error.fixes = guesses(scanner, sum_start)
        raise error
    if may_instruct(scanner, words_left(scanner)):
        message = "These words are not dice notation. A label goes in [ ], and a comment after #."
        raise DiceError(message, start, len(text), guesses(scanner, sum_start))
    return text[start:].strip()
