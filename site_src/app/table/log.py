"""A campaign's log."""

from site_src.app.browser.platform import when
from site_src.app.lines import lines_view
from site_src.app.markup import cached
from site_src.app.store import log
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import LogEntry
    from site_src.app.table.play import Play

_PAGE = 12


def view(play: Play, *_: str) -> Screen:
    places, pager = paged(range(log.size(play.id)), _PAGE)
    body = empty(icon("scroll-text"), "Rolls and their results will be listed here.")
    if places:
        entries = [
            cached(_entry, each, play.game) for each in log.latest(play.id, _PAGE, places[0])
        ]
        body = t"""{pager}<ol class="card list log">{entries}</ol>
            <p class="muted">Newest first. The log keeps a campaign's latest 2,000 entries.</p>"""
    return Screen("Log", body, play.link("more"))


def _entry(entry: LogEntry, game: str) -> View:
    return t"<li><time>{when(entry['at'])}</time>{lines_view(entry['lines'], game)}</li>"
