"""The frame of a fight screen, and the prepared encounters that it starts from."""

from rules.common.records import clone, in_order
from rules.common.turns import active
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.table.hp import hp_badge
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from string.templatelib import Template
    from typing import Any

    from rules.common.shapes import Combatant
    from site_src.app.markup import View

_ROWS = 16


def fight_screen(play: Play, turn: View, listed: list[str], row: Callable[[str], View]) -> Screen:
    """`turn` is the card that says what happens now, and `row` draws each of the listed ids."""
    fight = play.state["fight"]
    now = active(fight)
    shown, pager = paged(listed, _ROWS, "order", listed.index(now) if now in listed else 0)
    return Screen(
        f"Round {fight['round']}" if fight["round"] else "Fight",
        t"""<div class="columns fight"><section class="card stack turn" id="turn" aria-label="Now">{turn}</section>
        <div class="stack"><ol class="card list order" aria-label="Order">{[row(who) for who in shown]}</ol>{pager}
        <div class="row fill"><a class="button" href="{play.link("foes")}">{icon("plus")}Add foes</a>
        <a class="button" href="{play.link("forecast")}">{icon("chart-pie")}Forecast</a>
        <button {act("end_fight")}>{icon("flag")}End fight</button></div></div></div>""",
    )


def combatant_row(
    someone: Combatant, side: str, detail: View, tap: Template, now: bool, controls: View = None
) -> View:
    """A row of the order. `side` is "pc" or "foe", with " out" once they have fallen or fled."""
    return t"""<li class="{side}" id="in-{someone["id"]}"{now and t' aria-current="true"'}><button class="who" {tap}><b
        dir="auto">{someone["name"]}</b><small>{detail}</small></button>{controls}{hp_badge(someone)}</li>"""


def no_fight(play: Play, above: View = None) -> Screen:
    encounters, pager = paged(in_order(play.state["encounters"]), 8)
    prepared = [_prepared(play, each) for each in encounters]
    hint = empty(
        icon("swords"), "No fight just now. Add foes to start one, or to prepare one for later."
    )
    return Screen(
        "Fight",
        t"""{above}<div class="makers"><a class="button primary big" href="{play.link("foes")}">{icon("plus")}Add foes</a>
        <a class="button" href="{play.link("find")}">{icon("search")}Find a fight for this party</a></div>
        {t'<h2>Prepared</h2><div class="cards">{prepared}</div>{pager}' if prepared else hint}""",
    )


def lineup(groups: list[Any]) -> str:
    return ", ".join(
        [f"{group['count']}\u00a0×\u00a0{group['monster']['name']}" for group in groups]
    )


def _prepared(play: Play, encounter: Any) -> View:
    key, foes = encounter["id"], lineup(encounter["groups"])
    return t"""<article class="card stack" id="encounter-{key}"><div><h3 dir="auto">{encounter["name"]}</h3>
        <p class="muted">{foes != encounter["name"] and foes}</p><p class="prose">{encounter["notes"]}</p></div><div class="row">
        <button class="primary" {start.tap(key=key)}>Start</button>
        <a class="button" href="{play.link("forecast", key)}">Forecast</a>
        <a class="icon" href="{play.link("foes", key)}" aria-label="Edit">{icon("pencil")}</a>
        <a class="icon" href="{play.link("share", key)}" aria-label="Share">{icon("qr-code")}</a>
        <a class="icon" href="{play.link("print", key)}" aria-label="Print">{icon("printer")}</a></div></article>"""


@handler
def start(key: str) -> None:
    run("add_foes", {"groups": clone(current().state["encounters"][key]["groups"])})
