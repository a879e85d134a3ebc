"""Agreeing a spell's cost and DL, and casting it."""

from rules.reavers.gambling import STATS, loaded_dl, stat_name
from rules.reavers.order import too_soon_to_cast
from rules.reavers.sorcery import gift, spell_dl, spell_stat
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers import bits
from site_src.app.reavers.bits import toggle, tweak, tweaks
from site_src.app.table.actions import act
from site_src.app.table.play import current
from site_src.app.widgets import field, paged, percent, select, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Foe, Stat
    from site_src.app.markup import View

_TARGETS = 4


@handler
def begin(who: str) -> None:
    ui.local.pop("tweaks", None)
    ui.open_panel("Sorcery", lambda: _form(who))


def _form(who: str) -> View:
    play = current()
    reaver: Character | None = play.state["characters"].get(who)
    if not reaver:
        return None
    # Under a name of their own, so that the rolls on the screen beneath do not take them up.
    by = "spell " + who
    chosen = tweaks(by)
    cost = chosen.get("cost", 1)
    stat: Stat = chosen.get("stat", spell_stat(reaver))

    def dl_at(foe: Foe | None) -> int:
        asked = chosen.get("dl", spell_dl(play.state, foe))
        return loaded_dl(reaver, asked, "ignore_load" in chosen)

    scrolls = [
        toggle(by, "scroll", place, f"Spend {item['name']}")
        for place, item in enumerate(reaver["items"])
        if item.get("kind") == "scroll" and item["ud"]
    ]
    less, more = (
        tweak.tap(who=by, key="cost", value=value) for value in (max(0, cost - 1), cost + 1)
    )
    price = "scroll" not in chosen and t"<span>Cost in HP</span>{stepper('Cost', cost, less, more)}"
    foes, pager = paged(bits.foes_before(play.state, who), _TARGETS, "targets")
    aimed = [
        bits.target_key(
            "Cast at",
            foe,
            dl_at(foe),
            bits.chance(reaver, stat, dl_at(foe)),
            t'name="target" value="{foe["id"]}"',
        )
        for foe in foes
    ]
    stats = not reaver["paper"] and select(
        "Stat",
        [(each, stat_name(play.book, each)) for each in STATS],
        stat,
        tweak.change(who=by, key="stat"),
    )
    dl = dl_at(None)
    chance = bits.chance(reaver, stat, dl)
    early = (
        too_soon_to_cast(play.state, who)
        and t"""<div class="notice"><p>Spells come after weapons.</p>
        <button type="button" {act("set_pace", who=who, pace="spell")}>Wait</button></div>"""
    )
    hint = "The GM sets the cost and the DL. It is paid even on a failure."
    if not (gift(reaver) or reaver["paper"]):
        hint = "By the rules this needs a magical background or vocation, and they have neither."
    return t"""<form class="stack" {bits.roll.submit(do="cast", by=by, who=who)}>{early or t'<p class="muted">{hint}</p>'}
        <div class="fields">{field("Spell, if named", "", t'name="spell" maxlength="100"')}{stats}</div>
        <div class="row cost">{price}{scrolls}</div>{bits.dl_keys(by, dl)}{bits.load_waiver(reaver, by)}
        <button class="{not aimed and "primary"}">Cast at DL {dl}{aimed and ", harming nobody"}
        <small>{chance is not None and percent(chance)}</small></button>{aimed and t'<div class="targets">{aimed}</div>'}{pager}</form>"""
