"""The ways for the party to rest."""

from rules.adventurous.recovery import has_tent
from rules.common.records import present
from site_src.app.table.actions import act
from site_src.app.widgets import joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.table.play import Play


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
