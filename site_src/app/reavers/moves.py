"""What a reaver or a foe can do in a fight, on their turn or out of it."""

from rules.reavers.exchanges import arms, attack_stat, defence_stat, exchange_dl, is_ranged
from rules.reavers.gambling import STATS, loaded_dl, stat_name
from rules.reavers.gear import WEAPONS
from rules.reavers.sorcery import gift
from site_src.app import ui
from site_src.app.reavers import bits, sorcery
from site_src.app.reavers.bits import toggle, tweak, tweaks
from site_src.app.table.actions import act
from site_src.app.widgets import PRESSED, capital, icon, paged, segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Fight, Foe, Stat
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_TARGETS = 6


def attacks(play: Play, reaver: Character, more: View = None) -> View:
    """A key for each foe, which rolls the whole exchange."""
    fight: Fight = play.state["fight"]
    who, chosen = reaver["id"], tweaks(reaver["id"])
    weapon, kind, proper = arms(reaver)
    proper = chosen.get("proper", proper)
    stat: Stat = chosen.get("stat", attack_stat(kind))
    facing = fight["engaged"].get(who)
    shown, pager = paged(bits.foes_before(play.state, who), _TARGETS, "targets")
    tools = "proper" if proper else "improvised"
    dls = [
        loaded_dl(reaver, _dl(play, who, each, tools), "ignore_load" in chosen) for each in shown
    ]
    keys = [
        bits.target_key(
            "Attack",
            each,
            dl,
            bits.chance(reaver, stat, dl),
            bits.roll.tap(do="attack", by=who, who=who, target=each["id"]),
            each["id"] == facing,
        )
        for each, dl in zip(shown, dls)
    ]
    held = f"{weapon['name']}, {weapon['ud']} UD" if weapon else capital(kind) or "Bare hands"
    using = "" if reaver["paper"] else f" · {stat_name(play.book, stat)} {reaver['stats'][stat]}"
    swaps = [
        t"<button {act('use_item', who=who, item=place)}>Draw {item['name']}</button>"
        for place, item in enumerate(reaver["items"])
        if item["ud"] and item is not weapon and item.get("kind") in WEAPONS
    ]
    pinned = (
        facing
        and is_ranged(kind)
        and kind != "spell"
        and t"""<div class="notice"><p>No shooting while in melee.</p>
        <button {act("disengage", who=who)}>Break off</button></div>"""
    )
    cast = (
        bool(gift(reaver) or kind == "spell")
        and t"<button {sorcery.begin.tap(who=who)}>{icon('sparkles')}Cast</button>"
    )
    flip = toggle(
        who,
        "proper",
        not arms(reaver)[2],
        "Do not double" if arms(reaver)[2] else "Double the damage",
    )
    adjusting = dls and _adjusting(play, who, stat, dls[0], [flip, bits.load_waiver(reaver, who)])
    return t"""<p class="muted">{held}{using} · {"damage × 2" if proper else "damage not doubled"}</p>{pinned}
        <div class="targets">{keys}</div>{pager}{adjusting}<div class="row fill">{swaps}{cast}{_adjust(who)}{more}</div>"""


def defences(play: Play, foe: Foe, more: View = None) -> View:
    """A key for each reaver that this foe might go for."""
    who, characters = foe["id"], play.state["characters"]
    stat: Stat = tweaks(who).get("stat", defence_stat(foe))
    dl = _dl(play, who, foe, "none")
    shown, pager = paged(
        [each for each in play.state["fight"]["order"] if each in characters], _TARGETS, "victims"
    )
    keys = [_defend_key(who, characters[each], stat, dl) for each in shown]
    waiver = toggle(who, "ignore_load", True, "Ignore their load")
    return t"""<p class="muted">Who defends, with {stat_name(play.book, stat)}? The roll can only hurt them.</p>
        <div class="targets">{keys}</div>{pager}{_adjusting(play, who, stat, dl, waiver)}<div class="row fill">{_adjust(who)}{more}</div>"""


def _defend_key(foe: str, reaver: Character, stat: Stat, asked: int) -> View:
    dl = loaded_dl(reaver, asked, "ignore_load" in tweaks(foe))
    tap = bits.roll.tap(do="defend", by=foe, who=reaver["id"], attacker=foe)
    # A tie is as good as a success to a defender.
    return bits.target_key("Defend", reaver, dl, bits.chance(reaver, stat, dl - 1), tap)


def _dl(play: Play, by: str, foe: Foe, tools: str) -> int:
    chosen = tweaks(by)
    if "dl" in chosen:
        return int(chosen["dl"])
    return exchange_dl(
        play.state,
        play.book["options"],
        foe,
        "advantage" in chosen,
        "disadvantage" in chosen,
        tools,
    )


def _adjust(by: str) -> View:
    on = ui.local.get("adjusting") == by
    return t"<button {PRESSED[on]} {ui.choose.tap(key='adjusting', value=None if on else by)}>{icon('sliders-horizontal')}Adjust</button>"


def _adjusting(play: Play, by: str, stat: Stat, dl: int, more: View) -> View:
    if ui.local.get("adjusting") != by:
        return None
    stats = [(each, stat_name(play.book, each)) for each in STATS]
    edges = play.book["options"]["advantage_in_fights"] and [
        toggle(by, "advantage", True, "Advantage"),
        toggle(by, "disadvantage", True, "Disadvantage"),
    ]
    return t"""<div class="picks">{segments("Stat", stats, stat, lambda value: tweak.tap(who=by, key="stat", value=value))}</div>
        {bits.dl_keys(by, dl)}<div class="pairs">{edges}{more}</div>"""
