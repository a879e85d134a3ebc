"""Banners that stay in view: above all, that something is not being saved."""

from site_src.app import ui
from site_src.app.browser.platform import download, new_id
from site_src.app.handlers import handler
from site_src.app.jsontext import to_json
from site_src.app.store import campaigns, history, records, storage
from site_src.app.widgets import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import Texts


def view() -> View:
    urgent = _unreadable() if records.unreadable else _unsaved() if storage.unsaved else None
    return [
        urgent and t'<div class="notice bad" role="alert">{urgent}</div>',
        [t'<div class="notice">{ui.notices[name]}</div>' for name in sorted(ui.notices)],
    ]


@handler
def hide(name: str) -> None:
    ui.notices.pop(name, None)


@handler
def download_unreadable() -> None:
    download("tableside-unreadable.json", to_json(records.unreadable))


@handler
def set_aside() -> None:
    """Move unreadable records to keys that nothing else uses, so that saving can go on."""
    moves: Texts = dict.fromkeys(records.unreadable)
    moves["set-aside/" + new_id()] = to_json(records.unreadable)
    if storage.write_now(moves):
        records.forget(None)
        history.save(campaigns.fights_without_the_missing())
        ui.say("Set aside. They can still be downloaded from the backup screen.")
    else:
        ui.alert = "There is no room to set them aside. Download them, and export your campaigns."


def _unsaved() -> View:
    return t"""<p><b>Not saved.</b> This browser's storage is full or blocked. Play on, and export
        before you close the tab.</p><a class="button" href="#/backup">Back up</a>"""


def _unreadable() -> View:
    newer = any(_is_newer(text) for text in records.unreadable.values())
    cause = "from a newer version of Tableside, so update this copy" if newer else "damaged"
    held = (storage.unsaved and " Until then, changes are not being saved.") or None
    return t"""<p><b>{counted(len(records.unreadable), "saved record")} cannot be read:</b> {cause}.
        Nothing will overwrite them unless you set them aside.{held}</p>
        <button {download_unreadable.tap()}>Download them</button>
        <button {set_aside.tap()}>Set aside</button>"""


def _is_newer(text: str) -> bool:
    number = text.partition('"format":')[2].partition(",")[0].strip()
    return number.isdigit() and int(number) > records.FORMAT
