"""Reads typed text a piece at a time, whatever keyboard or chat program it came through."""

from rules.dice import limits
from rules.dice.errors import DiceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Each character folds to exactly one, so that places still match what was typed.
_AT_LEAST, _AT_MOST, _FOREIGN = "\x01", "\x02", "\x7f"
_LOOKALIKES = {
    " ": "`\xa0\xad\u1680\u202f\u205f\u2060\u3000\ufe0f\ufeff🎲",
    "-": "−‐‑‒–—―﹣➖ー",
    "+": "➕﹢",
    "*": "×✕✖⨯·⋅∗•",
    "/": "÷⁄∕➗",
    "!": "❗",
    "[": "【",
    "]": "】",
    ".": "。…",
    "d": "дД",
    "x": "хХ",
    _AT_LEAST: "≥⩾≧",
    _AT_MOST: "≤⩽≦",
}
_FOLDS = {typed: plain for plain, others in _LOOKALIKES.items() for typed in others}
_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50)  # Arabic, Persian, Devanagari, Bengali and Thai
_SIGNS = (
    (">=", ">="),
    ("=>", ">="),
    (_AT_LEAST, ">="),
    ("<=", "<="),
    ("=<", "<="),
    (_AT_MOST, "<="),
    ("==", "="),
    ("=", "="),
    (">", ">"),
    ("<", "<"),
)


def _fold(character: str) -> str:
    code = ord(character)
    if character in _FOLDS:
        return _FOLDS[character]
    if code < 0x20 or 0x2000 <= code <= 0x200F or 0x2028 <= code <= 0x202E:
        return " "
    if code < 0x7F:
        return character.lower()
    if 0xFF01 <= code <= 0xFF5E:  # Full width
        return _fold(chr(code - 0xFEE0))
    for zero in _ZEROS:
        if zero <= code <= zero + 9:
            return str(code - zero)
    return _FOREIGN


def is_letter(character: str) -> bool:
    return character.isalpha() or character == _FOREIGN


class Scanner:
    """`at` rests just after the last piece taken. Spaces before a piece are passed over."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.LENGTH:
            message = f"A roll can be at most {limits.LENGTH:,} characters long."
            raise DiceError(message, limits.LENGTH, len(text))
        self.text = text
        self.plain = "".join([_fold(character) for character in text])
        self.at = 0

    def ahead(self) -> int:
        """Where the next piece starts."""
        rest = self.plain[self.at :]
        return self.at + len(rest) - len(rest.lstrip())

    def peek(self) -> str:
        at = self.ahead()
        return self.plain[at : at + 1]

    def touching(self) -> str:
        """The very next character, even if it is a space."""
        return self.plain[self.at : self.at + 1]

    def take(self, *pieces: str) -> str:
        """Takes the first of these that comes next, and returns it."""
        at = self.ahead()
        for piece in pieces:
            if self.plain.startswith(piece, at):
                self.at = at + len(piece)
                return piece
        return ""

    def word(self) -> str:
        """The letters that come next, without taking them."""
        start = end = self.ahead()
        while is_letter(self.plain[end : end + 1]):
            end += 1
        return self.plain[start:end]

    def take_word(self, words: Iterable[str]) -> str:
        word = self.word()
        return self.take(word) if word in words else ""

    def die_follows(self) -> bool:
        """Whether a die with no count comes next, as "d6" does."""
        word = self.word()
        after = self.plain[self.ahead() + 1 :].lstrip()[:1]
        return word == "df" or (word in ("d", "w") and (after.isdigit() or after == "%"))

    def sign(self) -> str:
        for typed, sign in _SIGNS:
            if self.take(typed):
                return sign
        return ""

    def number(self, *, in_list: bool = True) -> int | None:
        """A whole number. Commas may set off its thousands, but in a list only before a zero."""
        start = self.ahead()
        end = self._digits_end(start)
        if end == start:
            return None
        comma = ",0" if in_list else ","
        while self.plain.startswith(comma, end) and self._digits_end(end + 1) == end + 4:
            end += 4
        if self.plain[end : end + 1] == "." and self._digits_end(end + 1) > end + 1:
            message = "Use whole numbers: for one and a half times, write *3/2."
            raise DiceError(message, start, self._digits_end(end + 1))
        value = int(self.plain[start:end].replace(",", ""))
        if value > limits.NUMBER:
            raise DiceError(f"A number can be at most {limits.NUMBER:,}.", start, end)
        self.at = end
        return value

    def expected(self, what: str) -> DiceError:
        start = self.ahead()
        if start == len(self.plain):
            return DiceError(f"This ends too soon: it needs {what}.", self.at, self.at)
        end = start + max(1, len(self.word()))
        return DiceError(f"Expected {what}, not “{self.text[start:end]}”.", start, end)

    def _digits_end(self, at: int) -> int:
        while self.plain[at : at + 1].isdigit():
            at += 1
        return at
