"""Small views and controls that several of the game's screens share."""

from rules.common.checks import clamp
from rules.common.records import present
from rules.reavers.gambling import EASY_DL, HARD_DL, MAX_SCORE, STANDARD_DL
from rules.reavers.gear import encumbered, wear_odds
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.lines import dice_view, die
from site_src.app.table.actions import run
from site_src.app.widgets import PRESSED, percent, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from string.templatelib import Template
    from typing import Any

    from rules.reavers.shapes import Character, Item
    from site_src.app.markup import View
    from site_src.app.table.play import Play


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


def load_waiver(reaver: Character, who: str) -> View:
    return encumbered(reaver) and toggle(who, "ignore_load", True, "Ignore the load this once")


def small_dice(faces: Sequence[int] | None) -> View:
    return faces and t'<span class="rolled">{dice_view([die(face) for face in faces])}</span>'


def usage_button(item: Item, tap: Template) -> View:
    """A usage die that rolls when tapped."""
    ud = item["ud"]
    fixed = not ud or item.get("lasting", False)
    hint = "lasts" if ud and fixed else f"{percent(wear_odds(ud))} drop" if ud else "spent"
    return t"""<button class="usage" aria-label="Roll usage die of {item["name"]}: {ud} UD"{fixed and " disabled"}
        {tap}><span><b>{ud}</b> UD</span><small>{hint}</small></button>"""


def reaver_select(play: Play, label: str, change: Template, but: str = "") -> View:
    """A list of the party, which acts when one is chosen."""
    others = [
        (each["id"], each["name"])
        for each in present(play.state["characters"])
        if each["id"] != but
    ]
    return others and select(label, [("", "Choose…")] + others, "", change)
