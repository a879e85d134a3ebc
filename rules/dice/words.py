"""Tells loose words that only describe a roll from those that may be meant to change it."""

from rules.dice.advantage import advantage_follows
from rules.dice.scanner import is_letter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.scanner import Scanner

TARGETS = ("vs", "versus", "against", "dc", "ac", "tn")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOTATION = ("d", "w", "df", "x", "xd", "plus", "minus", "times")
# These are also modifiers. Loose words after one may be its number: "keep three".
_SPELT_OUT = ("drop", "explod", "keep", "reroll")
_STEMS = (
    "adv", "best", "disad", "divid", "doubl", "half", "halv", "highe", "lowe", "max", "minus",
    "multipl", "plus", "subtract", "times", "tripl", "worst",
)  # fmt: skip
_WORDS = ("add", "dis", "min", "top")


def take_words(scanner: Scanner) -> list[str]:
    """Takes words until something that may be notation."""
    start = scanner.at
    while (word := scanner.word()) and word not in _NOTATION and not advantage_follows(scanner):
        scanner.take(word)
        rest = scanner.plain[scanner.at : scanner.at + 3]
        if rest[:1] in ("-", "'") and is_letter(rest[1:2]) and not rest[2:].isdigit():
            scanner.at += 1
    return scanner.plain[start : scanner.at].split()


def words_left(scanner: Scanner) -> list[str]:
    """The words from here to any #, without the punctuation that would disguise "(adv)"."""
    rest = scanner.plain[scanner.at :].split("#")[0]
    return "".join([" " if each in "(),.;:/!" else each for each in rest]).split()


def may_instruct(scanner: Scanner, words: list[str]) -> bool:
    notation = scanner.plain[: scanner.at] + scanner.plain[scanner.at :].split("#")[0]
    return (
        has_amount(words)
        or any(stem in notation for stem in _SPELT_OUT)
        or any(word in _WORDS or any(word.startswith(stem) for stem in _STEMS) for word in words)
    )


def has_amount(words: list[str]) -> bool:
    """Whether any of these is dice or a number."""
    return any(
        word in ("d%", "df", "once", "twice")
        or spelt_number(word)
        or any(character.isdigit() for character in word)
        for word in words
    )


def spelt_number(word: str) -> int:
    """3 for "three" or "threes", and 0 for other words."""
    for index, name in enumerate(_NUMBERS):
        if word in (name, name + ("es" if name == "six" else "s")):
            return index + 1
    return 0
