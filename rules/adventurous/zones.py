"""Distance. Each foe has one zone, relative to the party."""

from rules.adventurous.campaign import character, creature, current_fight, foe
from rules.adventurous.conditions import is_up, remind
from rules.adventurous.gear import hands_full
from rules.adventurous.rounds import end_action
from rules.common.checks import RuleError, clamp
from rules.common.turns import active

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.shapes import Book, Character, Fight, Foe, State, Zone
    from rules.dice.table import Table

ZONES: tuple[Zone, ...] = ("close", "near", "far", "distant")
CLOSE: tuple[Zone, ...] = ("close",)


def checked_zone(zone: Zone) -> Zone:
    if zone not in ZONES:
        raise RuleError("A zone is Close, Near, Far or Distant.")
    return zone


def move(state: State, book: Book, table: Table, who: str, target: str, zone: Zone) -> None:
    """Someone's move puts a foe in another zone. For a foe's own move, it is its own target."""
    fight, mover, other = current_fight(state), creature(state, who), foe(state, target)
    steps = abs(ZONES.index(checked_zone(zone)) - ZONES.index(other["zone"]))
    _place(table, mover, other, zone, False)
    _spend(state, table, fight, mover, steps)


def move_all(state: State, book: Book, table: Table, who: str, closer: bool) -> None:
    """One move takes a character a zone nearer to every foe, or further from them."""
    fight, mover = current_fight(state), character(state, who)
    for other in state["foes"].values():
        if is_up(other):
            other["zone"] = next_zone(other["zone"], -1 if closer else 1)
    table.tell({"kind": "moved all", "name": mover["name"], "closer": closer})
    _spend(state, table, fight, mover, 1)


def run_in(state: State, book: Book, table: Table, who: str) -> None:
    """A foe gives up its action, and comes as near as its moves take it."""
    runner = foe(state, who)
    _place(table, runner, runner, next_zone(runner["zone"], -steps_left(state, runner)), False)
    end_action(state, table, runner)


def next_zone(zone: Zone, by: int) -> Zone:
    return ZONES[clamp(ZONES.index(zone) + by, 0, len(ZONES) - 1)]


def can_step(
    state: State, actor: Character | Foe, other: Foe, zones: Sequence[Zone], stepping: bool = False
) -> bool:
    """Whether the actor has a move left that would bring the foe into range."""
    fight, place = current_fight(state), ZONES.index(other["zone"])
    return (
        place > 0
        and ZONES[place - 1] in zones
        and (stepping or not (fight["moves"] and active(fight) == actor["id"]))
        and not _is_stuck(fight, actor)
        and _cost(state, fight, actor["id"]) == 1
    )


def reach(
    state: State,
    table: Table,
    actor: Character | Foe,
    other: Foe,
    zones: Sequence[Zone],
    stepping: bool = False,
) -> bool:
    """Spend the turn's move if one step brings the foe into range, or else remind the table.

    Returns whether the actor is `stepping`: one step closes on all the targets of one blow.
    """
    if other["zone"] in zones:
        return stepping
    if not can_step(state, actor, other, zones, stepping):
        remind(table, "range", other)
        return stepping
    fight = current_fight(state)
    if active(fight) == actor["id"]:
        fight["moves"] = 1
    _place(table, actor, other, next_zone(other["zone"], -1), True)
    return True


def steps_left(state: State, actor: Character | Foe) -> int:
    """How many zones the creature whose turn it is can still cross, if it gives up its action."""
    fight = current_fight(state)
    if _is_stuck(fight, actor):
        return 0
    return max(0, 2 - fight["moves"]) // _cost(state, fight, actor["id"])


def set_terrain(state: State, book: Book, table: Table, difficult: bool) -> None:
    current_fight(state)["difficult"] = difficult
    table.tell({"kind": "terrain", "difficult": difficult})


def _spend(state: State, table: Table, fight: Fight, mover: Character | Foe, steps: int) -> None:
    if _is_stuck(fight, mover):
        remind(table, "stuck", mover)
    if active(fight) == mover["id"]:
        fight["moves"] = min(fight["moves"] + steps * _cost(state, fight, mover["id"]), 3)
        if fight["moves"] > 1:
            remind(table, "two moves" if fight["moves"] == 2 else "too far", mover)
    elif fight["round"]:
        remind(table, "late move", mover)


def _place(table: Table, mover: Character | Foe, other: Foe, zone: Zone, to_attack: bool) -> None:
    other["zone"] = zone
    target = "" if mover is other else other["name"]
    table.tell(
        {
            "kind": "moved",
            "name": mover["name"],
            "target": target,
            "zone": zone,
            "to attack": to_attack,
        }
    )


def _is_stuck(fight: Fight, mover: Character | Foe) -> bool:
    return "stuck" in mover["conditions"] or (
        fight.get("hindered") == "stuck" and active(fight) == mover["id"]
    )


def _cost(state: State, fight: Fight, who: str) -> int:
    """How many moves one zone takes."""
    pc = state["characters"].get(who)
    return (2 if fight["difficult"] else 1) * (2 if pc and hands_full(pc) else 1)
