"""The book's random tables, each a tap from a roll."""

from rules.common.packs import HOUSE
from rules.common.records import find
from rules.packs.tables import roll_on, row_for
from site_src.app import lines, ui
from site_src.app.browser.platform import below, fold
from site_src.app.dice.wording import roll_lines
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.packs import shelf
from site_src.app.packs.rows import rows_view, size
from site_src.app.store import history, log
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon, paged, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import RandomTable
    from site_src.app.markup import View

_PAGE = 10
_DICE_SHOWN = 6


def view(play: Play, *_: str) -> Screen:
    tables = play.book["tables"]
    # The player's own come first, as they were added to be used.
    found = [each for each in tables if each["source"] != HOUSE] + [
        each for each in tables if each["source"] == HOUSE
    ]
    for word in fold(ui.local.get("search", "")).split():
        found = [each for each in found if word in fold(each["name"] + " " + each["source"])]
    shown, pager = paged(found, _PAGE)
    search = (
        len(tables) > _PAGE
        and t"""<label class="field"><span>Search</span><input type="search" autocomplete="off"
        {ui.search.input(key="search")}></label>"""
    )
    listed = t'<ul class="card list">{[cached(_table, each) for each in shown]}</ul>'
    return Screen(
        "Random tables",
        t"""<div class="stack packs-tables">{search}{listed if shown else empty(icon("search"), "No table matches.")}{pager}
        <a class="button" href="{play.link("homebrew", "tables", "new")}">{icon("plus")}Type or paste a table</a></div>""",
        play.link("explore"),
    )


@handler
def roll(name: str) -> None:
    play = current()
    table = find(play.book["tables"], name)
    if not table:
        return
    number, rolled = roll_on(table, below)
    dice = roll_lines(rolled)[0].get("dice", "").split() if rolled else []
    shown = [
        lines.line(
            row_for(table, number)["text"],
            f"{name} ({number})",
            None,
            dice if len(dice) <= _DICE_SHOWN else None,
        )
    ]
    history.commit(lines.label(shown), log.appended(play.id, shown), also=play.started())
    ui.panel = None
    ui.show(shown, t"<button {roll.tap(name=name)}>{icon('repeat')}Roll again</button>")


@handler
def show(name: str) -> None:
    ui.local.pop("rows", None)
    ui.open_panel(name, lambda: _details(name))


def _table(table: RandomTable) -> View:
    name = table["name"]
    return t"""<li><button class="who" {show.tap(name=name)}><b dir="auto">{name}</b><small>{size(table["rows"], table.get("dice", ""))}
        {tag(table["source"], "source")}</small></button>
        <button aria-label="Roll {name}" {roll.tap(name=name)}>{icon("dices")}Roll</button></li>"""


def _details(name: str) -> View:
    play = current()
    tables = play.book["tables"]
    table = find(tables, name)
    if not table:
        return None
    own = [each["name"] for each in shelf.own(play.game).get("tables", ())]
    verb, place = ("edit", own.index(name)) if name in own else ("copy", tables.index(table))
    return t"""{rows_view(table["rows"])}<div class="row fill"><button class="primary" {roll.tap(name=name)}>Roll</button>
        <a class="button" href="{play.link("homebrew", "tables", verb, str(place))}"
        >{"Edit" if name in own else "Copy and change"}</a></div>"""
