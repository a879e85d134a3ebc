"""The order of action, who is in melee with whom, and whose turn it is.

Monsters have no turn of their own. The order stops at one only when nobody engages it, so that the
GM can call for a defence roll.
"""

from rules.common import turns
from rules.reavers.gear import WEAPONS, encumbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Character, Fight, Foe, Pace, State

PACES: tuple[Pace, ...] = ("dagger", "sword", "bow", "polearm", "armoured", "spell", "encumbered")
PLACES: dict[str, int] = {pace: place for place, pace in enumerate(PACES)}
MAX_ROUND = 1_000_000


def place_of(reaver: Character) -> int:
    """The slowest place that applies. Bare hands are as quick as a dagger."""
    if encumbered(reaver):
        return PLACES["encumbered"]
    declared = reaver.get("pace")
    place = PLACES[declared] if declared else 0
    for item in reaver["items"]:
        if item.get("in_use"):
            kind = item.get("kind", "tool")
            if kind == "armour":
                place = max(place, PLACES["armoured"])
            elif not declared and kind in WEAPONS:
                place = max(place, PLACES[kind])
    return place


def standing(foe: Foe) -> bool:
    return foe["hp"] > 0 and not foe.get("fled")


def enter(fight: Fight, who: str, rank: int) -> None:
    """Take a place by rank, behind any equals, without changing whose turn it is."""
    fight["ranks"][who] = rank
    turns.join(fight, who, _place_for(fight, rank))


def _place_for(fight: Fight, rank: int) -> int:
    ranks, order = fight["ranks"], fight["order"]
    place = len(order)
    while place and ranks[order[place - 1]] > rank:
        place -= 1
    return place


def hang_back(fight: Fight, reaver: Character) -> None:
    """One who has yet to act this round takes a slower place at once."""
    who, ranks, order = reaver["id"], fight["ranks"], fight["order"]
    if who in order[fight["turn"] :]:
        rank = place_of(reaver) * 10 + ranks[who] % 10
        if rank > ranks[who]:
            order.remove(who)
            ranks[who] = rank
            order.insert(_place_for(fight, rank), who)


def too_soon_to_cast(state: State, who: str) -> bool:
    """Whether others have yet to act before a spell of theirs would go off."""
    fight = state["fight"]
    if not fight or turns.active(fight) != who:
        return False
    return any(
        fight["ranks"][other] // 10 < PLACES["spell"] and _ready(state, fight, other)
        for other in fight["order"][fight["turn"] + 1 :]
    )


def leave(fight: Fight, who: str) -> None:
    turns.leave(fight, who)
    fight["ranks"].pop(who, None)
    engaged = fight["engaged"]
    engaged.pop(who, None)
    for reaver in [reaver for reaver in engaged if engaged[reaver] == who]:
        del engaged[reaver]


def muster(state: State, fight: Fight, table: Table) -> None:
    """Bring the order into line with who is with the party and, between rounds, with their gear."""
    characters, ranks = state["characters"], fight["ranks"]
    for who in sorted(characters):
        reaver = characters[who]
        if reaver["dead"] or reaver["away"]:
            if who in ranks:
                leave(fight, who)
        elif who not in ranks:
            enter(fight, who, place_of(reaver) * 10 + table.faces(1)[0])
        elif not fight["begun"]:
            rank = place_of(reaver) * 10 + ranks[who] % 10
            if rank != ranks[who]:
                turns.leave(fight, who)
                enter(fight, who, rank)


def refresh(state: State, table: Table) -> None:
    """Follow a change to the party, its gear or its foes, if there is a fight."""
    fight = state["fight"]
    if fight:
        muster(state, fight, table)
        if not fight["begun"]:
            fight["turn"] = 0
        settle(state, fight, table)


def pass_turn(state: State, fight: Fight, table: Table, who: str | None) -> None:
    """`who` has acted. That ends their turn, if it was theirs and they are still in the order."""
    fight["begun"] = True
    if who is not None and turns.active(fight) == who:
        fight["turn"] += 1
    settle(state, fight, table)


def settle(state: State, fight: Fight, table: Table) -> None:
    """Move on to the first who can act, in the next round if need be."""
    if _seek(state, fight) or not fight["begun"]:
        return
    fight["begun"] = False
    # The count of rounds waits while there is nobody to fight.
    if any(who in state["foes"] for who in fight["order"]):
        _new_round(state, fight, table)
    fight["turn"] = 0
    _seek(state, fight)


def _ready(state: State, fight: Fight, who: str) -> bool:
    if who in state["foes"]:
        return who not in fight["engaged"].values() and not state["foes"][who].get("surprised")
    return who in state["characters"] and not state["characters"][who]["knocked_out"]


def _seek(state: State, fight: Fight) -> bool:
    order = fight["order"]
    for turn in range(fight["turn"], len(order)):
        if _ready(state, fight, order[turn]):
            fight["turn"] = turn
            return True
    fight["turn"] = len(order)
    return False


def _new_round(state: State, fight: Fight, table: Table) -> None:
    fight["round"] = min(fight["round"] + 1, MAX_ROUND)
    muster(state, fight, table)
    table.tell({"kind": "round", "round": fight["round"]})
    foes = state["foes"]
    for who in fight["order"]:
        if who in foes:
            foe = foes[who]
            if "surprised" in foe:
                del foe["surprised"]
            if "regrows" in foe["monster"]:
                mend(table, foe, foe["monster"]["regrows"], "regrows")


def mend(table: Table, foe: Foe, amount: int, why: str) -> None:
    gained = min(amount, foe["max_hp"] - foe["hp"])
    if gained:
        foe["hp"] += gained
        table.tell(
            {"kind": "healed", "name": foe["name"], "amount": gained, "hp": foe["hp"], "why": why}
        )
