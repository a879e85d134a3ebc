"""Taking, using, changing and losing items, and forgotten slots."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import find
from rules.reavers import gear, lookup, order
from rules.reavers.gambling import MAX_SCORE
from rules.reavers.gear import COMMON_UD, GUARDS, KINDS, MAX_UD, WEAPONS
from rules.reavers.money import spend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Item, State

FORGOTTEN_PRICE = 10


def named_item(book: Book, name: str, ud: int | str) -> Item:
    """The book's item of this name, or else a plain tool."""
    wanted = checks.name(name)
    level = checks.number(ud, "The usage die", 0, MAX_UD)
    return gear.new_item(find(book["items"], wanted) or {"name": wanted}, level)


def receive(state: State, table: Table, reaver: Character, item: Item, how: str) -> None:
    """A paper reaver writes it down: kept here, it would act unseen."""
    if not reaver["paper"]:
        gear.stow(reaver, item)
    table.tell(
        {
            "kind": "item",
            "how": how,
            "name": reaver["name"],
            "item": item["name"],
            "ud": item["ud"],
            "encumbered": gear.encumbered(reaver),
        }
    )
    order.refresh(state, table)


def take_out(reaver: Character, place: int) -> Item:
    item = lookup.item(reaver, place)
    del reaver["items"][place]
    if item.get("in_use") and item.get("kind") in WEAPONS:
        gear.draw_weapon(reaver)
    return item


def add_item(
    state: State, book: Book, table: Table, who: str, name: str, ud: int | str = COMMON_UD
) -> None:
    receive(state, table, lookup.character(state, who), named_item(book, name, ud), "found")


def drop_item(state: State, book: Book, table: Table, who: str, item: int) -> None:
    reaver = lookup.character(state, who)
    table.tell({"kind": "dropped", "name": reaver["name"], "item": take_out(reaver, item)["name"]})
    order.refresh(state, table)


def give_item(state: State, book: Book, table: Table, who: str, item: int, to: str) -> None:
    given = take_out(lookup.character(state, who), item)
    burning = given.get("kind") == "light" and given.get("in_use")
    receive(state, table, lookup.character(state, to), given, "given")
    if burning:
        given["in_use"] = True


def edit_item(
    state: State, book: Book, table: Table, who: str, item: int, field: str, value: str | int
) -> None:
    reaver = lookup.character(state, who)
    held = lookup.item(reaver, item)
    fields = ("name", "description", "kind", "ud", "improvised", "lasting")
    was_usable = held["ud"] > 0
    if lookup.one_of(field, fields, "The field") == "name":
        held["name"] = checks.name(str(value))
    elif field == "description":
        held["description"] = checks.text(str(value))
    elif field == "ud":
        held["ud"] = checks.number(value, "The usage die", 0, MAX_UD)
    elif field == "kind":
        held["kind"] = lookup.one_of(str(value), KINDS, "The kind")
    elif field == "improvised":
        held["improvised"] = bool(value)
    else:
        held["lasting"] = bool(value)
    if field == "kind" or was_usable != (held["ud"] > 0):
        gear.put_to_use(reaver, held)
    order.refresh(state, table)


def use_item(state: State, book: Book, table: Table, who: str, item: int, on: bool = True) -> None:
    """Wield a weapon, wear armour or a shield, or light a light; or put it away."""
    reaver = lookup.character(state, who)
    held = lookup.item(reaver, item)
    kind = held.get("kind", "tool")
    if kind not in WEAPONS + GUARDS and kind != "light":
        raise RuleError(f"{held['name']} cannot be wielded, worn or lit.")
    if on and not held["ud"]:
        raise RuleError(f"{held['name']} is at 0 UD, and no use.")
    if on and kind == "light":
        put_out(state)
    elif on and kind in WEAPONS:
        reaver.pop("pace", None)
        if old := gear.weapon_in_hand(reaver):
            del old["in_use"]
    if on:
        held["in_use"] = True
    else:
        held.pop("in_use", None)
    table.tell(
        {"kind": "use", "name": reaver["name"], "item": held["name"], "item_kind": kind, "on": on}
    )
    order.refresh(state, table)


def put_out(state: State) -> None:
    """The party tracks one light at a time."""
    while light := gear.party_light(state):
        del light[1]["in_use"]


def roll_usage(state: State, book: Book, table: Table, who: str, item: int) -> None:
    reaver = lookup.character(state, who)
    held = lookup.item(reaver, item)
    if not held["ud"] or held.get("lasting"):
        raise RuleError(f"{held['name']} has no usage die to roll.")
    gear.wear(table, reaver, held)
    order.refresh(state, table)


def buy_forgotten(state: State, book: Book, table: Table, who: str) -> None:
    reaver = lookup.character(state, who)
    change = spend(reaver, FORGOTTEN_PRICE)
    reaver["forgotten"] = checks.number(reaver["forgotten"] + 1, "Forgotten slots", 0, MAX_SCORE)
    table.tell(
        {
            "kind": "paid",
            "name": reaver["name"],
            "amount": FORGOTTEN_PRICE,
            "change": change,
            "why": "forgotten",
        }
    )
    if gear.encumbered(reaver):
        table.tell({"kind": "overfilled", "name": reaver["name"]})
    order.refresh(state, table)


def remember(state: State, book: Book, table: Table, who: str, name: str) -> None:
    """A forgotten slot turns out to hold a common item."""
    reaver = lookup.character(state, who)
    if not reaver["forgotten"]:
        raise RuleError(f"{reaver['name']} has no forgotten slot.")
    reaver["forgotten"] -= 1
    receive(state, table, reaver, named_item(book, name, COMMON_UD), "remembered")
