"""A purse counts actual coins. Paying makes change, and nothing else converts them."""

from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Coin, Purse

COINS: tuple[Coin, ...] = ("gp", "sp", "cp")
IN_COPPER = {"gp": 100, "sp": 10, "cp": 1}
MAX_COINS = 9_999_999


def worth(purse: Purse) -> int:
    return purse["gp"] * 100 + purse["sp"] * 10 + purse["cp"]


def add_coins(reaver: Character, coin: Coin, amount: int) -> None:
    if reaver["purse"][coin] + amount > MAX_COINS:
        raise RuleError(f"A purse holds at most {MAX_COINS} coins of each metal.")
    reaver["purse"][coin] += amount


def add_value(reaver: Character, copper: int) -> None:
    """Receive a sum in the fewest coins."""
    for coin in COINS:
        count, copper = divmod(copper, IN_COPPER[coin])
        add_coins(reaver, coin, count)


def spend(reaver: Character, price: int) -> int:
    """Pay a price in CP, breaking a larger coin only when the smaller run out. Gives the change."""
    purse = reaver["purse"]
    smaller = worth(purse)
    if price > smaller:
        raise RuleError(f"That costs {price} CP, and {reaver['name']} has {smaller} CP in all.")
    for coin in COINS:
        value = IN_COPPER[coin]
        smaller -= purse[coin] * value
        count = max(0, (price - smaller + value - 1) // value)
        purse[coin] -= count
        price -= count * value
    add_value(reaver, -price)
    return -price
