"""Small views and controls that several of the game's screens share."""

from rules.common.checks import clamp
from rules.common.records import present
from rules.reavers import odds
from rules.reavers.gambling import EASY_DL, HARD_DL, MAX_SCORE, STANDARD_DL
from rules.reavers.gear import encumbered, wear_odds
from rules.reavers.order import PACES
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers.words import pace_name
from site_src.app.table.actions import act, act_on_change, run
from site_src.app.table.play import current
from site_src.app.widgets import PRESSED, paged, percent, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from string.templatelib import Template
    from typing import Any

    from rules.reavers.shapes import Character, Foe, Item, Stat, State
    from site_src.app.markup import View


def tweaks(who: str) -> dict[str, Any]:
    """The arguments that this combatant's next roll will be made with."""
    held: tuple[str, dict[str, Any]] | None = ui.local.get("tweaks")
    return held[1] if held and held[0] == who else {}


@handler
def tweak(who: str, key: str, value: object) -> None:
    """Set an argument of the next roll, or with None clear it."""
    chosen = tweaks(who) | {key: value}
    if key in ("advantage", "disadvantage", "tools", "item"):
        # The situation sets the DL again.
        chosen.pop("dl", None)
    ui.local["tweaks"] = (who, {name: each for name, each in chosen.items() if each is not None})


@handler
def roll(do: str, by: str, **args: object) -> None:
    """Run an action with `by`'s tweaks, which last for this one roll."""
    run(do, tweaks(by) | args)
    for key in ("tweaks", "adjusting", "targets", "victims"):
        ui.local.pop(key, None)


def toggle(who: str, key: str, value: object, text: View) -> View:
    on = tweaks(who).get(key) == value
    return t'<button type="button" {PRESSED[on]} {tweak.tap(who=who, key=key, value=None if on else value)}>{text}</button>'


def dl_keys(who: str, dl: int) -> View:
    """The three usual DLs, and steps to any other. The nearest key shows the DL as it stands."""
    usual = (EASY_DL, STANDARD_DL, HARD_DL)
    nearest = usual[clamp((dl - EASY_DL + 2) // 5, 0, 2)]

    def to(value: int) -> Template:
        return tweak.tap(who=who, key="dl", value=clamp(value, 0, MAX_SCORE))

    keys = [
        t'<button type="button" {PRESSED[each == nearest]} {to(each)}>DL {dl if each == nearest else each}</button>'
        for each in usual
    ]
    return t"""<div class="segments" role="group" aria-label="Difficulty level"><button type="button" aria-label="DL: less"
        {to(dl - 1)}>−</button>{keys}<button type="button" aria-label="DL: more" {to(dl + 1)}>+</button></div>"""


def chance(reaver: Character, stat: Stat, dl: int) -> float | None:
    return None if reaver["paper"] else odds(reaver["stats"][stat], dl)


def load_waiver(reaver: Character, who: str) -> View:
    return encumbered(reaver) and toggle(who, "ignore_load", True, "Ignore the load this once")


def foes_before(state: State, who: str) -> list[Foe]:
    """Those still fighting, starting with any that this reaver is in melee with."""
    fight, foes = state["fight"], state["foes"]
    if not fight:
        return []
    facing = fight["engaged"].get(who)
    others = [foes[each] for each in fight["order"] if each in foes and each != facing]
    return ([foes[facing]] if facing else []) + others


def target_key(
    verb: str, named: Character | Foe, dl: int, chance: float | None, does: View, main: bool = False
) -> View:
    """A key that rolls against someone, or for them. A paper reaver's chance is unknown."""
    hp = named["max_hp"] > 0 and t" · {named['hp']} HP"
    meaning = "safe" if verb == "Defend" else "to hit"
    shown = chance is not None and t"<em>{percent(chance)}<small>{meaning}</small></em>"
    return t"""<button class="{main and "primary"}" {does}><span><span class="unseen">{verb} </span><b dir="auto">{named["name"]}</b>
        <small>DL {dl}{hp}</small></span> {shown}</button>"""


def pace_select(reaver: Character) -> View:
    paces = [(pace, pace_name(pace)) for pace in PACES]
    choices = paces if reaver["paper"] else [("", "By the weapon in hand")] + paces
    declare = act_on_change("set_pace", "pace", who=reaver["id"])
    return select("Place in the order", choices, reaver.get("pace", ""), declare)


def usage_button(item: Item, tap: Template) -> View:
    """A usage die that rolls when tapped."""
    ud = item["ud"]
    fixed = not ud or item.get("lasting", False)
    hint = "lasts" if ud and fixed else f"{percent(wear_odds(ud))} drop" if ud else "spent"
    return t"""<button class="usage"{fixed and " disabled"} {tap}><span class="unseen">Roll usage die of {item["name"]}: </span>
        <span><b>{ud}</b> UD</span> <small>{hint}</small></button>"""


@handler
def ask_who(title: str, do: str, into: str, **args: object) -> None:
    """Offer the party, less any giver, as argument `into` of an action."""

    def keys() -> View:
        party = present(current().state["characters"])
        shown, pager = paged([each for each in party if each["id"] != args.get("who")], 8, "takers")
        names = [
            t'<button dir="auto" {act(do, **(args | {into: each["id"]}))}>{each["name"]}</button>'
            for each in shown
        ]
        return t'<div class="pairs">{names or "Nobody else is here."}</div>{pager}'

    ui.open_panel(title, keys)
