"""Reads what follows the notation. Words that might be meant to change the roll are refused."""

from rules.dice.errors import DiceError
from rules.dice.scanner import is_letter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner

# These are also modifiers. Loose words after one may be its number: "keep three".
_SPELT_OUT = ("drop", "explod", "keep", "reroll")
_STEMS = (
    "adv", "best", "disadv", "divid", "doubl", "half", "halv", "highe", "lowe", "max", "minus",
    "multipl", "plus", "subtract", "times", "tripl", "twice", "worst",
)  # fmt: skip
_WORDS = ("one", "two", "three", "four", "five", "six", "ten", "add", "dis", "min", "top")


def read_comment(scanner: Scanner) -> str:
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
        raise scanner.expected("+, -, × or ÷")
    comment = text[start:].strip()
    if any(stem in scanner.plain for stem in _SPELT_OUT) or any(map(_instructs, rest.split())):
        fix = ("Make it a comment", f"{text[:start]}# {comment}")
        message = "These words are not dice notation. A comment goes after #."
        raise DiceError(message, start, len(text), [fix])
    return comment


def _instructs(word: str) -> bool:
    return (
        word in _WORDS
        or any(word.startswith(stem) for stem in _STEMS)
        or any(character.isdigit() for character in word)
    )
