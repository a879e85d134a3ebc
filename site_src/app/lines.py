"""Results as lines of words and dice: making them, and drawing them."""

from string.templatelib import Template

from site_src.app.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from site_src.app.markup import View
    from site_src.app.store.shapes import Line

    Tone = Literal["good", "mixed", "bad", "note"]

COUNTS, AGAINST, DROPPED, REROLLED, EXPLODED = "*", "?", "x", "r", "!"
_MARKS = {
    COUNTS: "counts",
    AGAINST: "against",
    DROPPED: "dropped",
    REROLLED: "rerolled",
    EXPLODED: "exploded",
}
_HELP = icon("circle-question-mark")
_drawn: dict[str, Template] = {}


def die(face: int, marks: str = "", sides: int = 6) -> str:
    """One die, for a line: "5*" is a D6 that counts, and "17/20x" a dropped D20."""
    return f"{face}{marks}" if sides == 6 else f"{face}/{sides}{marks}"


def line(
    text: str,
    title: str = "",
    tone: Tone | None = None,
    dice: list[str] | None = None,
    rule: str = "",
) -> Line:
    made: Line = {"text": text}
    if title:
        made["title"] = title
    if tone:
        made["tone"] = tone
    if dice:
        made["dice"] = " ".join(dice)
    if rule:
        made["rule"] = rule
    return made


def label(lines: list[Line]) -> str:
    """A few words to stand for a result."""
    first = lines[0]
    return ": ".join([part for part in (first.get("title"), first["text"]) if part])[:120]


def dice_view(dice: list[str]) -> View:
    return t'<span class="dice">{[_drawn.get(each) or _die_view(each) for each in dice]}</span>'


def lines_view(lines: list[Line], game: str = "") -> View:
    return [_line_view(each, game) for each in lines]


def _line_view(shown: Line, game: str) -> View:
    dice = dice_view(shown["dice"].split()) if "dice" in shown else None
    title = t"<b>{shown['title']}</b> " if "title" in shown else None
    rule = shown.get("rule") if game else None
    why = (
        rule
        and t'<a class="why" href="#/{game}/rules/{rule}" aria-label="Rule: {rule.replace("-", " ")}">{_HELP}</a>'
    )
    return t'<div class="line {shown.get("tone")}">{dice}<p>{title}<span>{shown["text"]}</span></p>{why}</div>'


def _die_view(written: str) -> Template:
    number = written.rstrip("*?xr!")
    face, _, sides = number.partition("/")
    marks = [_MARKS[mark] for mark in written[len(number) :]]
    shape = "pips f" + face if not sides and len(face) == 1 and face in "123456" else "plain"
    spoken = " ".join([face] + marks)
    view = t'<i class="die {shape} {" ".join(marks)}" role="img" aria-label="{spoken}">{face}</i>'
    if not sides:
        _drawn[written] = view
    return view
