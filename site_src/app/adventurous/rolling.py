"""Buttons that show a test's odds, and the switches that change the next roll."""

from rules.adventurous.bonuses import sources
from rules.adventurous.pools import ATTRIBUTES, MAX_POOL, odds
from rules.adventurous.testing import pool_for
from site_src.app import ui
from site_src.app.adventurous.describe import stat
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.widgets import PRESSED, icon, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.bonuses import Sources
    from rules.adventurous.shapes import Attribute, Book, Character, Tweaks
    from site_src.app.markup import View
    from site_src.app.table.play import Play

# For each pool: the chance of any success, and of a strong one.
_CHANCES = {
    size: (percent(1 - odds(size)[0]), percent(odds(size)[2])) for size in range(1, MAX_POOL + 1)
}
_MOST_SOURCES = 3


def tweaks() -> Tweaks:
    chosen: Tweaks = ui.local.get("tweaks", {})
    return chosen


@handler
def roll(do: str, **args: object) -> None:
    """Run an action with the switches, which then go back to normal."""
    run(do, args | {"tweaks": tweaks()})
    for key in ("tweaks", "overrides", "picks", "targets"):
        ui.local.pop(key, None)


@handler
def tweak(key: str, value: object) -> None:
    ui.local["tweaks"] = ui.local.get("tweaks", {}) | {key: value}


def chance(
    book: Book, pc: Character, attribute: Attribute, occasion: str, given: Sources | None = None
) -> str:
    """An attribute with its chance of success, which is unknown for a paper sheet."""
    if pc["paper"]:
        return stat(book, attribute)
    size = pool_for(book, pc, attribute, occasion, tweaks(), given)[0]
    return f"{stat(book, attribute)} {_CHANCES[size][0]}"


def stats(book: Book, pc: Character, full: bool = False) -> View:
    """The five attributes. A full row adds the chance of a strong success."""
    changes, buttons = tweaks(), []
    given = sources(pc, changes.get("ignore", ()))
    for attribute, name in zip(ATTRIBUTES, book["stat_names"]):
        tap = roll.tap(do="roll_test", who=pc["id"], attribute=attribute)
        if pc["paper"]:
            buttons.append(t'<button class="stat" {tap}><span>{name}</span></button>')
            continue
        score = pc["attributes"][attribute]
        size = pool_for(book, pc, attribute, "test", changes, given)[0]
        success, strong = _CHANCES[size]
        change = size != score and t"<small>{score}→</small>"
        buttons.append(
            t"""<button class="stat" {tap}><span>{name}</span> <b>{change}{size}</b>
                <small>{success}</small>{full and t' <small class="strong">{strong} <i>strong</i></small>'}</button>"""
        )
    return t'<div class="stats" role="group" aria-label="Tests">{buttons}</div>'


def switches(book: Book, rollers: Sequence[Character], extras: Sequence[str] = ()) -> View:
    """Advantage and disadvantage, then on request "sneak", "armour" and what the tool applies."""
    chosen = tweaks()
    most = _MOST_SOURCES if book["options"]["advantage_stacks"] else 1
    up, down = chosen.get("advantage", 0), chosen.get("disadvantage", 0)
    # An override that is in force is never out of sight.
    shown = bool(
        ui.local.get("overrides")
        or chosen.get("ignore")
        or ("sneak" in extras and chosen.get("sneak"))
    )
    names = _automatic(rollers) if shown or not extras else []
    more = (
        (names or extras)
        and t"""<button class="more" aria-label="Overrides" aria-expanded="{"true" if shown else "false"}"
        {ui.choose.tap(key="overrides", value=not shown)}>{icon("sliders-horizontal")}</button>"""
    )
    return t"""<div class="adv-switches" role="group"
        aria-label="Next roll">{_counter("Advantage", up, most)}{_counter("Disadvantage", down, most)}{more}</div>
        {shown and t'<div class="adv-switches">{_overrides(names, extras)}</div>'}"""


def sneak_switch() -> View:
    on = tweaks().get("sneak", False)
    return t"<button {PRESSED[on]} {tweak.tap(key='sneak', value=not on)}>Sneak attack</button>"


def momentum(play: Play) -> View:
    on = play.state["party"]["momentum"]
    return (
        play.book["options"]["momentum"]
        and t"""<button class="chip momentum" {PRESSED[on]}
        {act("set_momentum", on=not on)}>{icon("zap")}Momentum</button>"""
    )


def _counter(label: str, count: int, most: int) -> View:
    tap = tweak.tap(key=label.lower(), value=(count + 1) % (most + 1))
    return t"<button {PRESSED[count > 0]} {tap}>{label}{count > 1 and f' ×{count}'}</button>"


def _automatic(rollers: Sequence[Character]) -> list[str]:
    names = set()
    for pc in rollers:
        names |= {name for name, bonus in sources(pc) if len(bonus) > ("ap" in bonus)}
        names |= {name for name in ("Wounded", "Cover") if name.lower() in pc["conditions"]}
    return sorted(names)


def _overrides(names: list[str], extras: Sequence[str]) -> View:
    ignored = tweaks().get("ignore", [])
    buttons: list[View] = ["sneak" in extras and sneak_switch()]
    for name in ["armour"] * ("armour" in extras) + names:
        toggled = [each for each in ignored if each != name] + [name] * (name not in ignored)
        buttons.append(
            t"<button {PRESSED[name in ignored]} {tweak.tap(key='ignore', value=toggled)}>Ignore {name}</button>"
        )
    return buttons
