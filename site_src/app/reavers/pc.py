"""A reaver's sheet."""

from rules.reavers import odds
from rules.reavers.gambling import STATS, loaded_dl, situation_dl, stat_name
from rules.reavers.gear import GUARDS
from rules.reavers.harm import tracked
from rules.reavers.sorcery import gift
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers import bits, pack, purse, sorcery
from site_src.app.reavers.bits import toggle, tweaks
from site_src.app.reavers.party import advance_prompt, condition_tags
from site_src.app.reavers.words import CONDITION_NAMES
from site_src.app.table import sheet
from site_src.app.table.actions import act, act_on_change, act_on_submit
from site_src.app.ui import Screen
from site_src.app.widgets import PRESSED, field, icon, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from rules.reavers.shapes import Character, Item, Stat
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_EDGES = (
    ("advantage", True, "Advantage"),
    ("disadvantage", True, "Disadvantage"),
    ("tools", "proper", "Proper tools"),
    ("tools", "improvised", "Improvised"),
)
_TIES = {"affiliations": "Affiliation", "training": "Training"}


def view(play: Play, who: str = "", *_: str) -> Screen:
    reaver: Character | None = play.state["characters"].get(who)
    if not reaver:
        return sheet.missing(play)
    if reaver["paper"]:
        first, second = _paper_notes(reaver), None
    else:
        first, second = pack.card(play, reaver), purse.card(reaver)
    return Screen(
        "Reaver",
        t"""{sheet.heading(play, reaver)}{_prompts(play, reaver)}<div class="columns">
        <div class="stack">{_gambling(play, reaver)}{first}</div>
        <div class="stack">{second}{_body(play, reaver)}{_ties(reaver)}{sheet.notes(reaver)}</div></div>
        {sheet.footer(play, reaver)}""",
        play.link("batch") if reaver.get("candidate") else play.link(),
    )


def _prompts(play: Play, reaver: Character) -> View:
    if reaver.get("candidate"):
        return t"""<div class="notice"><p>One of a batch, and not yet in the party.</p>
            <button class="primary" {act("pick_candidate", who=reaver["id"])}>Take</button></div>"""
    if tracked(reaver) and not (reaver["hp"] or reaver["dead"]):
        return t"""<div class="notice bad"><p><a href="{play.link("rules", "harm")}">At 0 HP</a>.
            The next hit kills, wounds or knocks out, as the GM decides.</p></div>"""
    tags = condition_tags(reaver)
    return [tags and t"<p>{tags}</p>", advance_prompt(reaver)]


def _gambling(play: Play, reaver: Character) -> View:
    who, chosen = reaver["id"], tweaks(reaver["id"])
    usable = [
        at
        for at, item in enumerate(reaver["items"])
        if item["ud"] and item.get("kind") not in GUARDS
    ]
    if chosen.get("item") not in usable:
        # It may have broken or gone since it was picked.
        chosen.pop("item", None)
    asked = chosen.get("dl", _situation(play, chosen))
    dl = loaded_dl(reaver, asked, "ignore_load" in chosen)
    if reaver["paper"]:
        stats: View = t'<button class="primary big" {bits.roll.tap(do="gamble", by=who, who=who, stat="STR")}>Roll at DL {dl}</button>'
    else:
        stats = t'<div class="scores">{[_stat(play, reaver, stat, dl) for stat in STATS]}</div>'
    floor = loaded_dl(reaver, 0, "ignore_load" in chosen)
    edges = [
        toggle(
            who,
            key,
            value,
            t"{name} <small>DL {max(floor, _situation(play, chosen | {key: value}))}</small>",
        )
        for key, value, name in _EDGES
    ]
    items = reaver["items"]
    tools = [
        toggle(who, "item", at, items[at]["name"])
        for at in usable
        if at == chosen.get("item") or not _is_spare(items, at)
    ]
    edit = (
        not reaver["paper"]
        and t"""<a class="icon" href="{play.link("edit", who)}" aria-label="See the dice, reroll or edit">{icon("pencil")}</a>"""
    )
    return t"""<section class="card stack" aria-label="Gambling Roll"><div class="with-edit"><div class="heading">
        <h2>Gambling Roll</h2><small>3D6 + stat, over <b>DL {dl}</b>{dl != asked and " (encumbered)"}</small></div>{edit}</div>{stats}
        {bits.dl_keys(who, dl)}<div class="edges">{edges}</div>
        {tools and t'<div class="row chips" role="group" aria-label="Tool in use"><small>Using</small>{tools}</div>'}
        {bits.load_waiver(reaver, who)}{gift(reaver) and _cast(who)}</section>"""


