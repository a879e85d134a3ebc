"""Buying gear, or simply taking what was found."""

from rules.adventurous.gear import SUPPLY
from site_src.app import ui
from site_src.app.adventurous import describe, purse
from site_src.app.adventurous.pack import room
from site_src.app.browser.platform import fold
from site_src.app.table import sheet
from site_src.app.table.actions import act, act_on_submit
from site_src.app.ui import Screen
from site_src.app.widgets import empty, field, icon, local_segments, paged, segments, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Character, Item
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_SHELVES = [("gear", "Gear"), ("weapons", "Weapons"), ("armour", "Armour"), ("magic", "Magic")]
_SHELF_OF = {"melee": "weapons", "ranged": "weapons", "armour": "armour", "shield": "armour"}
_PAGE = 12


def view(play: Play, who: str = "", *_: str) -> Screen:
    pc = play.state["characters"].get(who)
    if not pc:
        return sheet.missing(play)
    way = local_segments("How", "way", [("buy", "Buy"), ("take", "Loot")])
    shelf, wanted = ui.local.get("shelf", "gear"), ui.local.get("search", "").strip()
    shelves = segments(
        "Shelf",
        _SHELVES,
        "" if wanted else shelf,
        lambda value: ui.search.tap(key="shelf", value=value),
    )
    if wanted:
        wanted = fold(wanted)
        found = [item for item in play.book["items"] if wanted in fold(item["name"])]
    else:
        found = [item for item in play.book["items"] if _shelf(item) == shelf]
    items, pager = paged([item for item in found if item.get("kind") != "common"], _PAGE)
    rows = [_row(play.book, pc, item) for item in items]
    return Screen(
        "Shop and loot",
        t"""<div class="row"><div class="grow"><h2
        dir="auto">{pc["name"]}</h2><small>{room(pc)}</small></div>{purse.badge(pc)}</div>
        <div class="row adv-find"><input type="search" aria-label="Search" placeholder="Search" autocomplete="off"
        {ui.search.input(key="search")}>{way}</div>{not wanted and shelves}
        {t'<ul class="card list adv-entries adv-shelf">{rows}</ul>' if rows else empty(icon("search"), "Nothing matches.")}{pager}
        <form class="row end" {act_on_submit("add_item", who=who)}>
        {field("Anything else", "", t'name="name" maxlength="100"')}<button>Take</button></form>
        <p class="muted">To sell, give or change an item, tap it on the sheet.</p>""",
        play.link("pc", who),
    )


def _shelf(item: Item) -> str:
    return "magic" if item.get("magic") else _SHELF_OF.get(item.get("kind", ""), "gear")


def _row(book: Book, pc: Character, item: Item) -> View:
    name, who = item["name"], pc["id"]
    if ui.local["way"] == "buy" and "price" in item:
        style = "primary" if item["price"] <= pc["coins"] else "spent"
        get = t"""<button class="adv-price {style}" aria-label="Buy {name} for {item["price"]} c"
            {act("buy", who=who, name=name)}>{item["price"]} c</button>"""
    else:
        get = t'<button class="adv-price" aria-label="Take {name}" {act("add_item", who=who, name=name)}>Take</button>'
    owned = (
        pc["supplies"] if name == SUPPLY else sum(1 for each in pc["items"] if each["name"] == name)
    )
    tags = [
        "source" in item and tag(item["source"], "source"),
        owned > 0 and tag(f"Has {owned}", "good"),
    ]
    return t"""<li><div class="grow"><b>{name}</b> {tags}<p
        class="adv-flavour">{item.get("text")}</p><small>{describe.item(book, item)}</small></div>{get}</li>"""
