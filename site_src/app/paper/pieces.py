"""What printed pages are drawn with. Each takes None for a space that is left to the pencil."""

from string.templatelib import Template

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.common.shapes import BaseCharacter
    from site_src.app.markup import View

HEART = "M50 94C22 73 4 56 4 33 4 17 16 7 29 7c9 0 17 4 21 12 4-8 12-12 21-12 13 0 25 10 25 26 0 23-18 40-46 61Z"
SHIELD = "M50 5c11 7 24 10 39 10v33c0 22-16 37-39 47C27 85 11 70 11 48V15c15 0 28-3 39-10Z"

_BOXES = ('<i class="paper-box"></i>', '<i class="paper-box on"></i>')


def sheet_page(title: str, character: BaseCharacter | None, beside: View, body: View) -> View:
    """A page: the name with `beside` it, the body, then notes and ruled lines to its foot."""
    notes: View
    if character and character["notes"].strip():
        notes = t'<h3>Notes <small dir="auto">{character["name"]}</small></h3>{prose(character["notes"].strip())}{ruled(20)}'
    else:
        # A heading with nothing under it is not worth another page.
        notes = ruled(20, t"<h3>Notes</h3>")
    return t"""<article class="paper-page paper-sheet"><div class="paper-title"><h2>{title}</h2>
        <span>Unofficial sheet · Tableside</span></div><div class="paper-head">{name_line(character)}{beside}</div>
        {body}{notes}</article>"""


def name_line(character: BaseCharacter | None) -> View:
    label = "Name (dead)" if character and character["dead"] else "Name"
    return blank(label, character["name"] if character else None, "paper-name")


def blank(label: str, value: View, kind: str = "") -> View:
    """A line to write on, with its label beneath."""
    return t'<div class="paper-blank {kind}"><p dir="auto">{value}</p><span>{label}</span></div>'


def emblem(outline: str, label: str, value: View) -> View:
    return t"""<div class="paper-emblem"><svg viewBox="0 0 100 100" aria-hidden="true"><path d="{outline}"/></svg>
        <b>{value}</b><span>{label}</span></div>"""


def heart(character: BaseCharacter | None, most: int | None = None) -> View:
    if not character:
        return emblem(HEART, f"HP, max {most}" if most else "HP", None)
    return emblem(HEART, f"HP, max {character['max_hp']}", character["hp"])


def boxes(count: int, filled: int = 0) -> View:
    filled = min(filled, count)
    drawn = Template(_BOXES[1] * filled + _BOXES[0] * (count - filled))
    return t'<span class="paper-boxes" role="img" aria-label="{filled} of {count}">{drawn}</span>'


def ticks(states: Sequence[tuple[str, int, int]]) -> View:
    """Things to tick: a name, how many boxes it has, and how many are filled."""
    drawn = [t"<span>{boxes(count, filled)} {name}</span>" for name, count, filled in states]
    return t'<p class="paper-ticks">{drawn}</p>'


def slot_list(things: Sequence[tuple[int, View]], slots: int, spare: View = None) -> View:
    """Numbered lines for things, each with the slots that it takes, then the free slots."""
    rows = []
    used = 0
    for size, thing in things:
        number = "–" if not size else used + 1 if size == 1 else f"{used + 1}–{used + size}"
        used += size
        over = size > 0 and used > slots
        kind = ("over " if over else "") + ("tall" if size > 1 else "")
        rows.append(t'<li class="{kind}"><span>{number}</span>{thing}</li>')
    for free in range(used, slots):
        rows.append(t"<li><span>{free + 1}</span><p></p>{spare}</li>")
    return t'<ol class="paper-slots">{rows}</ol>'


def described(name: str, detail: str) -> View:
    return t"<p><b><bdi>{name}</bdi></b> <small>{detail}</small></p>"


def written(title: str, names: Sequence[str], lines: int) -> View:
    """A heading over ruled lines, the first of which hold the names."""
    rows = [t'<li dir="auto">{name}</li>' for name in list(names) + [""] * (lines - len(names))]
    return t'<h3>{title}</h3><ul class="paper-lines">{rows}</ul>'


def crib(reminders: Sequence[tuple[str, str]]) -> View:
    rows = [t"<p><b>{name}</b> {text}</p>" for name, text in reminders]
    return t'<div class="paper-crib">{rows}</div>'


def prose(text: str) -> View:
    return text and t'<p class="paper-prose">{text}</p>'


def ruled(most: int, heading: View = None) -> View:
    """As many lines as there is room for."""
    return t'<div class="paper-ruled">{heading}{Template("<i></i>" * most)}</div>'


def in_pairs(cards: Sequence[View]) -> list[View]:
    """Rows of two cards. Browsers keep a plain block whole more surely than a grid's cell."""
    return [t'<div class="paper-pair">{cards[at : at + 2]}</div>' for at in range(0, len(cards), 2)]
