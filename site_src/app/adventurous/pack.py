"""A sheet's eight slots, and the panels for an item and a Supply."""

from rules.adventurous.gear import SLOTS, attuned_count, is_weapon, sale_price, slots_used
from rules.common.records import present
from site_src.app import ui
from site_src.app.adventurous import describe
from site_src.app.adventurous.deeds import aim
from site_src.app.adventurous.targets import chooser
from site_src.app.handlers import handler
from site_src.app.table.actions import act, act_on_change, act_on_submit
from site_src.app.table.play import current
from site_src.app.widgets import PRESSED, capital, field, icon, joined, select, switch, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from string.templatelib import Template

    from rules.adventurous.shapes import Carried, Character
    from site_src.app.markup import View

_KINDS = [
    ("gear", "Gear"),
    ("melee", "Melee weapon"),
    ("ranged", "Ranged weapon"),
    ("armour", "Armour"),
    ("shield", "Shield"),
    ("tent", "Tent"),
]
_SIZES = [("tiny", "No slot"), ("normal", "One slot"), ("large", "Two slots"), ("bulky", "Bulky")]


def slots(pc: Character) -> View:
    who, shop = pc["id"], current().link("shop", pc["id"])
    things = [
        (item.get("size", "normal"), _item(who, place, item))
        for place, item in enumerate(pc["items"])
    ]
    things += [
        ("normal", t'<button class="adv-slot supply" {open_supply.tap(who=who)}>Supply</button>')
    ] * pc["supplies"]
    large = [button for size, button in things if size == "large"]
    normal = [button for size, button in things if size == "normal"]
    hands = [button for size, button in things if size == "bulky"]
    free = SLOTS - slots_used(pc)
    while free < 0:
        big = large and (free < -1 or not normal)
        hands.append((large if big else normal).pop())
        free += 2 if big else 1
    # Large things go in first, so that two slots side by side are always to be had.
    packed = large + normal
    packed += [
        t'<a class="adv-slot free" href="{shop}" aria-label="Empty slot">{icon("plus")}</a>'
    ] * free
    tiny: list[View] = [button for size, button in things if size == "tiny"]
    magic = any(item.get("magic") for item in pc["items"])
    counts = joined(
        [
            f"{slots_used(pc)} of {SLOTS} slots",
            magic and f"{attuned_count(pc)} of {pc['attributes']['CHA']} attuned",
        ]
    )
    spend = pc["supplies"] > 0 and t"<button {act('spend_supply', who=who)}>Spend a Supply</button>"
    return t"""<section class="card stack"><h2>Gear <small>{counts}</small></h2><div class="adv-slots">{packed}</div>
        {_aside("In the hands, at half speed", hands)}{_aside("Taking no slot", tiny)}
        <div class="row fill">{spend}<a class="button" href="{shop}">{icon("store")}Shop and loot</a></div></section>"""


@handler
def open_item(who: str, place: int) -> None:
    name = current().state["characters"][who]["items"][place]["name"]
    ui.open_panel(name, lambda: _item_panel(who, place))


@handler
def open_editor(who: str, place: int) -> None:
    ui.open_panel("Change the item", lambda: _editor(who, place), stay=True)


@handler
def open_supply(who: str) -> None:
    ui.open_panel("A Supply becomes…", lambda: _supply_panel(who))


@handler
def open_giving(who: str, place: int) -> None:
    ui.open_panel(
        "Give it to", lambda: takers(lambda to: act("give_item", who=who, to=to, item=place), who)
    )


def _aside(title: str, buttons: list[View]) -> View:
    return buttons and t'<p class="muted">{title}</p><div class="adv-slots">{buttons}</div>'


def _item(who: str, place: int, item: Carried) -> View:
    ap = item.get("bonus", {}).get("ap")
    notes = [
        "damage" in item and describe.pair(item["damage"]),
        ap and f"{ap} AP",
        item.get("held") and "in hand",
        item.get("magic") and ("attuned" if item.get("attuned") else "not attuned"),
    ]
    return t"""<button class="adv-slot {item.get("size")}" {open_item.tap(who=who, place=place)}><b
        dir="auto">{item["name"]}</b> <small>{joined(notes)}</small></button>"""


def _carried(who: str, place: int) -> Carried | None:
    pc = current().state["characters"].get(who)
    item: Carried | None = pc["items"][place] if pc and place < len(pc["items"]) else None
    return item


def _item_panel(who: str, place: int) -> View:
    item = _carried(who, place)
    if not item:
        return None
    attuned, price = item.get("attuned", False), sale_price(item)
    uses = [
        "use" in item
        and t'<button class="primary" {aim.tap(who=who, do="use_item", place=place)}>Use</button>',
        is_weapon(item)
        and not item.get("held")
        and t"<button {act('wield', who=who, item=place)}>Take in hand</button>",
        item.get("magic")
        and t"<button {PRESSED[attuned]} {act('attune', who=who, item=place, on=not attuned)}>Attuned</button>",
        t"<button {open_giving.tap(who=who, place=place)}>Give</button>",
        price > 0
        and t"<button {act('drop_item', who=who, item=place, sell=True)}>Sell for {price} c</button>",
        t"<button {act('drop_item', who=who, item=place)}>Drop</button><button {open_editor.tap(who=who, place=place)}>Change</button>",
    ]
    return t"""<p class="adv-flavour">{item.get("text")}</p><p class="muted">{describe.item(current().book, item)}
        {"source" in item and tag(item["source"], "source")}</p><div class="row fill">{uses}</div>"""


def _editor(who: str, place: int) -> View:
    item = _carried(who, place)
    if not item:
        return None

    def edit(name: str) -> Template:
        return act_on_change("edit_item", who=who, item=place, field=name)

    damage = item.get("damage", [0, 0])
    weapon = is_weapon(item) and [
        field(capital(key) + " damage", damage[at], edit(key), True)
        for at, key in enumerate(("weak", "strong"))
    ]
    return t"""{field("Item's name", item["name"], edit("name"))}{field("Description", item.get("text"), edit("text"))}
        <div class="fields">{select("Kind", _KINDS, item.get("kind", "gear"), edit("kind"))}
        {select("Size", _SIZES, item.get("size", "normal"), edit("size"))}</div>
        <div class="fields">{weapon}{field("AP", item.get("bonus", {}).get("ap", 0), edit("ap"), True)}</div>
        {is_weapon(item) and switch("Two-handed", item.get("two_handed", False), edit("two_handed"))}
        {switch("Magic", item.get("magic", False), edit("magic"))}"""


def _supply_panel(who: str) -> View:
    play = current()
    if who not in play.state["characters"]:
        return None
    buttons = [
        t"<button {act('spend_supply', who=who, name=item['name'])}>{item['name']}</button>"
        for item in play.book["items"]
        if item.get("kind") == "common"
    ]
    return t"""<div class="adv-choices">{buttons}</div><form class="row end" {act_on_submit("spend_supply", who=who)}>
        {field("Something else, if the GM agrees", "", t'name="name" maxlength="100"')}<button>Spend</button></form>
        <button {open_giving.tap(who=who, place=-1)}>Give it to someone</button>"""


def takers(give: Callable[[str], Template], giver: str = "") -> View:
    """Who could be handed something, with the room that each has."""
    others = [pc for pc in present(current().state["characters"]) if pc["id"] != giver]
    if not others:
        return t'<p class="muted">There is nobody in the party to take it.</p>'
    return chooser("give", others, 1, room, "", lambda ids: give(ids[0]))


def room(pc: Character) -> str:
    return f"{slots_used(pc)} of {SLOTS} slots"
