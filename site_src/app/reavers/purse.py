"""A reaver's coins, and the keys that pay, gain or give them."""

from rules.reavers.money import COINS, worth
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers.bits import ask_who
from site_src.app.reavers.words import copper
from site_src.app.table.actions import act
from site_src.app.table.play import current
from site_src.app.widgets import icon, local_segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character
    from site_src.app.markup import View

_MOST_DIGITS = 7


def card(reaver: Character) -> View:
    purse = reaver["purse"]
    coins = [
        t'<div class="{coin}"><dt>{coin.upper()}</dt><dd>{f"{purse[coin]:,}"}</dd></div>'
        for coin in COINS
    ]
    return t"""<section class="card stack" aria-label="Purse"><div class="heading">
        <h2>Purse</h2><small>Worth <b>{copper(worth(purse))}</b></small></div>
        <dl class="tally">{coins}</dl><button {begin.tap(who=reaver["id"])}>Pay, gain or give</button></section>"""


@handler
def begin(who: str) -> None:
    ui.local["amount"] = ""
    has = worth(current().state["characters"][who]["purse"])
    ui.open_panel(f"Coins: {copper(has)} in all", lambda: _keys(who))


def _keys(who: str) -> View:
    play, amount = current(), ui.local["amount"]
    if who not in play.state["characters"]:
        return None
    digits = [
        t"<button {ui.choose.tap(key='amount', value=(amount + digit).lstrip('0')[:_MOST_DIGITS])}>{digit}</button>"
        for digit in "1234567890"
    ]
    metals = local_segments("Metal", "coin", [(coin, coin.upper()) for coin in reversed(COINS)])
    coins, off = (
        {"who": who, "amount": amount, "coin": ui.local["coin"]},
        not amount and " disabled",
    )
    give = ask_who.tap(title="Give to", do="give_coins", into="to", **coins)
    return t"""<div class="row"><b class="amount grow" aria-live="polite">{amount or 0}</b><button class="icon" aria-label="Delete a digit"
        {ui.choose.tap(key="amount", value=amount[:-1])}>{icon("delete")}</button>{metals}</div><div class="keys five">{digits}</div>
        <div class="row fill"><button class="bad"{off} {act("pay", **coins)}>Pay</button>
        <button class="good"{off} {act("gain", **coins)}>Gain</button><button{off} {give}>Give to…</button></div>"""
