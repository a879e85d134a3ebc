"""Slots, Supplies, coins and the shop."""

from rules.adventurous.bonuses import WEAPONS
from rules.adventurous.campaign import character, entry_at
from rules.adventurous.conditions import remind
from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import clone, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.adventurous.shapes import Book, Carried, Character, Item, State
    from rules.dice.table import Table

SLOTS = 8
SIZES = {"tiny": 0, "normal": 1, "large": 2, "bulky": 0}
MAX_ITEMS = 50
MAX_SUPPLIES = SLOTS + 1
MAX_COINS = 9_999_999
SUPPLY = "Supply"


def slots_used(pc: Character) -> int:
    used = pc["supplies"]
    for item in pc["items"]:
        used += SIZES[item["size"]] if "size" in item else 1
    return used


def hands_full(pc: Character) -> bool:
    """Carrying something bulky, or more than the slots hold, which halves speed."""
    used = pc["supplies"]
    for item in pc["items"]:
        if "size" not in item:
            used += 1
        elif item["size"] == "bulky":
            return True
        else:
            used += SIZES[item["size"]]
    return used > SLOTS


def overloaded(pc: Character) -> bool:
    """The hands hold one thing beyond the slots, and this is more."""
    sizes = [item.get("size") for item in pc["items"]]
    bulky = sizes.count("bulky")
    in_hands = 0 if bulky else 2 if "large" in sizes else 1
    return bulky > 1 or slots_used(pc) > SLOTS + in_hands


def check_load(table: Table, pc: Character) -> None:
    if pc["supplies"] > MAX_SUPPLIES or len(pc["items"]) > MAX_ITEMS:
        raise RuleError(f"A sheet holds at most {MAX_SUPPLIES} Supplies and {MAX_ITEMS} items.")
    if hands_full(pc):
        remind(table, "overloaded" if overloaded(pc) else "hands full", pc)


def item_named(book: Book, name: str) -> Item:
    """The book's item, or else a plain one of that name."""
    name = checks.name(name)
    return find(book["items"], name) or {"name": name}


def stow(pc: Character, item: Item) -> None:
    """Put a copy among a character's things. A first weapon goes to the hand."""
    if item["name"] == SUPPLY:
        pc["supplies"] += 1
        return
    copy: Any = clone(item)
    carried: Carried = copy
    carried.pop("attuned", None)
    carried.pop("held", None)
    if is_weapon(item) and not any(each.get("held") for each in pc["items"]):
        carried["held"] = True
    pc["items"].append(carried)


def is_weapon(item: Item) -> bool:
    return item.get("kind") in WEAPONS


def hold(pc: Character, weapon: Carried) -> None:
    if not weapon.get("held"):
        for item in pc["items"]:
            item.pop("held", None)
        weapon["held"] = True


def add_coins(pc: Character, amount: int) -> None:
    if pc["coins"] + amount < 0:
        raise RuleError(f"{pc['name']} has only {pc['coins']} c.")
    if pc["coins"] + amount > MAX_COINS:
        raise RuleError(f"{pc['name']} can hold at most {MAX_COINS} c.")
    pc["coins"] += amount


def add_item(state: State, book: Book, table: Table, who: str, name: str) -> None:
    _gain(table, character(state, who), item_named(book, name), 0)


def buy(state: State, book: Book, table: Table, who: str, name: str) -> None:
    pc, item = character(state, who), item_named(book, name)
    if "price" not in item:
        raise RuleError(f"{item['name']} is not for sale.")
    if item["price"] > pc["coins"]:
        raise RuleError(
            f"{item['name']} costs {item['price']} c. {pc['name']} has {pc['coins']} c."
        )
    pc["coins"] -= item["price"]
    _gain(table, pc, item, item["price"])


def drop_item(
    state: State, book: Book, table: Table, who: str, item: int, sell: bool = False
) -> None:
    pc = character(state, who)
    dropped = entry_at(pc["items"], item)
    del pc["items"][item]
    paid = sale_price(dropped) if sell else 0
    add_coins(pc, paid)
    table.tell({"kind": "dropped", "name": pc["name"], "item": dropped["name"], "paid": paid})


def sale_price(item: Item) -> int:
    return item.get("price", 0) // 2


def give_item(state: State, book: Book, table: Table, who: str, to: str, item: int = -1) -> None:
    """Hand over an item or, with none named, a Supply."""
    pc, taker = character(state, who), character(state, to)
    given: Item = {"name": SUPPLY}
    if item < 0:
        _take_supply(pc)
    else:
        given = entry_at(pc["items"], item)
        del pc["items"][item]
    stow(taker, given)
    table.tell({"kind": "gave", "name": pc["name"], "item": given["name"], "to": taker["name"]})
    check_load(table, taker)


def spend_supply(state: State, book: Book, table: Table, who: str, name: str = "") -> None:
    """Spend one, on a named common item if it is to stay in the slot."""
    pc = character(state, who)
    item = item_named(book, name) if name else None
    if item and item.get("kind", "common" if len(item) == 1 else "gear") != "common":
        raise RuleError(f"{item['name']} is not a common item, so a Supply cannot become it.")
    _take_supply(pc)
    if item and not item.get("instant"):
        stow(pc, item)
    became = item["name"] if item else ""
    table.tell({"kind": "supply", "name": pc["name"], "item": became, "left": pc["supplies"]})
    if item:
        check_load(table, pc)


def wield(state: State, book: Book, table: Table, who: str, item: int) -> None:
    pc = character(state, who)
    weapon = entry_at(pc["items"], item)
    if not is_weapon(weapon):
        raise RuleError(f"{weapon['name']} is not a weapon.")
    hold(pc, weapon)
    table.tell({"kind": "wields", "name": pc["name"], "item": weapon["name"]})


def attune(state: State, book: Book, table: Table, who: str, item: int, on: bool) -> None:
    pc = character(state, who)
    magic = entry_at(pc["items"], item)
    if not magic.get("magic"):
        raise RuleError(f"{magic['name']} is not a magic item.")
    magic["attuned"] = on
    table.tell({"kind": "attuned", "name": pc["name"], "item": magic["name"], "on": on})
    if on and attuned_count(pc) > pc["attributes"]["CHA"]:
        remind(table, "attunement", pc)


def attuned_count(pc: Character) -> int:
    return sum(1 for item in pc["items"] if item.get("attuned"))


def _gain(table: Table, pc: Character, item: Item, paid: int) -> None:
    stow(pc, item)
    table.tell({"kind": "gained", "name": pc["name"], "item": item["name"], "paid": paid})
    check_load(table, pc)


def _take_supply(pc: Character) -> None:
    if not pc["supplies"]:
        raise RuleError(f"{pc['name']} has no Supplies left.")
    pc["supplies"] -= 1