def _is_spare(items: list[Item], place: int) -> bool:
    name, ud = items[place]["name"], items[place]["ud"]
    return any(each["name"] == name and each["ud"] == ud for each in items[:place])


def _cast(who: str) -> View:
    return t"<button {sorcery.begin.tap(who=who)}>{icon('sparkles')}Cast a spell</button>"


def _situation(play: Play, chosen: Mapping[str, object]) -> int:
    tools = str(chosen.get("tools", "proper" if "item" in chosen else "none"))
    return situation_dl(
        play.book["options"], "advantage" in chosen, "disadvantage" in chosen, tools
    )


def _stat(play: Play, reaver: Character, stat: Stat, dl: int) -> View:
    who, value = reaver["id"], reaver["stats"][stat]
    beside = [
        t"<em>{trait['name']}</em> "
        for trait in (reaver.get("background"), reaver.get("vocation"))
        if trait and trait["stat"] == stat
    ]
    return t"""<button class="stat" {bits.roll.tap(do="gamble", by=who, who=who, stat=stat)}><span>{stat_name(play.book, stat)}</span>
        <b>{value}</b> <small>{percent(odds(value, dl))}</small> <i>{beside}</i></button>"""


def _body(play: Play, reaver: Character) -> View:
    who = reaver["id"]
    flags: Mapping[str, object] = reaver
    conditions = [
        t"""<button {PRESSED[bool(flags[key])]}
            {act("set_condition", who=who, condition=key, on=not flags[key])}>{CONDITION_NAMES[key]}</button>"""
        for key in ("wounded", "starving", "knocked_out", "dead")
    ]
    hurt = (
        reaver["hp"] < reaver["max_hp"]
        and t"<button {act('recover', who=who)}>{icon('heart-pulse')}Recover D6</button>"
    )
    eat = not reaver["paper"] and t"<button {act('eat', who=who)}>{icon('soup')}Eat</button>"
    cast = not gift(reaver) and _cast(who)
    return t"""<section class="card stack" aria-label="Body and soul"><div class="heading"><h2>Body and soul</h2>
        <small><a href="{play.link("rules", "harm")}">Wounds and hunger</a> stop recovery</small></div>
        <div class="edges">{conditions}</div><div class="row fill">{hurt}{eat}{cast}</div></section>"""


def _paper_notes(reaver: Character) -> View:
    most = act_on_change("set_number", who=reaver["id"], field="max_hp")
    return t"""<section class="card stack"><h2>In a fight</h2>{bits.pace_select(reaver)}
        {field("Maximum HP, or 0 to leave HP to the player", reaver["max_hp"], most, True)}</section>"""


def _ties(reaver: Character) -> View:
    who = reaver["id"]
    rows = [
        t"""<li><span class="grow" dir="auto">{name} <small>{_TIES[which]}</small></span><button class="icon" aria-label="Remove {name}"
            {act("remove_tie", who=who, which=which, name=name)}>{icon("x")}</button></li>"""
        for which, names in (
            ("affiliations", reaver["affiliations"]),
            ("training", reaver["training"]),
        )
        for name in names
    ]
    adders = [
        t"<button {ask_tie.tap(who=who, which=which)}>{icon('plus')}{_TIES[which]}</button>"
        for which in ("affiliations", "training")
    ]
    return t"""<section class="card stack"><h2>Affiliations and training</h2>{rows and t'<ul class="list">{rows}</ul>'}
        <p class="muted">Background, vocation and affiliations give advantage on related rolls.</p>
        <div class="row fill">{adders}</div></section>"""


@handler
def ask_tie(who: str, which: str) -> None:
    form = t"""<form class="row end" {act_on_submit("add_tie", who=who, which=which)}>
        {field(_TIES[which], "", t'name="name" maxlength="100"')}<button class="primary">Add</button></form>"""
    ui.open_panel("Earned in play", lambda: form)
