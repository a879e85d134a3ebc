"""Choosing whom something falls on: one with a single tap, or several and then a button."""

from site_src.app import ui
from site_src.app.widgets import PRESSED, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from string.templatelib import Template
    from typing import TypeVar

    from rules.common.shapes import Combatant
    from site_src.app.markup import View

    Target = TypeVar("Target", bound=Combatant)

_PAGE = 10


def chooser(
    occasion: str,
    candidates: Sequence[Target],
    most: int,
    detail: Callable[[Target], View],
    verb: str,
    go: Callable[[list[str]], Template],
    likely: Sequence[Target] = (),
) -> View:
    """Of several, the `likely` ones start out chosen. `occasion` keeps one choice from the next."""
    shown, pager = paged(candidates, _PAGE, "targets")
    if most == 1:
        buttons = [_button(each, detail(each), go([each["id"]])) for each in shown]
        return t'<div class="adv-choices" role="group" aria-label="Target">{buttons}</div>{pager}'
    ids = [each["id"] for each in candidates]
    kept, picks = ui.local.get("picks", ("", []))
    if kept != occasion:
        picks = [each["id"] for each in (likely or candidates)[:most]]
    picks = [who for who in picks if who in ids]
    buttons = []
    for each in shown:
        who = each["id"]
        # Choosing one too many lets go of the earliest.
        then = (
            [other for other in picks if other != who] if who in picks else (picks + [who])[-most:]
        )
        tap = t"{PRESSED[who in picks]} {ui.choose.tap(key='picks', value=[occasion, then])}"
        buttons.append(_button(each, detail(each), tap))
    return t"""<div class="adv-choices" role="group" aria-label="Targets">{buttons}</div>{pager}
        <button class="primary" {go(picks) if picks else t"disabled"}>{verb} ({len(picks)} of {min(most, len(ids))})</button>"""


def _button(target: Combatant, detail: View, tap: Template) -> View:
    return t'<button class="tall" {tap}><b dir="auto">{target["name"]}</b> <small>{detail}</small></button>'
