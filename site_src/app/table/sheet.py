"""The parts of a character sheet that are the same in every game."""

from site_src.app import router
from site_src.app.handlers import handler
from site_src.app.table.actions import act, act_on_change, run
from site_src.app.table.hp import hp_badge
from site_src.app.table.party import roll_one
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import BaseCharacter
    from site_src.app.markup import View


def missing(play: Play) -> Screen:
    text = t'This character is not in this campaign. <a href="{play.link()}">See the party</a>'
    return Screen(play.title, empty(icon("user-x"), text), play.link())


def heading(play: Play, character: BaseCharacter) -> View:
    """The name, a line about them, and HP."""
    rename = act_on_change("rename", "name", who=character["id"])
    fallen = (
        character["dead"]
        and t"""<div class="notice bad"><p><b>Dead.</b> The sheet is kept.</p>
        <button class="primary" {roll_one.tap()}>Roll a replacement</button></div>"""
    )
    return t"""<div class="sheet-head"><div><input class="name" aria-label="Name" dir="auto" maxlength="100"
        autocomplete="off" value="{character["name"]}" {rename}><small>{play.screens("party").summary(character)}</small></div>
        {hp_badge(character)}</div>{fallen}"""


def notes(character: BaseCharacter) -> View:
    save = act_on_change("set_notes", "notes", who=character["id"])
    # The browser drops a textarea's first line break, so it is given one of ours.
    return t"""<section class="card stack"><h2>Notes</h2><textarea
        aria-label="Notes" dir="auto" rows="3" {save}>\n{character["notes"]}</textarea></section>"""


def footer(play: Play, character: BaseCharacter) -> View:
    who, away = character["id"], character["away"]
    return t"""<div class="row fill"><a class="button" href="{play.link("share", who)}">{icon("qr-code")}Share</a>
        <a class="button" href="{play.link("print", who)}">{icon("printer")}Print</a>
        <button {act("set_away", who=who, away=not away)}>{"Rejoin" if away else "Sit out"}</button>
        <button {delete.tap(who=who)}>{icon("trash")}Delete</button></div>"""


@handler
def delete(who: str) -> None:
    run("remove_character", {"who": who})
    router.go(current().link(), replace=True)
