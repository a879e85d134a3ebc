"""Offering the campaign inside a downloaded file: until it is answered, and never over a save."""

from binascii import crc32

from rules.common.checks import RuleError
from site_src.app import router, ui
from site_src.app.carry import preview
from site_src.app.carry.reading import Reader
from site_src.app.handlers import handler
from site_src.app.store import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json

_waiting: dict[str, Json] = {}


def make(text: str) -> None:
    # Downloaded files may share one storage, so each is remembered apart.
    name = f"offered-{crc32(text.encode()):x}"
    if not settings.get(name):
        Reader(lambda data: _show(name, data)).json(text)


@handler
def accept(name: str) -> None:
    arrival = preview.Arrival(_waiting[name], overwrite=False)
    if arrival.chosen():
        if not preview.commit(arrival):
            raise RuleError("This browser has no room for that campaign, so nothing was changed.")
        router.go(arrival.address() or "#/")
        preview.announce(arrival)
    _answered(name)


@handler
def decline(name: str) -> None:
    _answered(name)
    ui.say("Left out. The backup screen can still bring it in.")


def _show(name: str, data: Json) -> None:
    chosen = preview.Arrival(data, overwrite=False).chosen()
    if not chosen:
        # Otherwise it would be offered as soon as play had moved on.
        _answered(name)
        return
    _waiting[name] = data
    row, choice = chosen[0]
    fate = (
        "Add it to this browser?"
        if choice.label == "Add"
        else "Add it as a copy, beside the one here?"
    )
    packs = len(chosen) > 1 and " Its packs come with it."
    ui.notices["carried"] = t"""<p>This file holds <b dir="auto">{row.name}</b>. {fate}{packs}
        <br><small>{row.about}</small></p><div class="row"><button class="primary" {accept.tap(name=name)}>Confirm</button>
        <button {decline.tap(name=name)}>No thanks</button></div>"""


def _answered(name: str) -> None:
    settings.put(name, True)
    ui.notices.pop("carried", None)
