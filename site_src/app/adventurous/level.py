"""Choosing what a new level brings."""

from rules.adventurous.characters import can_level, level_gains
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE
from site_src.app import router, ui
from site_src.app.adventurous import describe
from site_src.app.adventurous.build import option
from site_src.app.handlers import handler
from site_src.app.table import sheet
from site_src.app.table.actions import run
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import PRESSED, empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Attribute, Character
    from site_src.app.markup import View
    from site_src.app.table.play import Play


def view(play: Play, who: str = "", *_: str) -> Screen:
    pc = play.state["characters"].get(who)
    if not pc:
        return sheet.missing(play)
    back = play.link("pc", who)
    if not can_level(play.book, pc):
        return Screen(
            "Level up",
            empty(icon("hourglass"), f"{pc['name']} has no level waiting. Failed tests earn XP."),
            back,
        )
    points, gains_talent = level_gains(pc)
    raised, talent = ui.local.get("raised", []), ui.local.get("talent", "")
    scores = [
        _score(pc, each, name, raised, points)
        for each, name in zip(ATTRIBUTES, play.book["stat_names"])
    ]
    talents = gains_talent and [
        option(
            each,
            describe.ability(play.book, each),
            each["name"] == talent,
            ui.choose.tap(key="talent", value=each["name"]),
        )
        for each in pc["talents"]
    ]
    return Screen(
        f"Level {pc['level'] + 1}",
        t"""<h2 dir="auto">{pc["name"]} gains {"two attribute points" if points == 2 else "an attribute point"}</h2>
        <div class="stats" role="group" aria-label="Attribute to raise">{scores}</div>
        {talents and t'<h2>And a talent</h2><div class="adv-options" role="group" aria-label="Talent">{talents}</div>'}
        <button class="primary big adv-onward" {confirm.tap(who=who)}>Become level {pc["level"] + 1}</button>""",
        back,
    )


@handler
def confirm(who: str) -> None:
    run(
        "level_up",
        {
            "who": who,
            "attributes": ui.local.get("raised", []),
            "talent": ui.local.get("talent", ""),
        },
    )
    router.go(current().link("pc", who), replace=True)


def _score(pc: Character, attribute: Attribute, name: str, raised: list[str], points: int) -> View:
    gain = raised.count(attribute)
    score = pc["attributes"][attribute] + gain
    # With every point placed, another tap moves the earliest one.
    then = (raised + [attribute])[-points:]
    fits = points and pc["attributes"][attribute] + then.count(attribute) <= MAX_ATTRIBUTE
    tap = ui.choose.tap(key="raised", value=then) if fits else not gain and t"disabled"
    return t"""<button class="stat" {PRESSED[gain > 0]} {tap}><span>{name}</span> <b>{score}</b>
        <small>{f"+{gain}" if gain else "raise" if fits else "highest"}</small></button>"""
