"""A game's own page of odds. Its sums are small, so it needs no lab."""

from rules.common.records import find
from site_src.app import parts, ui
from site_src.app.handlers import handler
from site_src.app.lab.charts import decimal
from site_src.app.markup import cached
from site_src.app.ui import Screen
from site_src.app.widgets import icon, menu, select, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from site_src.app.markup import View
    from site_src.app.table.play import Play

EDGES = ((0, "Plain"), (1, "Advantage"), (-1, "Disadvantage"))


def view(play: Play, *_: str) -> Screen:
    sections = parts.app_module("odds." + play.game).sections(play.book)
    further = menu(
        [
            (
                play.link("forecast"),
                icon("swords"),
                "Forecast",
                "How a whole fight is likely to go",
            ),
            ("#/odds", icon("chart-column"), "Any dice", "Exact odds for whatever you type"),
        ]
    )
    return Screen("Odds", t'<div class="game-odds">{sections}</div>{further}', play.link("more"))


def number_picker(label: str, key: str, usual: int, low: int, high: int) -> tuple[int, View]:
    """A number of the screen's own, and the control that changes it."""
    value: int = ui.local.get(key, usual)
    less = ui.choose.tap(key=key, value=max(low, value - 1))
    more = ui.choose.tap(key=key, value=min(high, value + 1))
    return (
        value,
        t'<div class="picker"><span>{label}</span>{stepper(label, value, less, more)}</div>',
    )


def foe_picker(monsters: Sequence[Any], worded: Callable[[Any], str]) -> tuple[Any, View]:
    """The monster chosen, if any, and the control that chooses it."""
    name = ui.local.get("foe", "")
    return name and find(monsters, name), cached(_foes, monsters, worded, name)


@handler
def pick_foe(value: str) -> None:
    ui.local["foe"] = value
    ui.local.pop("hp", None)
    ui.local.pop("ap", None)


def _foes(monsters: Sequence[Any], worded: Callable[[Any], str], chosen: str) -> View:
    foes = [("", "Any foe")] + [(each["name"], worded(each)) for each in monsters]
    return select("Foe", foes, chosen, pick_foe.change())


def points(change: float) -> str:
    """A change in a chance, as percentage points."""
    size = decimal(abs(100 * change))
    return f"{size} point{'' if size == '1' else 's'}"
