"""The party screen's share: a character's card, and what the whole party does."""

from rules.adventurous.bonuses import armour_points
from rules.adventurous.characters import can_level
from site_src.app import ui
from site_src.app.adventurous.rolling import momentum, stats
from site_src.app.adventurous.status import pc_tags
from site_src.app.handlers import handler
from site_src.app.table.actions import act
from site_src.app.table.play import current
from site_src.app.widgets import counted, icon, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Character
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_PARTY = 4


def makers(play: Play) -> View:
    return t"""<button {act("roll_characters", count=_PARTY)}>Roll a party</button>
        <a class="button" href="{play.link("build")}">Build one</a>"""


def summary(pc: Character) -> str:
    armour = f"{armour_points(pc)} AP"
    if pc["paper"]:
        return joined([pc["class_name"] or "Paper sheet", armour])
    return joined(
        [
            f"Level {pc['level']} {pc['class_name']}",
            armour,
            counted(pc["supplies"], "Supply", "Supplies").replace(" ", "\u00a0"),
        ]
    )


def card(play: Play, pc: Character) -> View:
    if pc["dead"]:
        return None
    level = (
        can_level(play.book, pc)
        and t'<a class="button primary" href="{play.link("level", pc["id"])}">Level up</a>'
    )
    return t'{stats(play.book, pc)}<div class="row">{level}{pc_tags(pc)}</div>'


def tools(play: Play) -> View:
    return t'<div class="row fill">{momentum(play)}<button {open_rest.tap()}>{icon("tent")}Camp or rest</button></div>'


@handler
def open_rest() -> None:
    # Imported here, since the party is the first screen and this brings in most of the rules.
    from site_src.app.adventurous.rest import rest_choices

    ui.open_panel("Camp or rest", lambda: rest_choices(current()))
