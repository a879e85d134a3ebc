"""The dice behind a reaver, with every part open to a reroll or a change."""

from rules.reavers.gambling import STATS, stat_name
from rules.reavers.money import COINS
from site_src.app.lines import dice_view, die
from site_src.app.table import sheet
from site_src.app.table.actions import act, act_on_change
from site_src.app.ui import Screen
from site_src.app.widgets import field, icon, select, switch, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Trait
    from site_src.app.markup import View
    from site_src.app.table.play import Play


def view(play: Play, who: str = "", *_: str) -> Screen:
    reaver: Character | None = play.state["characters"].get(who)
    if not reaver:
        return sheet.missing(play)
    rolled = reaver["rolled"]
    rows = [
        _number(
            who,
            stat_name(play.book, stat),
            stat,
            reaver["stats"][stat],
            stat,
            rolled.get(stat),
            "+ 3",
        )
        for stat in STATS
    ]
    rows.append(
        _number(who, "Maximum HP", "max_hp", reaver["max_hp"], "hp", rolled.get("hp"), "+ 2")
    )
    coins = [
        field(
            coin.upper(),
            reaver["purse"][coin],
            act_on_change("set_number", who=who, field=coin),
            True,
        )
        for coin in COINS
    ]
    forgotten = field(
        "Forgotten slots",
        reaver["forgotten"],
        act_on_change("set_number", who=who, field="forgotten"),
        True,
    )
    return Screen(
        "Reroll or edit",
        t"""<div class="row end">{field("Name", reaver["name"], act_on_change("rename", "name", who=who))}
        {_reroll(who, "name", "name")}</div>
        <div class="columns"><ul class="card list parts">{rows}</ul><div class="stack">
        {_trait(play, who, "background", "Background", reaver.get("background"))}
        {_trait(play, who, "vocation", "Vocation", reaver.get("vocation"))}
        <section class="card stack"><div class="row">
            <h2 class="grow">Gear</h2>{_gear_dice(rolled.get("gear", []))}{_reroll(who, "gear", "gear")}</div>
        <p class="muted">{", ".join([item["name"] for item in reaver["items"]])}</p></section>
        <section class="card stack"><div class="row">
            <h2 class="grow">Coins</h2>{_sum(rolled.get("coins"), "× 10")}{_reroll(who, "coins", "coins")}</div>
        <div class="fields">{coins}{forgotten}</div></section></div></div>
        <p class="muted">The stat names, the D66 table of gear, and the backgrounds, vocations and names are house content.</p>
        <a class="button primary" href="{play.link("pc", who)}">Done</a>""",
        play.link("pc", who),
    )


def _reroll(who: str, part: str, name: str) -> View:
    return t'<button class="icon add" aria-label="Reroll {name}" {act("reroll", who=who, part=part)}>{icon("dices")}</button>'


def _dice(faces: list[int]) -> View:
    return faces and t'<span class="rolled">{dice_view([die(face) for face in faces])}</span>'


def _sum(faces: list[int] | None, more: str) -> View:
    return faces and t'<span class="muted">{_dice(faces)} {more}</span>'


def _gear_dice(faces: list[int]) -> View:
    return [_dice(faces[at : at + 2]) for at in (0, 2, 4)]


def _number(
    who: str, name: str, key: str, value: int, part: str, faces: list[int] | None, more: str
) -> View:
    return t"""<li><b class="grow">{name}</b>{_sum(faces, more)}<input aria-label="{name}" inputmode="numeric" autocomplete="off"
        value="{value}" {act_on_change("set_number", who=who, field=key)}>{_reroll(who, part, name)}</li>"""


def _trait(play: Play, who: str, which: str, label: str, trait: Trait | None) -> View:
    name = field(
        label,
        trait["name"] if trait else "",
        act_on_change("set_trait", "name", who=who, which=which),
    )
    if not trait:
        return t'<section class="card row end">{name}{_reroll(who, which, which)}</section>'
    stats = [(stat, stat_name(play.book, stat)) for stat in STATS]
    beside = select(
        f"{label}'s stat",
        stats,
        trait["stat"],
        act_on_change("set_trait", "stat", who=who, which=which),
    )
    magic = act_on_change("set_trait", "magic", who=who, which=which)
    label_view = t"A magical {which} {'source' in trait and tag(trait['source'], 'source')}"
    return t"""<section class="card"><div class="row end">{name}{beside}{_reroll(who, which, which)}</div>
        {switch(label_view, trait.get("magic", False), magic)}</section>"""
