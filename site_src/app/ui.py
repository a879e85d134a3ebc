"""What is on screen but not saved: the alert, the latest result, the open panel and notices."""

from site_src.app.browser.bridge import call
from site_src.app.handlers import handler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from site_src.app.markup import View
    from site_src.app.store.shapes import Line


class Screen:
    def __init__(self, title: str, body: View, back: str = "") -> None:
        self.title = title
        self.body = body
        self.back = back


class Panel:
    def __init__(self, title: str, view: Callable[[], View], stay: bool) -> None:
        self.title = title
        self.view = view
        self.stay = stay


alert: View = None
result: list[Line] = []
result_buttons: View = None
results_shown = 0
panel: Panel | None = None

notices: dict[str, View] = {}
"""Banners that stay in view on every screen, by name."""

local: dict[str, Any] = {}
"""The current screen's own choices, such as a search or a page. Emptied on leaving it."""


def reset() -> None:
    global alert, panel, results_shown
    alert = panel = None
    show([])
    results_shown = 0
    notices.clear()
    local.clear()


def show(lines: list[Line], buttons: View = None) -> None:
    """Put a result in the tray, and announce it."""
    global result, result_buttons, results_shown
    result, result_buttons = lines, buttons
    results_shown += 1


def say(text: str, buttons: View = None) -> None:
    show([{"text": text}], buttons)


def open_panel(title: str, view: Callable[[], View], stay: bool = False) -> None:
    """Open controls within the thumb's reach. An action closes them, unless they `stay`."""
    global panel
    panel = Panel(title, view, stay)
    call("focus", "#panel > *", False)


@handler
def close_panel() -> None:
    global panel
    panel = None


@handler
def dismiss() -> None:
    show([])


@handler
def dismiss_alert() -> None:
    """Any tap clears the alert."""


@handler
def choose(key: str, value: object) -> None:
    local[key] = value


@handler
def search(key: str, value: object) -> None:
    """Like `choose`, and back to the first page of results."""
    local[key] = value
    local.pop("page", None)
