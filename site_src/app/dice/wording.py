"""A typed roll as lines of dice and words, and a refusal as a message that points at its place."""

from site_src.app import lines
from site_src.app.widgets import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from string.templatelib import Template

    from rules.dice.roll_shapes import DicePart, Part, Result
    from rules.dice.rolling import Roll
    from site_src.app.markup import View
    from site_src.app.store.shapes import Line

LOGGED_DICE = 60
_CONTEXT = 24
_LABEL = 60
_MARKS = {
    "dropped": lines.DROPPED,
    "rerolled": lines.REROLLED,
    "exploded": lines.EXPLODED,
    "success": lines.COUNTS,
    "failure": lines.AGAINST,
}
_SIGNS = {"-": "−", "*": "×", "/": "÷", "/ceil": "÷↑", "/round": "÷≈", ">=": "≥", "<=": "≤"}


def roll_lines(rolled: Roll, name: str = "") -> list[Line]:
    about = " · ".join([words for words in (name, rolled.comment, rolled.text) if words])
    if len(rolled.results) == 1:
        return [_result_line(rolled.results[0], about)]
    if "tested" in rolled.results[0]:
        summary = counted(rolled.total, "success", "successes")
    else:
        summary = ", ".join([str(total).replace("-", "−") for total in rolled.totals])
    heading = lines.line(f"{about}: {summary}")
    return [heading] + [_result_line(result, "") for result in rolled.results]


def undo_label(rolled: Roll, name: str = "") -> str:
    return "rolling " + _clipped(name or rolled.text, _LABEL)


def for_log(shown: list[Line]) -> list[Line]:
    """Without the dice of a huge roll, which would crowd campaigns out of storage."""
    if sum(len(each.get("dice", "").split()) for each in shown) <= LOGGED_DICE:
        return shown
    short = shown[0].copy()
    short.pop("dice", None)
    return [short]


def refusal_view(
    text: str,
    message: str,
    place: tuple[int, int],
    fixes: Sequence[Sequence[str]],
    tap: Callable[[str], Template],
) -> View:
    start, end = place
    before = ("…" if start > _CONTEXT else "") + text[max(0, start - _CONTEXT) : start]
    fault, after = _clipped(text[start:end]) or "\xa0", _clipped(text[end:])
    pointer = t'<code dir="ltr">{before}<mark>{fault}</mark>{after}</code>'
    buttons = [
        t'<button type="button" {tap(fixed)}>{label}<small>{_clipped(fixed, _LABEL)}</small></button>'
        for label, fixed in fixes
    ]
    choices = t'<div class="fixes">{buttons}</div>'
    return t'<div class="refusal"><p>{message}</p>{bool(text.strip()) and pointer}{bool(fixes) and choices}</div>'


def _clipped(text: str, most: int = _CONTEXT) -> str:
    return text if len(text) <= most else text[:most] + "…"


def _result_line(result: Result, about: str) -> Line:
    parts = result["parts"]
    dice = [die for part in parts if part["kind"] == "dice" for die in _dice(part)]
    has_sums = len([part for part in parts if part["kind"] != "label"]) > 1
    working = _working(parts) if has_sums and dice else ""
    if "tested" not in result:
        text = "\n".join([words for words in (about, working) if words])
        return lines.line(text, _number(result["total"]), None, dice)
    text = "\n".join([words for words in (about, _test_working(result)) if words])
    if result["total"]:
        return lines.line(text, "Success", "good", dice)
    return lines.line(text, "Failure", "bad", dice)


def _test_working(result: Result) -> str:
    parts = result["parts"]
    at = [part["kind"] == "sign" and part["text"][0] in "<=>" for part in parts].index(True)
    rolled, total = _working(parts[:at]), _number(result["tested"])
    return (
        f"{rolled if rolled == total else rolled + ' = ' + total}, needing {_working(parts[at:])}"
    )


def _working(parts: list[Part]) -> str:
    words = []
    after_value = False
    for part in parts:
        if part["kind"] == "dice":
            words.append(_number(part["total"]))
        elif part["kind"] == "number":
            words.append(_number(part["total"]) + (" dropped" if "dropped" in part else ""))
        elif part["kind"] == "label":
            words.append(f" [{part['text']}]")
        elif part["text"] in "()" or (part["text"] == "-" and not after_value):
            words.append(_SIGNS.get(part["text"], part["text"]))
        else:
            words.append(f" {_SIGNS.get(part['text'], part['text'])} ".replace(" ,", ","))
        after_value = part["kind"] != "sign" or part["text"] == ")"
    return "".join(words).strip()


def _dice(part: DicePart) -> list[str]:
    written = []
    for die in part["dice"]:
        marks = "".join([_MARKS[mark] for mark in die["marks"]])
        if lines.DROPPED in marks or lines.REROLLED in marks:
            marks = marks.replace(lines.COUNTS, "").replace(lines.AGAINST, "")
        elif not part["counted"]:
            marks += lines.COUNTS
        if part["die"] in ("66", "666") and die["value"] == die["face"]:
            written += [lines.die(int(digit), marks) for digit in str(die["face"])]
        else:
            written.append(lines.die(die["value"], marks, int(part["die"].replace("F", "3"))))
    return written


def _number(value: int) -> str:
    text = f"{value:,}" if abs(value) > 9999 else str(value)
    return text.replace("-", "−")
