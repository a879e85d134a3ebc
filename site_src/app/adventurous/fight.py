"""The fight: what happens now, and the round's order."""

from rules.adventurous.bonuses import armour_points
from rules.adventurous.conditions import is_up
from rules.common.records import present
from rules.common.turns import active
from site_src.app.adventurous import turn
from site_src.app.adventurous.combatants import open_foe, open_pc
from site_src.app.adventurous.status import foe_tags, pc_tags
from site_src.app.markup import cached
from site_src.app.table.fight import combatant_row, fight_screen, no_fight
from site_src.app.widgets import capital, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Character, Foe, State
    from site_src.app.markup import View
    from site_src.app.table.play import Play
    from site_src.app.ui import Screen


def view(play: Play, *_: str) -> Screen:
    state: State = play.state
    fight = state["fight"]
    if not fight:
        return no_fight(play)
    now, foes, characters = active(fight), state["foes"], state["characters"]
    party = present(characters)
    placed = set(fight["order"])
    waiting = [who for who in [pc["id"] for pc in party] + sorted(foes) if who not in placed]
    # Foes that are out of it go last, so that those still fighting stay in view.
    gone = {who for who, foe in foes.items() if not is_up(foe)}
    listed = [who for who in fight["order"] + waiting if who not in gone] + sorted(gone)

    def row(who: str) -> View:
        if who in foes:
            return cached(_foe_row, foes[who], who == now)
        return cached(_pc_row, characters[who], who == now)

    return fight_screen(play, turn.card(play, fight, party), listed, row)


def _pc_row(pc: Character, now: bool) -> View:
    detail = t"{joined([pc['class_name'], f'{armour_points(pc)} AP'])} {pc_tags(pc)}"
    side = "pc out" if pc["dead"] or pc["away"] else "pc"
    return combatant_row(pc, side, detail, open_pc.tap(who=pc["id"]), now)


def _foe_row(foe: Foe, now: bool) -> View:
    up = is_up(foe)
    numbers = joined([capital(foe["zone"]), foe["ap"] and f"{foe['ap']} AP"]) if up else ""
    tap = open_foe.tap(who=foe["id"])
    return combatant_row(foe, "foe" if up else "foe out", t"{numbers} {foe_tags(foe)}", tap, now)
