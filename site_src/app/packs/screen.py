"""The packs screen: adding one after a preview, and exporting or removing those that are here."""

from rules.intake.reading import MAX_PACK_BYTES
from rules.packs.tidying import game_of, tidy
from rules.packs.vetting import vet
from site_src.app import intake, parts, router, ui
from site_src.app.browser.bridge import call
from site_src.app.browser.platform import lower, new_id
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.packs import preview, shelf
from site_src.app.routes import GAMES
from site_src.app.store import history, records
from site_src.app.ui import Screen
from site_src.app.widgets import icon, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View
    from site_src.app.packs.shelf import Pack

_EXAMPLE = """name = "Fen folk"
game = "reavers"

[[monsters]]
name = "Bog Hag"
hd = 4
drains = true

[[tables]]
name = "Fen lights"
rows = ["A lantern", "Marsh gas", "Eyes"]"""


@handler
def read_file(value: str) -> None:
    _read(value, "")


@handler
def read_pasted(text: str) -> None:
    _read("", text)


@handler
def confirm(beside: bool = False) -> None:
    """Adds the previewed pack in place of its namesake or, under another name, `beside` it."""
    pack = ui.local.get("preview")
    if not pack:
        return
    game, name, number = pack["game"], pack["name"], 1
    while beside and shelf.id_named(game, name):
        number += 1
        name = f"{pack['name'][:94]} {number}"
    key = shelf.id_named(game, name) or new_id()
    history.commit("adding the pack " + name, {"packs/" + key: pack | {"name": name}})
    del ui.local["preview"]
    ui.say(
        f"Added {name} to every {GAMES[game]} campaign.",
        t'<a class="button" href="#/{game}">Play {GAMES[game]}</a>',
    )


@handler
def remove(key: str) -> None:
    pack = records.get("packs/" + key)
    if pack:
        history.commit("removing the pack " + pack["name"], {"packs/" + key: None})
        ui.say(f"Removed {pack['name']}. Characters keep what they have, and Undo brings it back.")


def _read(file: str, text: str) -> None:
    ui.local.pop("preview", None)
    ui.show([])
    intake.read(take, file=file, text=text, limit=MAX_PACK_BYTES, by_hand=True)


def take(data: Any) -> None:
    """Check a pack that has just been parsed, and show its preview."""
    game = game_of(data, GAMES)
    pack = tidy(data, shelf.about(game)["schema"])
    # The game's part holds the content that the pack is checked against.
    intake.check(pack, shelf.schema_name(game), lambda _: parts.need([game], lambda: _offer(pack)))


def _offer(pack: Pack) -> None:
    game = pack["game"]
    beneath = shelf.beneath(game, shelf.id_named(game, pack["name"]) or new_id())
    vet(pack, beneath, lower)
    if router.route.name != "packs":
        router.go("#/packs")
    ui.local["preview"], ui.local["changes"] = pack, preview.changes(pack, beneath)
    call("arrive")
    call("focus", ".packs-preview", False)


def view(*_: str) -> Screen:
    pack = ui.local.get("preview")
    return Screen(
        "Packs",
        t"""<p class="lead">A pack is one file of classes, monsters, items or tables, such as those from a book
        that you own. It adds to the house content or replaces it, and stays on this device.</p>
        <div class="columns"><div class="stack">{_preview(pack) if pack else _adding()}</div>
        <div class="stack">{[_shelf(game) for game in sorted(GAMES)]}</div></div>""",
        "#/",
    )


def _adding() -> View:
    return t"""<section class="card stack"><h2>Add a pack</h2>
        <label class="button primary file-button">{icon("file-up")}Choose a pack file<input id="pack-file"
        type="file" {read_file.change()}></label><p class="muted">TOML or JSON, up to {MAX_PACK_BYTES // 1_000_000} MB.
        You see what it holds before anything changes.</p>
        <details class="packs-fold"{"pasted" in ui.local and " open"}><summary>Or type or paste one</summary>
        <form class="stack" data-keep {read_pasted.submit()}><textarea name="text" class="packs-code" aria-label="Pack text"
        rows="12" autocapitalize="off" autocorrect="off" spellcheck="false" {ui.choose.change(key="pasted")}
        >\n{ui.local.get("pasted", _EXAMPLE)}</textarea><button>Preview</button></form></details></section>"""


def _preview(pack: Pack) -> View:
    game = pack["game"]
    old = records.get("packs/" + shelf.id_named(game, pack["name"]))
    by = " · ".join(
        [each for each in (GAMES[game], pack.get("author"), pack.get("licence")) if each]
    )
    both = old and old != pack and t"<button {confirm.tap(beside=True)}>Keep both</button>"
    return t"""<section class="card stack packs-preview" data-game="{game}" tabindex="-1" aria-label="Preview">
        <div><h2 dir="auto">{pack["name"]}</h2><p class="muted">{by}</p></div>{ui.local["changes"]}
        {old and cached(preview.replacing, old, pack)}<div class="row fill">
        <button class="primary" {confirm.tap()}>{"Replace pack" if old else "Add pack"}</button>{both}
        <button {ui.choose.tap(key="preview", value=None)}>Cancel</button></div></section>"""


def _shelf(game: str) -> View:
    rows = [cached(_row, key, pack) for key, pack in shelf.installed(game)]
    fixed = [
        t'<li><b class="grow" dir="auto">{name}</b>{tag("Built in")}</li>'
        for name in shelf.about(game)["built_in"]
    ]
    nothing = not (rows or fixed) and t'<p class="muted">No packs yet: only the house content.</p>'
    order = (
        len(rows) > 1 and t'<p class="muted">Where two packs use one name, the lower one wins.</p>'
    )
    return t"""<section class="card stack packs-shelf" data-game="{game}" aria-label="{GAMES[game]}"><h2>{GAMES[game]}</h2>
        {nothing or t'<ul class="list">{fixed}{rows}</ul>'}{order}
        <a class="button" href="#/{game}/homebrew">{icon("flask-conical")}Make your own</a></section>"""


def _row(key: str, pack: Pack) -> View:
    name = pack["name"]
    return t"""<li id="pack-{key}"><div class="grow packs-named"><b dir="auto">{name}</b><small>{shelf.contents(pack)}</small></div>
        <button class="icon" aria-label="Export {name}" title="Export" {shelf.export.tap(key=key)}>{icon("download")}</button>
        <button class="icon" aria-label="Remove {name}" title="Remove" {remove.tap(key=key)}>{icon("trash")}</button></li>"""
