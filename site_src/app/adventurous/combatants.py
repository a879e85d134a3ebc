"""The panels behind a fight's rows: acting out of turn, moving, and changing a foe by hand."""

from rules.adventurous.conditions import is_up
from rules.adventurous.harm import may_flee
from rules.adventurous.zones import next_zone
from rules.common.checks import MAX_AMOUNT, clamp
from rules.common.records import in_order
from site_src.app import ui
from site_src.app.adventurous import deeds, monsters
from site_src.app.adventurous.rolling import sneak_switch, switches
from site_src.app.adventurous.status import foe_switches, pc_switches
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.table.actions import act, act_on_change, run
from site_src.app.table.party import roll_one
from site_src.app.table.play import current
from site_src.app.widgets import PRESSED, capital, field, icon, paged, segments, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Fight, Foe
    from site_src.app.markup import View


@handler
def open_pc(who: str) -> None:
    ui.open_panel(current().name_of(who), lambda: _pc(who))


@handler
def open_foe(who: str) -> None:
    ui.open_panel(current().name_of(who), lambda: _foe(who))


@handler
def open_moves(who: str) -> None:
    ui.open_panel(f"{current().name_of(who)} moves", lambda: _moves(who))


@handler
def attack_now(who: str) -> None:
    run("monster_attack", {"who": who})
    call("focus", "#turn", True)


def steps(who: str, foe: Foe) -> View:
    """One zone closer to a foe or further from it, for a character or for the foe itself."""
    buttons = []
    for by, label in ((-1, "Closer"), (1, "Away")):
        zone = next_zone(foe["zone"], by)
        tap = (
            t"disabled"
            if zone == foe["zone"]
            else act("move", who=who, target=foe["id"], zone=zone)
        )
        buttons.append(t"<button {tap}>{label}</button>")
    return buttons


def terrain(fight: Fight) -> View:
    hard = fight["difficult"]
    return t"<button {PRESSED[hard]} {act('set_terrain', difficult=not hard)}>{icon('mountain')}Difficult terrain</button>"


def _pc(who: str) -> View:
    play = current()
    pc = play.state["characters"].get(who)
    if not (pc and play.state["fight"]):
        return None
    replace = pc["dead"] and t'<button class="primary" {roll_one.tap()}>Roll a replacement</button>'
    acting = (
        is_up(pc)
        and t"""{deeds.buttons(play, pc)}{switches(play.book, [pc], ("armour",))}
        <div class="adv-switches">{sneak_switch()}<button {open_moves.tap(who=who)}>{icon("footprints")}Move</button></div>"""
    )
    return t"""{replace}{acting}<details{not (acting or replace) and " open"}><summary>Conditions</summary>{pc_switches(pc)}</details>
        <a class="button" href="{play.link("pc", who)}">Open the sheet</a>"""


def _foe(who: str) -> View:
    foe = current().state["foes"].get(who)
    if not foe:
        return None
    zone = segments(
        "Zone",
        monsters.ZONE_CHOICES,
        foe["zone"],
        lambda value: act("edit_foe", who=who, field="zone", value=value),
    )
    less, more = (
        act("edit_foe", who=who, field="ap", value=clamp(foe["ap"] + by, 0, MAX_AMOUNT))
        for by in (-1, 1)
    )
    return t"""{zone}{foe_switches(foe)}<details><summary>Attacks and numbers</summary><div class="stack">
        {monsters.details(foe["monster"])}<div class="row end">{field("Foe's name", foe["name"], act_on_change("rename", "name", who=who))}
        {field("Maximum HP", foe["max_hp"], act_on_change("edit_foe", who=who, field="max_hp"), True)}
        {stepper("AP", f"{foe['ap']} AP", less, more)}</div></div></details><div class="row fill">
        {is_up(foe) and t'<button class="primary" {attack_now.tap(who=who)}>Attack now</button>'}
        {may_flee(foe) and t"<button {act('roll_morale', who=who)}>Morale</button>"}
        <button {act("remove_foe", who=who)}>{icon("trash")}Remove</button></div>"""


def _moves(who: str) -> View:
    state = current().state
    if not state["fight"]:
        return None
    standing = [foe for foe in in_order(state["foes"]) if is_up(foe)]
    foes, pager = paged(standing, 5, "moves")
    everyone = (
        len(standing) > 1
        and t"""<li aria-label="All foes"><b class="grow">All foes</b><button
        {act("move_all", who=who, closer=True)}>Closer</button><button {act("move_all", who=who, closer=False)}>Away</button></li>"""
    )
    rows = [
        t"""<li aria-label="{foe["name"]}"><span class="grow"><b>{foe["name"]}</b>
            <small>{capital(foe["zone"])}</small></span>{steps(who, foe)}</li>"""
        for foe in foes
    ]
    return t"""<p class="muted">An attack takes the last step by itself.</p><ul class="list">{everyone}{rows}</ul>{pager}
        <div class="adv-switches">{terrain(state["fight"])}</div>"""
