"""What a reaver carries: slots, the list of items, and each item's panel."""

from rules.reavers.gambling import stat_name
from rules.reavers.gear import GUARDS, KINDS, MAX_UD, WEAPONS, coin_slots, slots_used
from rules.reavers.inventory import FORGOTTEN_PRICE
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers.bits import ask_who, usage_button
from site_src.app.reavers.words import copper, item_summary, level_word
from site_src.app.table.actions import act, act_on_change
from site_src.app.table.play import Play, current
from site_src.app.widgets import (
    PRESSED,
    capital,
    counted,
    field,
    icon,
    select,
    stepper,
    switch,
    tag,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from string.templatelib import Template

    from rules.reavers.shapes import Character, Item
    from site_src.app.markup import View

_MOST_BOXES = 30
_USES: dict[str, tuple[str, str]] = {"light": ("Light", "Lit")}
_USES.update(dict.fromkeys(WEAPONS, ("Wield", "In hand")))
_USES.update(dict.fromkeys(GUARDS, ("Wear", "Worn")))


def card(play: Play, reaver: Character) -> View:
    who, used, slots = reaver["id"], slots_used(reaver), reaver["stats"]["CON"]
    boxes = [
        t'<i class="{"over" if at >= slots else "full" if at < used else ""}"></i>'
        for at in range(min(max(used, slots), _MOST_BOXES))
    ]
    rows = [_row(who, place, item) for place, item in enumerate(reaver["items"])]
    if reaver["forgotten"]:
        rows.append(
            t"""<li><span class="grow"><b>Forgotten</b> <small>{counted(reaver["forgotten"], "slot")}</small></span>
            <a class="button" href="{play.link("shop", who, "remember")}">Remember</a></li>"""
        )
    if coin_slots(reaver):
        rows.append(
            t'<li><span class="grow"><b>Coins</b> <small>{counted(coin_slots(reaver), "slot")}, at 100 coins each</small></span></li>'
        )
    warning = (
        used > slots
        and t"""<div class="notice bad"><p><a href="{play.link("rules", "encumbrance")}">Encumbered</a>:
        more slots than {stat_name(play.book, "CON")}. Rolls are at DL 25, and they act last.</p></div>"""
    )
    return t"""<section class="card stack" aria-label="Gear"><div class="heading">
        <h2>Gear</h2><small><b>{used}</b> of {slots} slots</small></div>
        <div class="slots">{boxes}</div>{warning}<ul class="list gear">{rows}</ul><div class="row fill">
        <a class="button" href="{play.link("shop", who)}">{icon("coins")}Buy</a>
        <a class="button" href="{play.link("shop", who, "find")}">{icon("plus")}Add</a>
        <button {act("buy_forgotten", who=who)}>Forgotten slot <small>{copper(FORGOTTEN_PRICE)}</small></button></div></section>"""


def _row(who: str, place: int, item: Item) -> View:
    on, uses = item.get("in_use", False), _USES.get(item.get("kind", "tool"))
    use = None
    if uses and item["ud"]:
        use = t"""<button class="chip" {PRESSED[on]} aria-label="{uses[on]}: {item["name"]}"
            {act("use_item", who=who, item=place, on=not on)}>{uses[on]}</button>"""
    return t"""<li class="{not item["ud"] and "spent"}"><button class="who" {show.tap(who=who, place=place)}>
        <b dir="auto">{item["name"]}</b><small>{item_summary(item)}</small></button>
        {use}{usage_button(item, act("roll_usage", who=who, item=place))}</li>"""


@handler
def show(who: str, place: int) -> None:
    items = current().state["characters"][who]["items"]
    ui.open_panel(items[place]["name"], lambda: _panel(who, place, len(items)), stay=True)


def _panel(who: str, place: int, count: int) -> View:
    play = current()
    reaver: Character | None = play.state["characters"].get(who)
    # Once an item has come or gone, this place may be another's.
    if not reaver or len(reaver["items"]) != count:
        return None
    item = reaver["items"][place]

    def edit(name: str) -> Template:
        return act_on_change("edit_item", who=who, item=place, field=name)

    less, more = (
        act("edit_item", who=who, item=place, field="ud", value=ud)
        for ud in (max(0, item["ud"] - 1), min(MAX_UD, item["ud"] + 1))
    )
    sale = f"Sell for {copper(item['worth'])}" if "worth" in item else item["ud"] > 0 and "Sell…"
    sell = sale and t"<button {act('sell_item', who=who, item=place)}>{sale}</button>"
    give = ask_who.tap(title="Give to", do="give_item", into="to", who=who, item=place)
    kind = item.get("kind", "tool")
    return t"""<p class="flavour">{item.get("description")} {"source" in item and tag(item["source"], "source")}</p>
        <div class="row"><span class="grow">Usage die:
        {level_word(kind, item["ud"])}</span>{stepper("Usage die", item["ud"], less, more)}</div>
        <div class="row fill"><button {give}>Give to…</button>{sell}
        <button {act("drop_item", who=who, item=place)}>{icon("trash")}Drop</button></div>
        <details><summary>Edit</summary><div class="stack"><div class="fields">{field("Item name", item["name"], edit("name"))}
        {select("Kind", [(each, capital(each)) for each in KINDS], kind, edit("kind"))}</div>
        {field("Description", item.get("description", ""), edit("description"))}
        {kind in WEAPONS and switch("Improvised", item.get("improvised", False), edit("improvised"), "Its damage is not doubled")}
        {switch("Never wears out", item.get("lasting", False), edit("lasting"))}</div></details>"""
