"""Buying at a rolled price, selling, paying, and the cost of staying alive."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import present
from rules.reavers import gear, harm, lookup, order
from rules.reavers.inventory import named_item, receive, take_out
from rules.reavers.money import COINS, IN_COPPER, MAX_COINS, add_coins, add_value, spend, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Item, State

# By usage die: how many D6 to roll for the price in CP, and what to multiply them by.
PRICES = ((0, 0), (1, 1), (3, 1), (3, 10), (3, 100), (3, 1000), (3, 10_000))
QUALITIES = ("broken", "poor", "rustic", "average", "good", "fine", "divine")
QUANTITIES = ("wasted", "sparse", "few", "enough", "plenty", "abundant", "infinite")
MEAL_PRICE = 1


def _pay(table: Table, reaver: Character, price: int, why: str = "") -> None:
    change = spend(reaver, price)
    table.tell(
        {"kind": "paid", "name": reaver["name"], "amount": price, "change": change, "why": why}
    )


def haggle(state: State, book: Book, table: Table, who: str, name: str, ud: int | str) -> None:
    """Roll an item's price by its quality, and offer it if the reaver can pay."""
    reaver, item = lookup.character(state, who), named_item(book, name, ud)
    told = _roll_price(table, reaver, item)
    price = told["price"]
    short = max(0, price - worth(reaver["purse"]))
    table.tell(told | {"short": short})
    if not short and table.offer(["buy"], "buy", who, {"item": item["name"], "price": price}):
        _pay(table, reaver, price)
        receive(state, table, reaver, item, "bought")


def sell_item(state: State, book: Book, table: Table, who: str, item: int) -> None:
    """Treasure fetches its worth. For other gear a buyer offers half a rolled price."""
    reaver = lookup.character(state, who)
    sold = lookup.item(reaver, item)
    amount = sold.get("worth")
    if amount is None:
        told = _roll_price(table, reaver, sold)
        amount = told["price"] // 2
        table.tell(told | {"bid": amount})
        if not (amount and table.offer(["sell"], "sell", who, {"price": amount})):
            return
    take_out(reaver, item)
    add_value(reaver, amount)
    table.tell({"kind": "sold", "name": reaver["name"], "item": sold["name"], "amount": amount})
    order.refresh(state, table)


def _roll_price(table: Table, reaver: Character, item: Item) -> dict[str, Any]:
    count, times = PRICES[item["ud"]]
    rolled = table.roll(count, "price", reaver["id"]) if count else None
    return {
        "kind": "price",
        "name": reaver["name"],
        "item": item["name"],
        "ud": item["ud"],
        "faces": rolled.get("faces") if rolled else None,
        "times": times,
        "price": rolled["total"] * times if rolled else 0,
        "short": 0,
    }


def _amount(amount: int | str) -> int:
    return checks.number(amount, "The amount", 1, MAX_COINS)


def pay(
    state: State, book: Book, table: Table, who: str, amount: int | str, coin: str = "cp"
) -> None:
    price = _amount(amount) * IN_COPPER[lookup.one_of(coin, COINS, "The coin")]
    _pay(table, lookup.character(state, who), price)
    order.refresh(state, table)


def gain(
    state: State, book: Book, table: Table, who: str, amount: int | str, coin: str = "cp"
) -> None:
    reaver, count = lookup.character(state, who), _amount(amount)
    add_coins(reaver, lookup.one_of(coin, COINS, "The coin"), count)
    table.tell(
        {
            "kind": "gained",
            "name": reaver["name"],
            "amount": count,
            "coin": coin,
            "encumbered": gear.encumbered(reaver),
        }
    )
    order.refresh(state, table)


def give_coins(
    state: State, book: Book, table: Table, who: str, to: str, amount: int | str, coin: str = "cp"
) -> None:
    """Hand over actual coins, with no change made."""
    giver, count = lookup.character(state, who), _amount(amount)
    metal = lookup.one_of(coin, COINS, "The coin")
    if giver["purse"][metal] < count:
        raise RuleError(f"{giver['name']} has only {giver['purse'][metal]} {metal.upper()}.")
    giver["purse"][metal] -= count
    gain(state, book, table, to, count, metal)


def eat(state: State, book: Book, table: Table, who: str | None = None) -> None:
    """A day's food for one reaver or for all: from their provisions, or else for 1 CP."""
    party = [lookup.character(state, who)] if who else present(state["characters"])
    diners = [reaver for reaver in party if not reaver["paper"]]
    if not diners:
        raise RuleError("Nobody here has a sheet to eat from.")
    for reaver in diners:
        food = [item for item in reaver["items"] if item.get("kind") == "food" and item["ud"]]
        fed = bool(food) or worth(reaver["purse"]) >= MEAL_PRICE
        if food:
            table.tell({"kind": "meal", "name": reaver["name"], "item": food[0]["name"]})
            gear.wear(table, reaver, food[0])
        elif fed:
            _pay(table, reaver, MEAL_PRICE, "food")
        if not fed or reaver["starving"]:
            harm.set_state(state, table, reaver, "starving", not fed)
