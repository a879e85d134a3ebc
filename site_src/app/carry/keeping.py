"""How well this browser keeps the saves: its promise to, and the room left."""

from site_src.app import ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import fact
from site_src.app.handlers import handler
from site_src.app.store import history
from site_src.app.widgets import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json
    from site_src.app.markup import View

QUOTA = 5_000_000
"""Characters, for all the sites on an origin. No browser reports it, and all give about this."""

_NEARLY_FULL = 0.8
_PROMISES = {
    True: "This browser has promised to keep your saves, unless you clear them yourself.",
    False: "This browser may clear your saves when it runs short of space.",
    None: "This browser makes no promise to keep your saves here, so export often.",
}


def view() -> View:
    # Measured again after each change, such as an import or its undoing.
    if ui.local.get("measured", False) is not history.last():
        ui.local["measured"] = history.last()
        _measure()
    state = ui.local.get("storage")
    if not state:
        return None
    ask = (
        state["persisted"] is False and t"<button {ask_to_keep.tap()}>Ask it to keep them</button>"
    )
    safari = (
        fact("iphone")
        and " Safari drops them after seven days unused, unless you add the site to your Home Screen."
    )
    return t"""<section class="card stack"><h2>This browser's storage</h2>{_use(state["used"])}
        <p>{_PROMISES[state["persisted"]]}{safari}</p>{ask}</section>"""


@handler
def ask_to_keep() -> None:
    request("carry-storage.persist", done=_answered)


def _measure() -> None:
    def measured(state: Json) -> None:
        ui.local["storage"] = state

    request("carry-storage.measure", done=measured)


def _answered(kept: bool) -> None:
    _measure()
    refused = "It said no for now. Installing the site usually changes its mind."
    ui.say("It will keep them." if kept else refused)


def _use(used: int | None) -> View:
    if used is None:
        return t'<p class="carry-warning">Storage is blocked, so nothing is being saved.</p>'
    share = min(1.0, used / QUOTA)
    full = share > _NEARLY_FULL
    advice = full and " Export, then erase deleted campaigns or remove packs."
    return t"""<div class="carry-use"><span class="meter{full and " low"}" style="--share:{int(share * 100) + 1}%"></span>
        <p class="muted">{percent(share)} used, of about 5 million characters.{advice}</p></div>"""
