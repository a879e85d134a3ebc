"""Choosing what to print, with a preview that is the very markup that gets printed."""

from rules.common.records import in_order, present
from site_src.app import parts, router, ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import fact
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.paper import cards
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon, local_segments, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View

PARTY, CANDIDATES, BLANK, FIGHT = "party", "candidates", "blank", "fight"
_LAYOUTS = (("sheets", "One to a page"), ("cards", f"{cards.PER_PAGE} to a page"))


def enter(play: Play, what: str = "", *_: str) -> None:
    choose.function(what or (PARTY if present(play.state["characters"]) else BLANK))


def view(play: Play, *_: str) -> Screen:
    game, what = _game(play), ui.local["what"]
    characters = _characters(play, what)
    as_cards = ui.local.get("layout") == "cards" and hasattr(game, "card")
    shown = _in_view(characters, what, cards.PER_PAGE if as_cards else 1)
    preview = _preview(play, game, what, shown, as_cards)
    busy = len(shown) < len(characters) and t'aria-busy="true"'
    choices = _choices(play, what)
    if not preview:
        choices.insert(0, (what, "Choose…"))
    layout = (characters or what == BLANK) and hasattr(game, "card")
    copy = (
        bool(characters)
        and t"<button {copy_markdown.tap()}>{icon('copy')}Copy as Markdown</button>"
    )
    missing = empty(icon("file-x"), "That is not in this campaign. Choose something else to print.")
    return Screen(
        "Print",
        t"""<div class="paper-controls">{select("What to print", choices, what, choose.change())}
        {local_segments("Layout", "layout", _LAYOUTS) if layout else None}<div class="row fill"><button class="primary"
        {print_pages.tap()}{not preview and " disabled"}>{icon("printer")}Print</button>{copy}</div></div>
        {t'<section class="paper" aria-label="Preview" {busy}>{preview}</section>' if preview else missing}""",
        router.came_from or play.link("more"),
    )


@handler
def choose(value: str) -> None:
    ui.local["what"] = value
    ui.panel = None
    if value == CANDIDATES:
        ui.local["layout"] = "cards"


@handler
def print_pages() -> None:
    _draw_the_rest()
    request("paper.print")


@handler
def copy_markdown() -> None:
    play = current()
    chosen = _characters(play, ui.local["what"])
    text = "\n\n".join([_game(play).markdown(play.book, each) for each in chosen])

    def show(_reason: str = "") -> None:
        ui.open_panel("Markdown", lambda: _to_select(text))

    if fact("clipboard"):
        request("copy", text, done=lambda _: ui.say("Copied. Paste it into a chat."), failed=show)
    else:
        show()


def _to_select(text: str) -> View:
    return t"""<p class="muted">This browser does not let the page copy it. Select it all, and copy it yourself.</p>
        <textarea class="paper-markdown" aria-label="Markdown to copy" rows="9" readonly>{text}</textarea>"""


def _game(play: Play) -> Any:
    return parts.app_module("paper." + play.game)


def _characters(play: Play, what: str) -> list[Any]:
    everyone = play.state["characters"]
    if what == PARTY:
        return present(everyone)
    if what == CANDIDATES:
        return [each for each in in_order(everyone) if each.get("candidate")]
    return [everyone[what]] if what in everyone else []


def _choices(play: Play, what: str) -> list[tuple[str, str]]:
    choices = [
        (key, f"{name} ({len(found)})")
        for key, name in ((PARTY, "The whole party"), (CANDIDATES, "The candidates"))
        if (found := _characters(play, key))
    ]
    choices += [
        (each["id"], each["name"])
        for each in in_order(play.state["characters"])
        if not each.get("candidate") or each["id"] == what
    ]
    choices.append((BLANK, "A blank sheet"))
    if play.state["foes"]:
        choices.append((FIGHT, "Foes: the fight under way"))
    return choices + [
        (each["id"], "Foes: " + each["name"]) for each in in_order(play.state["encounters"])
    ]


def _in_view(characters: list[Any], what: str, to_a_page: int) -> list[Any]:
    """The first page is drawn at once, and the rest as soon as that has been painted."""
    wanted = (what, to_a_page)
    if len(characters) <= to_a_page or ui.local.get("whole") == wanted:
        return characters
    if ui.local.get("begun") != wanted:
        ui.local["begun"] = wanted
        request("idle", done=lambda _: _draw_the_rest())
    return characters[:to_a_page]


def _draw_the_rest() -> None:
    ui.local["whole"] = ui.local.get("begun")


def _preview(play: Play, game: Any, what: str, characters: list[Any], as_cards: bool) -> View:
    if what in play.state["encounters"]:
        return cards.encounter_cards(play, game, play.state["encounters"][what])
    if what == FIGHT and play.state["foes"]:
        return cards.fight_cards(play, game)
    if as_cards:
        shown = [None] * cards.PER_PAGE if what == BLANK else characters
        return cards.character_cards(shown, lambda each: game.card(play.book, each))
    return [
        cached(game.sheet, play.book, each) for each in ([None] if what == BLANK else characters)
    ]
