"""How a fight starts and ends, and who joins or leaves it."""

from rules.adventurous.abilities import refresh
from rules.adventurous.campaign import character, current_fight, foe
from rules.adventurous.conditions import remind, unmark
from rules.adventurous.harm import after_harm, lose
from rules.adventurous.rounds import begin_turn
from rules.adventurous.zones import checked_zone
from rules.common import checks
from rules.common.checks import MAX_FOES, RuleError
from rules.common.records import clone, in_order
from rules.common.turns import join, leave, numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Character, Fight, Foe, Group, State
    from rules.dice.table import Table

LOSES_AMMUNITION_UP_TO = 4


def add_foes(state: State, book: Book, table: Table, groups: list[Group]) -> None:
    if not groups:
        raise RuleError("Choose at least one monster.")
    for group in groups:
        bring_in(state, table, group)


def bring_in(state: State, table: Table, group: Group) -> list[Foe]:
    """Newcomers act with the other foes: this round if those have yet to finish."""
    count, foes = checks.number(group["count"], "The number of foes", 1, MAX_FOES), state["foes"]
    if len(foes) + count > MAX_FOES:
        raise RuleError(f"A fight holds at most {MAX_FOES} foes.")
    fight = state["fight"]
    if fight is None:
        fight = state["fight"] = {
            "round": 0,
            "order": [],
            "turn": 0,
            "moves": 0,
            "difficult": False,
        }
    monster = clone(group["monster"])
    place = _after_foes(state, fight)
    added: list[Foe] = []
    for name in numbered(monster["name"], count, [each["name"] for each in foes.values()]):
        newcomer: Foe = {
            "id": table.new_id(),
            "name": name,
            "hp": monster["hp"],
            "max_hp": monster["hp"],
            "ap": monster.get("ap", 0),
            "zone": checked_zone(group.get("zone", "near")),
            "leader": group.get("leader", False) and not added,
            "conditions": [],
            "ongoing": 0,
            "monster": monster,
        }
        foes[newcomer["id"]] = newcomer
        if fight["round"]:
            join(fight, newcomer["id"], place + len(added))
        added.append(newcomer)
    table.tell({"kind": "foes joined", "name": monster["name"], "count": count})
    return added


def remove_foe(state: State, book: Book, table: Table, who: str) -> None:
    table.tell({"kind": "removed", "name": foe(state, who)["name"]})
    del state["foes"][who]
    _leave_fight(state, table, who)


def remove_character(state: State, book: Book, table: Table, who: str) -> None:
    table.tell({"kind": "removed", "name": character(state, who)["name"]})
    del state["characters"][who]
    _leave_fight(state, table, who)


def set_away(state: State, book: Book, table: Table, who: str, away: bool) -> None:
    """One who rejoins during a fight acts from the next round."""
    pc = character(state, who)
    pc["away"] = away
    table.tell({"kind": "away", "name": pc["name"], "away": away})
    if away:
        _leave_fight(state, table, who)


def _leave_fight(state: State, table: Table, who: str) -> None:
    fight = state["fight"]
    if fight is None:
        return
    if "incoming" in fight and fight["incoming"]["foe"] == who:
        del fight["incoming"]
    if leave(fight, who):
        begin_turn(state, table, fight)


def end_fight(state: State, book: Book, table: Table) -> None:
    table.tell({"kind": "fight over", "rounds": current_fight(state)["round"]})
    state["fight"] = None
    for who in list(state["foes"]):
        del state["foes"][who]
    for pc in in_order(state["characters"]):
        if not pc["dead"]:
            _wind_down(table, pc)


def after_fight(state: State, book: Book, table: Table, who: str) -> None:
    """One character's share of a fight's end, which a player can also run from the sheet."""
    pc = character(state, who)
    _wind_down(table, pc)
    table.tell({"kind": "fight left", "name": pc["name"]})


def _wind_down(table: Table, pc: Character) -> None:
    if pc["ongoing"] and pc["hp"]:
        after_harm(table, pc, lose(table, pc, pc["ongoing"], "ongoing"))
    if "has shot" in pc["conditions"]:
        _ammunition(table, pc)
    if "bleeding" in pc["conditions"]:
        remind(table, "still bleeding", pc)
    unmark(pc, "stuck", "slowed", "cover", "has been stuck", "has shot")
    pc["ongoing"] = 0
    # Poison on a blade keeps until it is used.
    pc["boons"] = [boon for boon in pc["boons"] if boon.get("until") == "hit"]
    refresh(pc, False)


def _ammunition(table: Table, pc: Character) -> None:
    face = table.roll(1, "ammunition", pc["id"])["total"]
    result = "kept"
    if face <= LOSES_AMMUNITION_UP_TO:
        result = "spent" if pc["supplies"] or pc["paper"] else "out"
        pc["supplies"] = max(0, pc["supplies"] - 1)
    table.tell({"kind": "ammunition", "name": pc["name"], "face": face, "result": result})


def _after_foes(state: State, fight: Fight) -> int:
    """The place in the order that follows the first run of foes."""
    seen = False
    for place, who in enumerate(fight["order"]):
        if who in state["foes"]:
            seen = True
        elif seen:
            return place
    return len(fight["order"])
