"""The party screen's share: a character's card, and what the whole party does."""

from rules.adventurous.bonuses import armour_points
from rules.adventurous.characters import can_level
from rules.adventurous.recovery import has_tent
from rules.common.records import present
from site_src.app import ui
from site_src.app.adventurous.describe import joined
from site_src.app.adventurous.rolling import momentum, stats
from site_src.app.adventurous.status import pc_tags
from site_src.app.handlers import handler
from site_src.app.table.actions import act
from site_src.app.table.hp import hp_badge
from site_src.app.table.play import current
from site_src.app.widgets import counted, icon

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
        return joined([pc["class_name"], armour])
    return joined(
        [
            f"Level {pc['level']} {pc['class_name']}",
            armour,
            counted(pc["supplies"], "Supply", "Supplies"),
        ]
    )


def card(play: Play, pc: Character) -> View:
    if pc["dead"]:
        return None
    level = (
        can_level(play.book, pc)
        and t'<a class="button primary" href="{play.link("level", pc["id"])}">Level up</a>'
    )
    return t'{stats(play.book, pc)}<div class="row">{pc["paper"] and hp_badge(pc)}{level}{pc_tags(pc)}</div>'


def tools(play: Play) -> View:
    return t'<div class="row fill">{momentum(play)}<button {open_rest.tap()}>{icon("tent")}Camp or rest</button></div>'


@handler
def open_rest() -> None:
    ui.open_panel("Camp or rest", lambda: rest_choices(current()))


def rest_choices(play: Play) -> View:
    party = present(play.state["characters"])
    hungry = [pc["name"] for pc in party if not (pc["supplies"] or pc["paper"])]
    lacks = [
        not has_tent(party) and "Nobody has a tent.",
        hungry and f"No Supply: {', '.join(hungry[:6])}{' and others' if hungry[6:] else ''}.",
    ]
    return t"""<div class="adv-choices"><button class="tall" {act("camp")}><b>Camp</b> <small>A Supply each · D6 HP</small></button>
        <button class="tall" {act("camp", forage=True)}><b>Forage and camp</b> <small>Six hours · D6 HP</small></button>
        <button class="tall whole" {act("proper_rest")}><b>Proper rest</b>
        <small>An inn or home, and a cooked meal · all HP, and Wounded ends</small></button>
        </div><p class="muted">{joined(["A camp needs a safe place."] + lacks, " ")}</p>"""
