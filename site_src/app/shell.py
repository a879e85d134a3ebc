"""Draws the page: the current screen, and the header, tray and navigation around it."""

from site_src.app import markup, notices, parts, router, ui
from site_src.app.browser.bridge import call
from site_src.app.failure import report
from site_src.app.lines import lines_view
from site_src.app.markup import html
from site_src.app.navigation import header, nav, redo_button
from site_src.app.store import records
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from site_src.app.markup import View

    Drawn = TypeVar("Drawn")

_CLOSE = icon("x")
_NOT_FOUND = Screen(
    "Not found",
    empty(icon("map"), t'There is nothing at this address. <a href="#/">Start again</a>'),
    "#/",
)
_BROKEN = Screen(
    "Tableside", empty(icon("triangle-alert"), "This screen could not be drawn."), "#/"
)

_NOTHING_ASKED: tuple[View, View] = (None, None)

_drawn: dict[str, object] = {}


def reset() -> None:
    _drawn.clear()
    router.route = router.Route("", "", [], None)
    router.last_game = ""


def draw() -> None:
    route = router.route
    if route.game:
        _notice_a_new_book()
    screen = _guarded(_screen, _BROKEN)
    question, offers = _guarded(_asked, _NOTHING_ASKED)
    panel = question or _guarded(_panel, None)
    arrived = _changed("route", route)
    if _changed("frame", (screen.title, route.game, bool(question))):
        title = f"{screen.title} · Tableside" if screen.title != "Tableside" else screen.title
        call("frame", title, route.game, bool(question))
    _put("main", screen.body, arrived and "main" in _drawn)
    _put("header", header(screen, route))
    _put("nav", nav(route))
    _put("notices", notices.view())
    _put("panel", panel)
    hidden = question or (ui.panel and not ui.panel.stay)
    _put("offers", None if hidden else [offers, ui.result_buttons, redo_button()])
    if _changed("result", ui.results_shown):
        # Drawn afresh, so that a repeated result is announced and animated again.
        call("draw", "status", html(_result(route.game or router.last_game)), True)
    if _changed("covered", bool(hidden)):
        call("cover", bool(hidden))
    draw_alert()
    if arrived:
        call("arrive")
    markup.sweep()


def draw_alert() -> None:
    _put("alert", ui.alert and _alert(ui.alert))


def _notice_a_new_book() -> None:
    for name in ("packs", "campaigns"):
        folder = records.folder(name)
        if _drawn.get(name) is not folder:
            _drawn[name] = folder
            markup.forget()


def _screen() -> Screen:
    route = router.route
    screen: Screen | None = route.module.view(*route.arguments()) if route.module else None
    return screen or _NOT_FOUND


def _asked() -> tuple[View, View]:
    if not router.route.game or router.route.name == "rules":
        return None, None
    asked: tuple[View, View] = parts.app_module("table.asking").question_and_offers()
    return asked


def _panel() -> View:
    body = ui.panel and ui.panel.view()
    if not (ui.panel and body):
        # What it was about has gone, perhaps by undo.
        ui.panel = None
        return None
    return t"""<section class="panel" tabindex="-1" aria-label="{ui.panel.title}"><div class="panel-head">
        <h2>{ui.panel.title}</h2><button class="icon" aria-label="Close" {ui.close_panel.tap()}>{_CLOSE}</button>
        </div>{body}</section>"""


def _result(game: str) -> View:
    if not ui.result:
        return None
    return t"""<div class="lines" tabindex="0">{lines_view(ui.result, game)}</div><button class="icon dismiss"
        aria-label="Hide result" {ui.dismiss.tap()}>{_CLOSE}</button>"""


def _alert(message: View) -> View:
    return t"""<div class="alert">{icon("triangle-alert")}<div>{message}</div><button class="icon"
        aria-label="Hide message" {ui.dismiss_alert.tap()}>{_CLOSE}</button></div>"""


def _guarded(view: Callable[[], Drawn], instead: Drawn) -> Drawn:
    try:
        return view()
    except Exception as error:
        report(error)
        return instead


def _changed(name: str, value: object) -> bool:
    if name in _drawn and _drawn[name] == value:
        return False
    _drawn[name] = value
    return True


def _put(region: str, view: View, fresh: bool = False) -> None:
    text = html(view)
    if _changed(region, text) or fresh:
        call("draw", region, text, fresh)
