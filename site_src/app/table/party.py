"""A game's first screen: the party."""

from rules.common.records import in_order
from site_src.app import router, ui
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.table.actions import act_on_submit, run
from site_src.app.table.hp import hp_badge
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import field, icon, local_segments, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View

_PAGE = 8


def view(play: Play, *_: str) -> Screen:
    own = play.screens("party")
    everyone = [each for each in in_order(play.state["characters"]) if not each.get("candidate")]
    groups = (
        ("party", "Party", [each for each in everyone if not (each["dead"] or each["away"])]),
        ("away", "Away", [each for each in everyone if each["away"] and not each["dead"]]),
        ("dead", "Fallen", [each for each in everyone if each["dead"]]),
    )
    tabs = [
        (key, f"{name} · {len(found)}") for key, name, found in groups if found or key == "party"
    ]
    if ui.local.get("group") not in [key for key, _ in tabs]:
        ui.local["group"] = "party"
    members, pager = paged(
        next(found for key, _, found in groups if key == ui.local["group"]), _PAGE
    )
    cards = [cached(_card, play.game, each) for each in members]
    return Screen(
        play.title,
        t"""<div class="makers"><button class="primary big" {roll_one.tap()}>{icon("dices")}Roll a character</button>
        <div class="row fill">{own.makers(play)}<button {ask_name.tap()}>By name</button></div></div>
        <div class="stack saved">{len(tabs) > 1 and local_segments("Show", "group", tabs)}
        {own.tools(play) if everyone else _welcome()}<div class="cards">{cards}</div>{pager}</div>""",
    )


@handler
def roll_one() -> None:
    known = current().state["characters"]
    run("roll_characters", {"count": 1})
    play = current()
    for who in play.state["characters"]:
        if who not in known:
            router.go(play.link("pc", who))


@handler
def ask_name() -> None:
    ui.open_panel("A player with a paper sheet", _name_form)


@handler
def sample() -> None:
    run("sample", {})
    router.go(current().link("fight"))


def _name_form() -> View:
    return t"""<p class="muted">They keep the numbers and call out their rolls. You tap them in.</p>
        <form class="row end" {act_on_submit("add_paper_character")}>
        {field("Character's name", "", t'name="name" maxlength="100"')}<button class="primary">Add</button></form>"""


def _welcome() -> View:
    return t"""<section class="card stack"><h2>New here?</h2><ol class="steps">
        <li><b>Party</b> holds the sheets. Tap a number on one to roll it.</li>
        <li><b>Fight</b> keeps the order, and does the sums.</li>
        <li><b>Real dice</b> lets you roll your own and tap them in.</li>
        <li><b>Undo</b> takes back anything, so try things.</li></ol>
        <button {sample.tap()}>{icon("swords")}Try a sample party and fight</button></section>"""


def _card(game: str, character: Any) -> View:
    play = Play(game)
    health = hp_badge(character)
    return t"""<article class="card member" id="pc-{character["id"]}"><div class="member-head">
        <a href="{play.link("pc", character["id"])}"><h2 dir="auto">{character["name"]}</h2>
        <small>{play.screens("party").summary(character)}</small></a>{health}</div>
        {play.screens("party").card(play, character)}</article>"""
