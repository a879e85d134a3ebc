"""A game's own page of odds. Its sums are small, so it needs no lab."""

from site_src.app import parts, ui
from site_src.app.lab.charts import decimal
from site_src.app.ui import Screen
from site_src.app.widgets import icon, menu, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.table.play import Play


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


def points(change: float) -> str:
    """A change in a chance, as percentage points."""
    size = decimal(abs(100 * change))
    return f"{size} point{'' if size == '1' else 's'}"
