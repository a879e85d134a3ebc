"""Calls into the page's JavaScript (static/js/page), which never throws through Python."""

from site_src.app.jsontext import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Callback = Callable[[Any], object]


class BrowserError(Exception):
    pass


_host: Callable[..., Any]
_waiting: dict[int, tuple[Callback | None, Callback | None, Callback | None]] = {}
_requests = 0


def attach(host: Callable[..., Any]) -> None:
    global _host
    _host = host


def attach_page(receive: Callable[[str], bool]) -> None:
    import js
    import jsffi

    attach(js.tableside.call)
    js.tableside.connect(jsffi.create_proxy(receive))


def call(name: str, *values: str | int | None) -> Any:
    """Call a function of the page now. Only text, small integers, booleans and None can cross."""
    result = _host(name, *values)
    if result is None or type(result) in (str, int, bool):
        return result
    raise BrowserError(result.message)


def request(
    name: str,
    *values: object,
    done: Callback | None = None,
    failed: Callback | None = None,
    progress: Callback | None = None,
) -> None:
    """Call a function of the page, or "module.function" in static/js, with JSON values.

    It is given one more argument, a function whose values go to `progress`. The screen is redrawn
    after each callback, unless it returns False. Without `failed`, a failure shows as an alert.
    """
    global _requests
    _requests += 1
    _waiting[_requests] = (done, failed, progress)
    call("request", _requests, name, to_json(values))


def deliver(reply: dict[str, Any]) -> bool:
    """Pass a reply to its callback. True if the screen should be redrawn."""
    more = reply.get("more")
    done, failed, progress = _waiting[reply["id"]] if more else _waiting.pop(reply["id"])
    if "error" in reply:
        if not failed:
            raise BrowserError(reply["error"])
        return failed(reply["error"]) is not False
    callback = progress if more else done
    return callback is not None and callback(reply.get("value")) is not False
