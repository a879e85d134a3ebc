"""Anyone's HP: a badge, and the keys that it opens."""

from rules.common import checks
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.table.play import current
from site_src.app.widgets import field, meter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import Combatant
    from site_src.app.markup import View


def hp_badge(someone: Combatant) -> View:
    hp, most = someone["hp"], someone["max_hp"]
    if not most:
        # Kept on a paper sheet.
        return None
    return t"""<button class="hp" aria-label="{someone["name"]}: {hp} of {most} HP"
        {open_keys.tap(who=someone["id"])}><span><b>{hp}</b><i> of </i>{most} HP</span>{meter(hp, most)}</button>"""


@handler
def open_keys(who: str) -> None:
    ui.open_panel(current().name_of(who), lambda: _keys(who))


@handler
def change_by_typed(who: str, amount: str, way: str = "damage") -> None:
    size = checks.number(amount, "The amount", 1)
    run("change_hp", {"who": who, "by": size if way == "heal" else -size})


def _keys(who: str) -> View:
    if not current().someone(who):
        return None
    damage = [
        t'<button class="bad" aria-label="Damage {n}" {act("change_hp", who=who, by=-n)}>−{n}</button>'
        for n in range(1, 11)
    ]
    healing = [
        t'<button class="good" aria-label="Heal {n}" {act("change_hp", who=who, by=n)}>+{n}</button>'
        for n in range(1, 11)
    ]
    return t"""<div class="keys five">{damage}</div><div class="keys five">{healing}</div>
        <form class="row end" {change_by_typed.submit(who=who)}>{field("Another amount", "", t'name="amount"', True)}
        <button name="way" value="damage">Take</button><button name="way" value="heal">Restore</button></form>"""
