"""This device: its theme, working offline, updates, and keeping the screen on."""

from site_src.app import notices, ui
from site_src.app.browser.bridge import call, request
from site_src.app.browser.platform import fact
from site_src.app.handlers import handler
from site_src.app.store import settings, storage
from site_src.app.widgets import icon, segments, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View

_THEMES = (("auto", "Automatic"), ("light", "Light"), ("dark", "Dark"))
_READY = {
    "": "Getting ready to work offline…",
    "page": "Works offline, except for exact odds and forecasts.",
    "all": "Everything works offline.",
    "failed": "Not ready to work offline. Tableside will keep trying.",
}
_offline = ""


def start() -> None:
    if fact("service_worker"):
        _watch()
    if fact("wake_lock") and settings.get("awake"):
        # A refusal, as on a low battery, is not worth a message that nobody asked for.
        request("hosting.keepAwake", True, failed=lambda _: False)


def view() -> View:
    theme = storage.read("theme") or "auto"
    themes = segments("Theme", _THEMES, theme, lambda name: set_theme.tap(name=name))
    awake = fact("wake_lock") and switch(
        "Keep the screen on", bool(settings.get("awake")), keep_awake.change()
    )
    return t"""<section class="card stack"><h2>This device</h2>
        {themes}{awake}{_offline_view()}</section>"""


@handler
def set_theme(name: str) -> None:
    # Bare text, since the page reads it before Python starts.
    storage.write_now({"theme": name})
    call("setTheme", name)


@handler
def keep_awake(value: bool) -> None:
    settings.put("awake", value)
    request("hosting.keepAwake", value)


@handler
def accept_update() -> None:
    if storage.unsaved:
        ui.alert = "Updating reloads the page, and some changes are not saved. Export them first."
    else:
        request("hosting.update")


def _watch(_: object = None) -> None:
    request("hosting.watch", progress=_hear, failed=_watch_later)


def _watch_later(reason: str) -> None:
    _hear("failed")
    request("pause", done=_watch)


def _hear(news: str) -> None:
    global _offline
    if news != "update":
        _offline = news
        return
    # Another tab may accept it, and this release's files then go. Export must still work here.
    request("loadModules", failed=lambda _: False)
    ui.notices["update"] = t"""<p>A new version is ready.</p>
        <button class="primary" {accept_update.tap()}>Update</button>
        <button {notices.hide.tap(name="update")}>Later</button>"""


def _offline_view() -> View:
    if fact("offline_file"):
        return t'<p class="muted">This file holds all of Tableside. Saves are kept by this browser.</p>'
    state = fact("service_worker") and t'<p class="muted" id="offline-state">{_READY[_offline]}</p>'
    if fact("iphone"):
        return t"""{state}<p class="muted">To install, tap Share, then Add to Home Screen. Safari drops
            a site's saves after seven days unused, but an installed app keeps its own.</p>"""
    return t'{state}<a class="button" href="tableside.html" download>{icon("download")}Download</a>'
