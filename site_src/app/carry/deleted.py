"""`#/<game>/deleted`: characters and encounters that can be brought back."""

from site_src.app import ui
from site_src.app.browser.platform import when
from site_src.app.carry import placing, summaries
from site_src.app.handlers import handler
from site_src.app.store import history, records
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import counted, empty, icon, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import Binned

_PAGE = 12


def view(play: Play, *_: str) -> Screen:
    kept: dict[str, Binned] = records.folder(play.id + "/deleted")
    latest_first = sorted([(each["at"], key) for key, each in kept.items()], reverse=True)
    shown, pager = paged(latest_first, _PAGE)
    whole = (
        t'Whole campaigns are brought back from <a href="{play.link("campaigns")}">Campaigns</a>.'
    )
    if not shown:
        body = empty(icon("trash"), t"Deleted characters and encounters wait here. {whole}")
    else:
        body = t"""<div class="stack carry-narrow"><ul class="card list">{[_row(play, key, kept[key]) for _, key in shown]}</ul>
            {pager}<button class="bad" {erase_all.tap()}>{icon("trash")}Erase all</button>
            <p class="muted">They are kept until you erase them. {whole}</p></div>"""
    return Screen("Deleted", body, play.link("more"))


@handler
def bring_back(key: str) -> None:
    play = current()
    kept: Binned | None = records.get(f"{play.id}/deleted/{key}")
    if not kept:
        return
    record, folder = kept["record"], kept["folder"]
    if key in play.state[folder] or key in play.state["foes"]:
        # They have come again since, by link or file.
        record = placing.as_copy(record)
    changes = placing.placed(play.campaign, folder, record) | {f"{play.id}/deleted/{key}": None}
    history.commit("bringing back " + record["name"], changes)
    place = play.link("pc", record["id"]) if folder == "characters" else play.link("fight")
    ui.say(f"{record['name']} is back.", t'<a class="button" href="{place}">Open</a>')


@handler
def erase_all() -> None:
    path = current().id + "/deleted"
    changes = {f"{path}/{key}": None for key in records.folder(path)}
    history.commit("erasing what was deleted", changes)
    ui.say(
        f"Erased {counted(len(changes), 'thing')}. Only Undo or a backup can bring them back now."
    )


def _row(play: Play, key: str, kept: Binned) -> View:
    record = kept["record"]
    return t"""<li id="deleted-{key}"><div class="carry-about"><b dir="auto">{record["name"]}</b>
        <small>{summaries.of_record(play.game, record)}</small><small>Deleted {when(kept["at"], True)}</small></div>
        <button {bring_back.tap(key=key)}>Bring back</button></li>"""
