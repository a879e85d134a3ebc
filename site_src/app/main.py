"""Start-up, and the one function that the page calls."""

import gc
import json

from site_src.app import handlers, parts, router, shell, ui
from site_src.app.browser import bridge
from site_src.app.failure import report
from site_src.app.jsontext import reserve
from site_src.app.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TAPS_BETWEEN_COLLECTIONS = 5

_taps = 0
_redraw_asked: list[bool] = []


def start() -> None:
    bridge.attach_page(receive)
    open_page()
    bridge.call("ready")
    bridge.request("idle", done=lambda _: parts.need_in_the_end(["later"], _finish_starting))


def open_page() -> None:
    receive('{"type":"route"}')


def receive(text: str) -> bool:
    """Answer a message from the page, then redraw. False if it was refused."""
    accepted = True
    # Whatever comes in may have to go out again.
    reserve(2 * len(text))
    try:
        if not _answer(json.loads(text)):
            return True
    except Exception as error:
        report(error)
        accepted = False
    try:
        shell.draw()
    except Exception as error:
        report(error)
        shell.draw_alert()
    return accepted


def _answer(message: dict[str, Any]) -> bool:
    kind = message["type"]
    if kind == "reply":
        return bridge.deliver(message)
    if kind == "storage":
        records.forget(message["key"])
        if (message["key"] or "/pending").endswith("/pending"):
            # Dice half entered may belong to a question that another tab has answered.
            ui.local.pop("faces", None)
        _redraw_soon()
        return False
    ui.alert = None
    if kind == "event":
        handlers.dispatch(message["call"], message["values"])
    elif kind == "route":
        # A result stays while its rule is looked up.
        if ui.result and router.route.name != "rules" and "/rules" not in bridge.call("hash"):
            ui.show([])
        router.follow()
    elif kind == "escape":
        ui.panel = None
    _tidy_now_and_then()
    return True


def _redraw_soon() -> None:
    """Once for a burst of changes, as another tab's action arrives a record at a time."""
    if not _redraw_asked:
        _redraw_asked.append(True)
        bridge.request("idle", done=lambda _: _redraw_asked.clear())


def _tidy_now_and_then() -> None:
    """Collect garbage while idle, so that no tap has to."""
    global _taps
    _taps += 1
    if _taps % _TAPS_BETWEEN_COLLECTIONS == 0:
        bridge.request("idle", done=_collect)


def _collect(_: object) -> bool:
    gc.collect()
    return False


def _finish_starting() -> None:
    parts.app_module("later.startup").run()
