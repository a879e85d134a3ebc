"""Rolls kept under a name."""

from rules.common import checks
from rules.common.records import in_order
from site_src.app import ui
from site_src.app.browser.platform import fold, new_id
from site_src.app.handlers import handler
from site_src.app.store import history, records
from site_src.app.widgets import PRESSED, field, icon, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from string.templatelib import Template

    from site_src.app.dice.shapes import SavedRoll
    from site_src.app.markup import View

FOLDER = "dice/saved"
_PAGE = 12


def ask_name(text: str, suggestion: str) -> None:
    name = field("Name", suggestion[: checks.MAX_NAME], t'name="name" placeholder="Longsword"')
    form = t"""<form class="save-roll" {save.submit(text=text)}><p><code>{text}</code></p>{name}
        <button class="primary">Keep it</button></form>"""
    ui.open_panel("Save under a name", lambda: form)


@handler
def save(text: str, name: str) -> None:
    """A name that is already in use takes the new dice."""
    name = checks.name(name)
    same = [each["id"] for each in _all() if fold(each["name"]) == fold(name)]
    saved: SavedRoll = {"id": same[0] if same else new_id(), "name": name, "text": text}
    history.commit(f"Saved {name}", {f"{FOLDER}/{saved['id']}": saved})
    ui.panel = None
    ui.say(f"{'Replaced' if same else 'Saved'} {name}.")


@handler
def remove(saved_id: str, name: str) -> None:
    history.commit(f"Removed {name}", {f"{FOLDER}/{saved_id}": None})
    ui.say(f"Removed {name}. Undo brings it back.")


def view(tap: Callable[[SavedRoll], Template]) -> View:
    shown, pager = paged(_all(), _PAGE, "saved-page")
    if not shown:
        ui.local.pop("tidying", None)
        return None
    tidying = bool(ui.local.get("tidying"))
    buttons = [_remover(each) if tidying else _button(each, tap(each)) for each in shown]
    return t"""<section class="saved-rolls"><header><h2>Saved</h2><button class="chip" {PRESSED[tidying]}
        {ui.choose.tap(key="tidying", value=not tidying)}>{icon("pencil")}Edit</button></header>
        <div>{buttons}</div>{pager}</section>"""


def _all() -> list[SavedRoll]:
    return in_order(records.folder(FOLDER))


def _button(saved: SavedRoll, attributes: View, picture: View = None) -> View:
    return t'<button {attributes}><span><b dir="auto">{saved["name"]}</b><small>{saved["text"]}</small></span>{picture}</button>'


def _remover(saved: SavedRoll) -> View:
    tap = remove.tap(saved_id=saved["id"], name=saved["name"])
    return _button(saved, t'aria-label="Remove {saved["name"]}" {tap}', icon("trash-2"))
