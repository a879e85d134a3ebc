"""Initiative, and the passing of turns."""

from rules.adventurous.campaign import current_fight
from rules.adventurous.conditions import age_boons, is_up, remind, unmark
from rules.adventurous.harm import after_harm, after_losses, bleed, heal, lose
from rules.adventurous.testing import NO_TWEAKS, make_test
from rules.common.records import in_order, present
from rules.common.turns import active

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Character, Fight, Foe, State, Tweaks
    from rules.dice.table import Table

MAX_ROUND = 1_000_000


def next_turn(state: State, book: Book, table: Table, tweaks: Tweaks = NO_TWEAKS) -> None:
    """End this turn, with its bleeding roll if one is due. Between rounds, roll initiative."""
    fight = current_fight(state)
    who = active(fight)
    if who is None:
        roll_initiative(state, book, table, tweaks)
        return
    if fight.get("hindered") == "bleeding":
        pc = state["characters"].get(who)
        if pc and "bleeding" in pc["conditions"]:
            bleed(table, pc)
            if is_up(pc):
                del fight["hindered"]
                return
    fight["turn"] += 1
    begin_turn(state, table, fight)


def roll_initiative(state: State, book: Book, table: Table, tweaks: Tweaks = NO_TWEAKS) -> None:
    fight = current_fight(state)
    fight["round"] = min(fight["round"] + 1, MAX_ROUND)
    table.tell({"kind": "round", "round": fight["round"]})
    early: list[str] = []
    late: list[str] = []
    last: list[str] = []
    for pc in present(state["characters"]):
        if "slowed" in pc["conditions"]:
            _slowed(table, pc, last)
        elif is_up(pc):
            result = make_test(state, book, table, pc, "KNO", "initiative", "", tweaks)
            (late if result["outcome"] == "failure" else early).append(pc["id"])
        else:
            late.append(pc["id"])
    for foe in in_order(state["foes"]):
        if not is_up(foe):
            continue
        if "slowed" in foe["conditions"]:
            _slowed(table, foe, last)
        else:
            early.append(foe["id"])
    fight["order"], fight["turn"] = early + late + last, 0
    begin_turn(state, table, fight)


def begin_turn(state: State, table: Table, fight: Fight) -> None:
    """Start the turn of the first who has one to take, from the current place on."""
    fight["moves"] = 0
    fight.pop("hindered", None)
    fight.pop("incoming", None)
    order = fight["order"]
    while fight["turn"] < len(order):
        who = order[fight["turn"]]
        foe = state["foes"].get(who)
        pc = None if foe else state["characters"].get(who)
        if (foe and _wakes_foe(state, table, foe)) or (pc and _wakes_pc(table, fight, pc)):
            starter = foe or state["characters"][who]
            if "stuck" in starter["conditions"] and "hindered" not in fight:
                unmark(starter, "stuck")
                fight["hindered"] = "stuck"
            table.tell({"kind": "turn", "name": starter["name"], "hindered": fight.get("hindered")})
            return
        fight["turn"] += 1
    table.tell({"kind": "round over", "round": fight["round"]})


def begin_action(state: State, table: Table, actor: Character | Foe) -> None:
    """Remind the table if this action breaks the order of play."""
    fight = state["fight"]
    if not is_up(actor):
        remind(table, "cannot act", actor)
    elif fight and fight["round"]:
        if active(fight) != actor["id"]:
            remind(table, "out of turn", actor)
        elif fight["moves"] > 1:
            remind(table, "no action left", actor)


def end_action(state: State, table: Table, actor: Character | Foe) -> None:
    """An action ends the actor's turn, since any move comes before it."""
    fight = state["fight"]
    if fight and active(fight) == actor["id"]:
        fight["turn"] += 1
        begin_turn(state, table, fight)
    elif fight:
        skip_fallen(state, table)


def skip_fallen(state: State, table: Table) -> None:
    """Pass the turn on if whoever had it can no longer take it. A fallen foe's attack ends too."""
    fight = state["fight"]
    if fight and "incoming" in fight:
        attacker = state["foes"].get(fight["incoming"]["foe"])
        if not (attacker and is_up(attacker)):
            del fight["incoming"]
    who = active(fight) if fight else None
    if not fight or not who:
        return
    actor = state["foes"].get(who) or state["characters"].get(who)
    if actor and fight.get("hindered") == "bleeding":
        if "bleeding" in actor["conditions"]:
            return
        del fight["hindered"]
    if not actor or not is_up(actor) or actor.get("away"):
        fight["turn"] += 1
        begin_turn(state, table, fight)


def _slowed(table: Table, creature: Character | Foe, last: list[str]) -> None:
    unmark(creature, "slowed")
    last.append(creature["id"])
    table.tell({"kind": "acts last", "name": creature["name"]})


def _wakes_foe(state: State, table: Table, foe: Foe) -> bool:
    if not is_up(foe):
        return False
    if foe["ongoing"]:
        foe["ongoing"] -= 1
        lose(table, foe, 1, "ongoing")
        after_losses(state, table, (foe,))
        return is_up(foe)
    if foe["monster"].get("regenerates") and foe["hp"] < foe["max_hp"]:
        heal(table, foe, foe["monster"]["regenerates"], "regenerates")
    return True


def _wakes_pc(table: Table, fight: Fight, pc: Character) -> bool:
    if pc["dead"] or pc["away"]:
        return False
    if "bleeding" in pc["conditions"]:
        # The turn waits on this roll, so that its player is the one to make it.
        fight["hindered"] = "bleeding"
        return True
    unmark(pc, "cover")
    if pc["boons"]:
        age_boons(table, pc)
    if pc["ongoing"] and pc["hp"]:
        pc["ongoing"] -= 1
        after_harm(table, pc, lose(table, pc, 1, "ongoing"))
    return is_up(pc)
