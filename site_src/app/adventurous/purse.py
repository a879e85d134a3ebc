"""A character's coins: a badge, and the keys that it opens."""

from rules.adventurous.gear import MAX_COINS
from rules.common import checks
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.table.play import current
from site_src.app.widgets import field, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Character
    from site_src.app.markup import View

_COINS = (1, 5, 10, 25, 100)


def badge(pc: Character) -> View:
    return t'<button class="adv-vital" {open_purse.tap(who=pc["id"])}>{icon("coins")}<b>{pc["coins"]}</b> c</button>'


@handler
def open_purse(who: str) -> None:
    ui.open_panel("Coins", lambda: _purse(who), stay=True)


@handler
def change_purse(who: str, amount: str, way: str = "gain") -> None:
    size = checks.number(amount, "The amount", 1, MAX_COINS)
    run("change_coins", {"who": who, "by": -size if way == "pay" else size})


def _purse(who: str) -> View:
    if who not in current().state["characters"]:
        return None
    pay = [
        t'<button class="bad" aria-label="Pay {n}" {act("change_coins", who=who, by=-n)}>−{n}</button>'
        for n in _COINS
    ]
    gain = [
        t'<button class="good" aria-label="Gain {n}" {act("change_coins", who=who, by=n)}>+{n}</button>'
        for n in _COINS
    ]
    return t"""<div class="keys five">{pay}{gain}</div><form class="row end" {change_purse.submit(who=who)}>
        {field("Another amount", "", t'name="amount"', True)}<button name="way" value="gain">Gain</button><button name="way"
        value="pay">Pay</button></form>"""
