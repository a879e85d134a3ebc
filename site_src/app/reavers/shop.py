"""Getting gear: buying it at a rolled price, finding it, or remembering a forgotten slot."""

from rules.common.packs import HOUSE
from rules.reavers.gear import COMMON_UD, GUARDS, WEAPONS, slots_used
from rules.reavers.money import worth
from rules.reavers.trade import PRICES, QUALITIES
from site_src.app import router, ui
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.reavers.words import copper, kind_of
from site_src.app.table import sheet
from site_src.app.table.actions import run
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import PRESSED, capital, field, paged, segments, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Ware
    from site_src.app.markup import View

_MODES = {
    "": ("Market", "Pick a quality, then tap a thing to roll its price."),
    "find": ("Add gear", "Pick a quality, then tap what they found."),
    "remember": ("Forgotten slot", "Tap what was in it all along. It has 2 UD."),
}
_SHELVES = {
    "Tools": ("tool", "scroll"),
    "Weapons": WEAPONS,
    "Armour": GUARDS,
    "Light, food": ("light", "food"),
}
_PAGE = 24


def view(play: Play, who: str = "", mode: str = "", *_: str) -> Screen:
    reaver: Character | None = play.state["characters"].get(who)
    if not reaver or mode not in _MODES:
        return sheet.missing(play)
    title, hint = _MODES[mode]
    shelf = ui.local.get("shelf", "Tools")
    wares, pager = paged(
        [each for each in play.book["items"] if each.get("kind", "tool") in _SHELVES[shelf]], _PAGE
    )
    names = [(name, name) for name in ("Tools", "Weapons", "Armour", "Light, food")]
    qualities = (
        mode != "remember"
        and t'<div class="keys three qualities" role="group" aria-label="Quality">{[_quality(ud, not mode) for ud in range(1, 7)]}</div>'
    )
    return Screen(
        title,
        t"""<p class="muted"><b dir="auto">{reaver["name"]}</b> has <b>{copper(worth(reaver["purse"]))}</b>, and has filled
        {slots_used(reaver)} of {reaver["stats"]["CON"]} slots. {hint}</p>{qualities}
        {segments("Shelf", names, shelf, lambda value: ui.search.tap(key="shelf", value=value))}
        <div class="wares">{[cached(_ware, each) for each in wares]}</div>{pager}
        <p class="muted">{tag(HOUSE, "source")} These wares are ours, unless they name a pack.</p>
        <form class="row end" {get.submit()}>{field("Something else", "", t'name="name" maxlength="100"')}
            <button>{"Add" if mode else "Roll its price"}</button></form>""",
        play.link("pc", who),
    )


@handler
def get(name: str) -> None:
    who, mode = (router.route.rest + [""])[:2]
    if mode == "remember":
        run("remember", {"who": who, "name": name})
        router.go(current().link("pc", who), replace=True)
    else:
        run(
            "add_item" if mode else "haggle",
            {"who": who, "name": name, "ud": ui.local.get("ud", COMMON_UD)},
        )


def _quality(ud: int, priced: bool) -> View:
    count, times = PRICES[ud]
    price = ("D6" if count == 1 else f"{count}D6") + (f" × {times:,}" if times > 1 else " CP")
    return t"""<button class="tall" {PRESSED[ud == ui.local.get("ud", COMMON_UD)]}
        {ui.choose.tap(key="ud", value=ud)}>{capital(QUALITIES[ud])} · {ud}
        <small>{price if priced else f"{ud} UD"}</small></button>"""


def _ware(ware: Ware) -> View:
    kind, source = kind_of(ware), ware.get("source")
    notes = [
        each for each in (capital(kind), source) if each and each not in ("Tool", "Scroll", HOUSE)
    ]
    return t'<button class="tall" {get.tap(name=ware["name"])}>{ware["name"]} <small>{" · ".join(notes)}</small></button>'
