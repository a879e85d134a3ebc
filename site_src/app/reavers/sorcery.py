"""Agreeing a spell's cost and DL, and casting it."""

from rules.common.records import in_order
from rules.reavers import odds
from rules.reavers.gambling import STANDARD_DL, STATS, loaded_dl, stat_name
from rules.reavers.order import standing
from rules.reavers.sorcery import gift, spell_stat
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers import bits
from site_src.app.reavers.bits import toggle, tweak, tweaks
from site_src.app.table.play import current
from site_src.app.widgets import field, percent, select, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Stat
    from site_src.app.markup import View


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
    cost, asked = chosen.get("cost", 1), chosen.get("dl", STANDARD_DL)
    stat: Stat = chosen.get("stat", spell_stat(reaver))
    dl = loaded_dl(reaver, asked, "ignore_load" in chosen)
    scrolls = [
        toggle(by, "scroll", place, f"Spend {item['name']}")
        for place, item in enumerate(reaver["items"])
        if item.get("kind") == "scroll" and item["ud"]
    ]
    less, more = (
        tweak.tap(who=by, key="cost", value=value) for value in (max(0, cost - 1), cost + 1)
    )
    price = (
        "scroll" not in chosen
        and t'<span class="grow">Cost in HP</span>{stepper("Cost", cost, less, more)}'
    )
    foes = [(foe["id"], foe["name"]) for foe in in_order(play.state["foes"]) if standing(foe)]
    target = foes and select(
        "To harm",
        [("", "Nobody")] + foes,
        chosen.get("target", ""),
        tweak.change(who=by, key="target"),
    )
    stats = not reaver["paper"] and select(
        "Stat",
        [(each, stat_name(play.book, each)) for each in STATS],
        stat,
        tweak.change(who=by, key="stat"),
    )
    chance = not reaver["paper"] and t" <small>{percent(odds(reaver['stats'][stat], dl))}</small>"
    hint = "The GM sets the cost and the DL. It is paid even on a failure."
    if not (gift(reaver) or reaver["paper"]):
        hint = "By the rules this needs a magical background or vocation, and they have neither."
    return t"""<form class="stack" {bits.roll.submit(do="cast", by=by, who=who)}><p class="muted">{hint}</p>
        <div class="fields">{field("Spell, if named", "", t'name="spell" maxlength="100"')}{stats}{target}</div>
        <div class="row">{price}{scrolls}</div>{bits.dl_keys(by, dl)}{bits.load_waiver(reaver, by)}
        <button class="primary">Cast at DL {dl}{chance}</button></form>"""
