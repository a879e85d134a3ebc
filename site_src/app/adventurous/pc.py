"""A character's live sheet."""

from rules.adventurous.abilities import is_ready
from rules.adventurous.bonuses import armour_points
from rules.adventurous.characters import can_level, xp_needed
from rules.adventurous.conditions import is_up
from rules.adventurous.defence import DEFENDS_WITH
from rules.common.records import present
from site_src.app import ui
from site_src.app.adventurous import deeds, describe, pack, purse
from site_src.app.adventurous.rolling import chance, momentum, roll, stats, switches
from site_src.app.adventurous.status import pc_switches, pc_tags
from site_src.app.adventurous.targets import chooser
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.table import sheet
from site_src.app.table.actions import act, act_on_submit
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, field, icon, meter, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import AttackKind, Attribute, Character, Known
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_DEFENCES: tuple[AttackKind, ...] = ("melee", "ranged", "area", "magic", "poison")


def view(play: Play, who: str = "", *_: str) -> Screen:
    pc = play.state["characters"].get(who)
    if not pc:
        return sheet.missing(play)
    return Screen(
        "Sheet",
        t"""<div class="columns sheet"><div class="stack"><section class="card stack">{sheet.heading(play, pc)}{_notices(play, pc)}
        {stats(play.book, pc, True)}{switches(play.book, [pc], ("sneak",))}{_vitals(play, pc)}<div class="row">{momentum(play)}
        <button class="chip" {open_conditions.tap(who=who)}>Conditions</button>{pc_tags(pc)}</div></section>
        {not pc["dead"] and _fighting(play, pc)}</div>
        <div class="stack">{cached(pack.slots, pc)}{_abilities(play, pc)}
        {not pc["paper"] and _hirelings(pc)}{sheet.notes(pc)}
        <a class="button" href="{play.link("edit", who)}">{icon("pencil")}Edit by hand</a>{sheet.footer(play, pc)}</div></div>""",
        play.link(),
    )


@handler
def open_conditions(who: str) -> None:
    ui.open_panel("Conditions", lambda: _conditions(who), stay=True)


@handler
def open_defences(who: str) -> None:
    ui.open_panel("Defend against", lambda: _defences(who))


@handler
def open_first_aid(who: str) -> None:
    ui.open_panel("Who gives first aid?", lambda: _helpers(who))


@handler
def open_hiring(who: str) -> None:
    form = t"""<form class="row end" {act_on_submit("hire", who=who)}>{field("Name and trade", "", t'name="name" maxlength="100"')}
        <button class="primary">Hire</button></form>"""
    ui.open_panel("A new hireling", lambda: form)


def _notices(play: Play, pc: Character) -> View:
    who = pc["id"]
    if "bleeding" in pc["conditions"]:
        return t"""<div class="notice bad"><p class="wide"><b>Bleeding out.</b> Each turn, 1 to 4 dies. Healing or first aid stops it.</p>
            <button class="primary" {open_first_aid.tap(who=who)}>First aid</button>
            <button {act("roll_bleeding", who=who)}>Roll for bleeding</button></div>"""
    return (
        can_level(play.book, pc)
        and t"""<div class="notice"><p><b>Level {pc["level"] + 1} is earned.</b>
        It takes ten quiet minutes.</p><a class="button primary" href="{play.link("level", who)}">Level up</a></div>"""
    )


def _vitals(play: Play, pc: Character) -> View:
    edit, needed = play.link("edit", pc["id"]), xp_needed(play.book, pc)
    armour = t'<a class="adv-vital" href="{edit}">{icon("shield")}<b>{armour_points(pc)}</b> AP</a>'
    if pc["paper"]:
        return t'<div class="adv-vitals">{armour}</div>'
    progress = needed and t"/{needed}"
    return t"""<div class="adv-vitals">{armour}<a class="adv-vital"
        href="{edit}"><span><b>{pc["xp"]}</b>{progress} XP</span>{meter(pc["xp"], needed or 0)}</a>
        {purse.badge(pc)}</div>"""


def _fighting(play: Play, pc: Character) -> View:
    who = pc["id"]
    if play.state["fight"]:
        own = t'<a class="button" href="{play.link("fight")}">{icon("swords")}Back to the fight</a>'
    else:
        # For a player whose GM runs the fight on another device.
        own = t"""{_test(play, pc, "Initiative", "KNO", "initiative")}<button class="tall"
            {open_defences.tap(who=who)}><b>Defend</b> <small>When attacked</small></button><button class="tall"
            {act("after_fight", who=who)}><b>Fight over</b> <small>Ammo, effects</small></button>"""
    return t'<section class="card stack"><h2>Actions</h2>{deeds.buttons(play, pc)}<div class="row fill even">{own}</div></section>'


def _test(play: Play, pc: Character, label: str, attribute: Attribute, occasion: str) -> View:
    tap = roll.tap(do="roll_test", who=pc["id"], attribute=attribute, occasion=occasion)
    odds = chance(play.book, pc, attribute, occasion)
    return t'<button class="tall" {tap}><b>{label}</b> <small>{odds}</small></button>'


def _abilities(play: Play, pc: Character) -> View:
    rows = [_ability(play, pc["id"], place, each) for place, each in enumerate(pc["abilities"])]
    return (
        rows
        and t'<section class="card"><h2>Abilities</h2><ul class="list adv-entries">{rows}</ul></section>'
    )


def _ability(play: Play, who: str, place: int, ability: Known) -> View:
    source = "source" in ability and tag(ability["source"], "source")
    restore = (
        "used" in ability
        and not is_ready(play.state, play.book, ability)
        and t"""<button
        aria-label="Restore {ability["name"]}" {act("restore_ability", who=who, ability=place)}>Restore</button>"""
    )
    return t"""<li><div class="grow"><b>{ability["name"]}</b> {source}<p class="adv-flavour">{ability.get("text")}</p>
        <small>{describe.ability(play.book, ability)}</small></div>{restore}</li>"""


def _hirelings(pc: Character) -> View:
    who = pc["id"]
    rows = [
        t"""<li><span class="grow" dir="auto">{name}</span><button aria-label="Dismiss {name}"
            {act("dismiss", who=who, hireling=place)}>Dismiss</button></li>"""
        for place, name in enumerate(pc["hirelings"])
    ]
    return t"""<section class="card"><div class="row"><h2
        class="grow">Hirelings <small>{len(rows)} of {pc["attributes"]["CHA"]}</small></h2>
        <button {open_hiring.tap(who=who)}>Hire</button></div>{rows and t'<ul class="list">{rows}</ul>'}</section>"""


def _conditions(who: str) -> View:
    pc = current().state["characters"].get(who)
    return pc and pc_switches(pc)


def _defences(who: str) -> View:
    play = current()
    pc = play.state["characters"].get(who)
    if not pc:
        return None
    buttons = [
        _test(play, pc, capital(kind), DEFENDS_WITH[kind], kind + " defence") for kind in _DEFENCES
    ]
    return t'<div class="adv-choices">{buttons}</div>'


def _helpers(who: str) -> View:
    play = current()
    able = [pc for pc in present(play.state["characters"]) if is_up(pc) and pc["id"] != who]
    told = t"<button {act('set_condition', who=who, condition='bleeding', on=False)}>Someone else stopped the bleeding</button>"
    choice = chooser(
        "first aid",
        able,
        1,
        lambda pc: chance(play.book, pc, "KNO", "first aid"),
        "",
        lambda ids: roll.tap(do="first_aid", who=ids[0], target=who),
    )
    return [choice, told]
