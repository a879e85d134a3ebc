"""`#/open/<code>`: a character or an encounter that has come by link or QR code."""

from site_src.app import router, ui
from site_src.app.browser.bridge import call, request
from site_src.app.browser.platform import fact
from site_src.app.carry import preview
from site_src.app.carry.reading import Reader
from site_src.app.handlers import handler
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json


def enter(code: str = "", *_: str) -> None:
    route = router.route

    def arrived(data: Json) -> None:
        if router.route is route:
            preview.show(data)

    def refused() -> None:
        if router.route is route:
            router.go("#/backup", replace=True)

    Reader(arrived, refused).code(code)


def view(*_: str) -> Screen:
    # A link always opens in Safari, whose saves are not the installed app's.
    elsewhere = (
        (fact("iphone") and fact("clipboard"))
        and t"""<div class="notice"><p>Playing in the Home Screen app?
        Copy this link, and paste it into Import there.</p><button {copy_address.tap()}>Copy link</button></div>"""
    )
    body = preview.view() or empty(icon("link"), "Opening the link…")
    return Screen(
        "Shared with you", t'<div class="stack carry-narrow">{body}{elsewhere}</div>', "#/"
    )


@handler
def copy_address() -> None:
    request("copy", fact("site_url") + call("hash"), done=lambda _: ui.say("Link copied."))
