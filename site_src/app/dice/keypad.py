"""Builds notation a tap at a time, so that common rolls need no keyboard."""

from site_src.app.widgets import frozen, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from string.templatelib import Template

DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100")
_ROWS = (
    ("7", "8", "9", "+", "kh", "back"),
    ("4", "5", "6", "−", "kl", "clear"),
    ("1", "2", "3", "0", "×", "!"),
)
_OPERATORS = "+−×"
_DIGITS = "0123456789"
_NAMES = {
    "+": "Plus",
    "−": "Minus",
    "×": "Times",
    "kh": "kh highest",
    "kl": "kl lowest",
    "!": "Explode",
    "back": "Backspace",
    "clear": "Clear",
}
_FACES = {
    "kh": t"kh <small>highest</small>",
    "kl": t"kl <small>lowest</small>",
    "!": t"!<small>explode</small>",
    "back": icon("delete"),
    "clear": t"C",
}


def pressed(text: str, key: str, just_rolled: bool) -> str:
    """The text after a key. Just after a roll, a die or a digit starts afresh."""
    if key == "clear" or (just_rolled and (key in DICE or key in _DIGITS)):
        text = ""
    if key == "clear":
        return text
    if key == "back":
        return text[:-2] if text[-2:] in ("kh", "kl") else text[:-1]
    notation, mark, comment = text.partition(" #")
    return _with_key(notation.rstrip(), key) + mark + comment


def _with_key(text: str, key: str) -> str:
    if key in DICE:
        return _with_die(text, key)
    if key in _OPERATORS:
        return text.rstrip(_OPERATORS) + key
    # Digits straight after a die would turn a D6 into a D63.
    return text + ("+" if key in _DIGITS and _last_term(text).lstrip(_DIGITS) in DICE else "") + key


def _with_die(text: str, die: str) -> str:
    term = _last_term(text)
    kind = term.lstrip(_DIGITS)
    if not kind:
        return text + die
    if kind != die:
        return f"{text}+{die}"
    count = int(term[: -len(die)] or "1") + 1
    return f"{text[: -len(term)]}{count}{die}"


def _last_term(text: str) -> str:
    start = max(text.rfind(sign) for sign in _OPERATORS + "-*/( ") + 1
    return text[start:].lower()


def view(tap: Callable[[str], Template]) -> Template:
    dice = [
        t'<button type="button" class="{die}" {tap(die)}><span>{die}</span></button>'
        for die in DICE
    ]
    keys = [
        t"""<button type="button" class="{"digit" if key in _DIGITS else "sign"}"
            aria-label="{_NAMES.get(key, key)}" {tap(key)}>{_FACES.get(key, key)}</button>"""
        for row in _ROWS
        for key in row
    ]
    return frozen(
        t"""<div class="dicepad" role="group" aria-label="Keypad">
        <div class="solids">{dice}</div><div class="sums">{keys}</div></div>"""
    )
