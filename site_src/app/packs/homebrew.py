"""The player's own pack for a game: its entries by section, and the way into their forms.

`<section>/new`, `<section>/copy/<place in the book>` and `<section>/edit/<place in the pack>`.
"""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.packs import HOUSE
from rules.intake.places import singular
from site_src.app import router, ui
from site_src.app.browser.platform import lower
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.packs import drafts, editor, layout, shelf
from site_src.app.packs.rows import size
from site_src.app.store import history
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, empty, field, icon, menu, paged, segments, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View

_PAGE = 10
# A copy is the player's, and leaves the original its row among the starting items.
_NOT_COPIED = ("source", "d66")


def enter(play: Play, section: str = "", verb: str = "", place: str = "", *_: str) -> None:
    start = _start(play, section, verb, place) if section in _sections(play) else None
    if start is None:
        return
    draft = drafts.begin(section, start, start["name"] if verb == "edit" else "")
    came_from = router.came_from
    is_errand = came_from.startswith(play.link("foes")) or came_from == play.link("tables")
    draft.goes_to = came_from if is_errand else play.link("homebrew", section)


def view(play: Play, section: str = "monsters", verb: str = "", *_: str) -> Screen | None:
    if verb:
        draft = drafts.current()
        return editor.view(play, draft) if draft else None
    if section not in _sections(play):
        return None
    tabs = segments(
        "What to make",
        [(each, capital(each)) for each in _sections(play)],
        section,
        lambda each: show.tap(section=each),
    )
    return Screen(
        "Homebrew",
        t"""<div class="columns"><div class="stack">{tabs}{_entries(play, section)}
        <a class="button primary" href="{play.link("homebrew", section, "new")}">{icon("plus")}New {singular(section)}</a>
        {cached(_copying, play.book[section], section)}</div><div class="stack">{_pack(play)}
        {menu([("#/packs", icon("book-open"), "Packs", "Add a file, for classes, stat names and more")])}</div></div>""",
        play.link("more"),
    )


@handler
def show(section: str) -> None:
    router.go(current().link("homebrew", section), replace=True)


@handler
def copy(section: str, place: str) -> None:
    ui.show([])
    router.go(current().link("homebrew", section, "copy", place))


@handler
def describe(key: str, value: str) -> None:
    game = current().game
    text = checks.name(value) if key == "name" else checks.text(value.strip())
    own_id = shelf.own_id(game)
    if key == "name" and (
        lower(text) == lower(HOUSE) or shelf.id_named(game, text) not in ("", own_id)
    ):
        raise RuleError(f"There is already a pack called {text}.")
    history.commit(f"the pack’s {key}", {"packs/" + own_id: shelf.own(game) | {key: text}})


def _sections(play: Play) -> list[str]:
    known = shelf.about(play.game)["schema"]["$defs"]["Pack"]["properties"]
    return [section for section in layout.SECTIONS if section in known]


def _start(play: Play, section: str, verb: str, place: str) -> dict[str, Any] | None:
    if verb == "new":
        return layout.STARTERS.get(f"{play.game} {section}", {})
    entries = play.book[section] if verb == "copy" else shelf.own(play.game).get(section, ())
    if verb not in ("copy", "edit") or not place.isdigit() or int(place) >= len(entries):
        return None
    entry: dict[str, Any] = entries[int(place)]
    if verb == "edit":
        return entry
    kept = {key: value for key, value in entry.items() if key not in _NOT_COPIED}
    return kept | {"name": checks.copy_name(entry["name"])}


def _entries(play: Play, section: str) -> View:
    entries = shelf.own(play.game).get(section, [])
    if not entries:
        return empty(
            icon("flask-conical"),
            f"No {section} of your own yet. Those that you make join every campaign of this game.",
        )
    places, pager = paged(range(len(entries) - 1, -1, -1), _PAGE)
    links = [
        (
            play.link("homebrew", section, "edit", str(place)),
            icon("pencil"),
            entries[place]["name"],
            _gist(play, section, entries[place]),
        )
        for place in places
    ]
    return [menu(links), pager]


def _gist(play: Play, section: str, entry: Any) -> str:
    if section == "tables":
        return size(entry["rows"], entry.get("dice", ""))
    if section == "monsters":
        summary: str = play.screens("monsters").summary(entry)
        return summary
    text: str = (
        entry.get("text")
        or entry.get("description")
        or capital(entry.get("kind", singular(section)))
    )
    return text if len(text) <= 80 else text[:80] + "…"


def _copying(entries: list[Any], section: str) -> View:
    named = sorted([(entry["name"], str(place)) for place, entry in enumerate(entries)])
    choice = select(
        "Or start from a copy of", [(place, name) for name, place in named], "", t'name="place"'
    )
    return (
        entries
        and t'<form class="row end" id="copy-{section}" {copy.submit(section=section)}>{choice}<button>Copy</button></form>'
    )


def _pack(play: Play) -> View:
    pack = shelf.own(play.game)
    if not shelf.sections(pack):
        return None
    return t"""<section class="card stack"><div><h2>Your pack</h2><p class="muted">{capital(shelf.contents(pack))}.
        Export it to share it, or to edit it as text.</p></div>
        {field("Pack name", pack["name"], describe.change(key="name"))}{field("Author", pack.get("author"), describe.change(key="author"))}
        <button {shelf.export.tap(key=shelf.own_id(play.game))}>{icon("download")}Export as a pack</button></section>"""
