"""Small controls that many screens use."""

from string.templatelib import Template

from site_src.app import ui
from site_src.app.markup import html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from site_src.app.markup import View

    Item = TypeVar("Item")

PRESSED = (Template('aria-pressed="false"'), Template('aria-pressed="true"'))
"""`PRESSED[flag]` marks a button as a switch."""

_icons: dict[str, Template] = {}


def icon(name: str) -> Template:
    """A Lucide icon. Write its name out in the call, where the build looks for it."""
    if name not in _icons:
        _icons[name] = Template(f'<i class="i i-{name}" aria-hidden="true"></i>')
    return _icons[name]


def percent(chance: float) -> str:
    """Never rounds a possibility to 0% or 100%."""
    whole = int(chance * 100 + 0.5)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(pieces: Sequence[object], between: str = " · ") -> str:
    """Those that are text, so that `flag and "words"` may be one."""
    return between.join([piece for piece in pieces if piece and isinstance(piece, str)])


def meter(value: int, most: int) -> View:
    share = min(100, 100 * value // most) if most > 0 else 0
    return t'<span class="meter{" low" if share < 50 else ""}" style="--share:{share}%"></span>'


def tag(text: str, tone: str = "") -> View:
    return t'<span class="tag {tone}">{text}</span>'


def segments(
    label: str, options: Sequence[tuple[Item, View]], chosen: Item, tap: Callable[[Item], Template]
) -> View:
    """One choice out of a few, each a tap away."""
    buttons = [
        t'<button type="button" {PRESSED[value == chosen]} {tap(value)}>{text}</button>'
        for value, text in options
    ]
    return t'<div class="segments" role="group" aria-label="{label}">{buttons}</div>'


def local_segments(label: str, key: str, options: Sequence[tuple[Item, View]]) -> View:
    """`segments` whose choice is `ui.local[key]`, and at first the first option."""
    chosen = ui.local.setdefault(key, options[0][0])
    return segments(label, options, chosen, lambda value: ui.choose.tap(key=key, value=value))


def stepper(label: str, shown: View, less: Template, more: Template) -> View:
    """Changes a number by taps alone, since some keypads have no minus key."""
    return t"""<span class="stepper" role="group" aria-label="{label}"><button type="button"
        aria-label="{label}: less" {less}>−</button><b>{shown}</b><button type="button"
        aria-label="{label}: more" {more}>+</button></span>"""


def field(label: str, value: View, attributes: View, numeric: bool = False) -> View:
    """A labelled text box. Give it a `.change()` attribute, or a `name` inside a form."""
    keys = t'inputmode="numeric"' if numeric else t'dir="auto"'
    return t'<label class="field"><span>{label}</span><input {keys} autocomplete="off" value="{value}" {attributes}></label>'


def select(label: str, options: Sequence[tuple[str, str]], chosen: str, attributes: View) -> View:
    choices = [
        t'<option value="{value}"{value == chosen and " selected"}>{text}</option>'
        for value, text in options
    ]
    return t'<label class="field"><span>{label}</span><select aria-label="{label}" {attributes}>{choices}</select></label>'


def switch(label: View, on: bool, attributes: View, hint: View = None) -> View:
    """A checkbox. With `.change()`, its value is true or false."""
    return t"""<label class="switch"><span>{label}{hint and t"<small>{hint}</small>"}</span><input
        type="checkbox"{on and " checked"} {attributes}></label>"""


def menu(links: Sequence[tuple[str, Template, str, str]]) -> View:
    """Rows that lead to other screens: an address, an icon, a name and a hint for each."""
    rows = [
        t'<a href="{address}">{picture}<span><b>{name}</b><small>{hint}</small></span></a>'
        for address, picture, name, hint in links
    ]
    return t'<div class="menu">{rows}</div>'


def empty(picture: Template, text: View) -> View:
    return t'<div class="empty">{picture}<p>{text}</p></div>'


def paged(
    items: Sequence[Item], size: int, key: str = "page", show: int = 0
) -> tuple[Sequence[Item], View]:
    """One page of a list, and controls for the others. Until they are used, item `show` is on it."""
    pages = (len(items) + size - 1) // size
    if pages <= 1:
        return items, None
    page = min(ui.local.get(key, show // size), pages - 1)
    start, end = page * size, min(len(items), page * size + size)
    controls = t"""<div class="pager"><button type="button" aria-label="Previous page"
        {ui.choose.tap(key=key, value=(page - 1) % pages)}>{icon("chevron-left")}</button>
        <span>{start + 1}–{end} of {len(items)}</span><button type="button" aria-label="Next page"
        {ui.choose.tap(key=key, value=(page + 1) % pages)}>{icon("chevron-right")}</button></div>"""
    return items[start:end], controls


def frozen(view: View) -> Template:
    """Markup that never changes, rendered once."""
    return Template(html(view))
