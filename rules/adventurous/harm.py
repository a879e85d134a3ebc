"""Damage and healing, and what follows them: injury, bleeding out and morale."""

from rules.adventurous.conditions import cure, is_up, mark, remind, unmark
from rules.common.checks import RuleError
from rules.common.records import in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.shapes import Character, Foe, State
    from rules.dice.table import Table

DIES_UP_TO = 2
UNCONSCIOUS_UP_TO = 4
BLEEDS_OUT_UP_TO = 4
FLEES_UP_TO = 4
WHILE_DOWN = ["injury", "death"]
ROUT = ["morale"]


def damage_dealt(base: int, ap: int, massive: bool = False, extra: int = 0) -> int:
    """Massive Damage doubles first, armour comes off last, and a hit deals at least 1."""
    dealt = (base * 2 if massive else base) + extra - ap
    return dealt if dealt > 1 else 1


def hit(
    table: Table,
    victim: Character | Foe,
    grade: int,
    base: int,
    ap: int,
    massive: bool = False,
    extra: int = 0,
) -> int:
    """Take off the HP of a weak (0) or strong (1) hit, and return how many were lost."""
    dealt = damage_dealt(base, ap, massive, extra)
    lost = dealt if dealt < victim["hp"] else victim["hp"]
    victim["hp"] -= lost
    table.tell(
        {
            "kind": "damage",
            "name": victim["name"],
            "strong": grade == 1,
            "base": base,
            "massive": massive,
            "extra": extra,
            "ap": ap,
            "dealt": dealt,
            "hp": victim["hp"],
        }
    )
    return lost


def lose(table: Table, victim: Character | Foe, amount: int, cause: str) -> int:
    """Take off HP that armour does not stop."""
    lost = min(amount, victim["hp"])
    victim["hp"] -= lost
    table.tell(
        {"kind": "lost", "name": victim["name"], "by": amount, "hp": victim["hp"], "cause": cause}
    )
    return lost


def heal(table: Table, patient: Character | Foe, amount: int, cause: str = "") -> None:
    gained = max(0, min(amount, patient["max_hp"] - patient["hp"]))
    patient["hp"] += gained
    name = patient["name"]
    table.tell({"kind": "healed", "name": name, "by": gained, "hp": patient["hp"], "cause": cause})
    if amount and "bleeding" in patient["conditions"]:
        unmark(patient, "bleeding")
        table.tell({"kind": "stable", "name": name, "hp": patient["hp"]})


def after_harm(table: Table, pc: Character, lost: int) -> None:
    """What follows a blow to a character."""
    if pc["hp"] or pc["dead"]:
        return
    if lost:
        injure(table, pc)
        return
    remind(table, "hit while down", pc)
    call = table.offer(WHILE_DOWN, "hit while down", pc["id"], {"name": pc["name"]})
    if call == "injury":
        injure(table, pc)
    elif call == "death":
        die(pc)
        table.tell({"kind": "dead", "name": pc["name"], "dead": True})


def injure(table: Table, pc: Character) -> None:
    mark(pc, "wounded")
    _lose_effects(pc)
    face = table.roll(1, "injury", pc["id"])["total"]
    if face <= DIES_UP_TO:
        result = "dead"
        die(pc)
    else:
        result = "unconscious" if face <= UNCONSCIOUS_UP_TO else "knocked down"
        mark(pc, "bleeding")
        if result == "unconscious":
            mark(pc, "unconscious")
    table.tell({"kind": "injury", "name": pc["name"], "face": face, "result": result})


def bleed(table: Table, pc: Character) -> None:
    face = table.roll(1, "bleeding", pc["id"])["total"]
    if face <= BLEEDS_OUT_UP_TO:
        die(pc)
    table.tell({"kind": "bleeding", "name": pc["name"], "face": face, "dies": pc["dead"]})


def die(pc: Character) -> None:
    pc["dead"], pc["hp"] = True, 0
    _lose_effects(pc)
    unmark(pc, "bleeding", "unconscious", "has shot", "has been stuck")


def after_losses(state: State, table: Table, hurt: Sequence[Foe]) -> None:
    """Deaths, then morale, once a blow has landed on all of its victims."""
    leaderless = False
    for foe in hurt:
        if not foe["hp"]:
            cure(foe)
            table.tell({"kind": "slain", "name": foe["name"]})
            leaderless = leaderless or (foe["leader"] and "fled" not in foe["conditions"])
    _shake(state, table, [foe for foe in hurt if foe["hp"] * 2 < foe["max_hp"]], "hurt", leaderless)


def call_morale(state: State, table: Table, foe: Foe) -> None:
    if not may_flee(foe):
        raise RuleError(f"{foe['name']} has no morale roll to make.")
    _shake(state, table, (foe,), "called", False)


def may_flee(foe: Foe) -> bool:
    return is_up(foe) and "steady" not in foe["conditions"] and not foe["monster"].get("fearless")


def _shake(state: State, table: Table, shaken: Sequence[Foe], cause: str, leaderless: bool) -> None:
    deserter = None
    for foe in shaken:
        if _flees(table, foe, cause) and foe["leader"]:
            deserter = foe
    if deserter and not leaderless and any(map(may_flee, state["foes"].values())):
        # Only a leader's fall forces the roll. Whether flight does too is the GM's call.
        leaderless = table.offer(ROUT, "leader fled", deserter["id"]) is not None
    if leaderless:
        for foe in in_order(state["foes"]):
            _flees(table, foe, "leader")
    if shaken and not is_up(shaken[0]) and not any(map(is_up, state["foes"].values())):
        table.tell({"kind": "victory"})


def _flees(table: Table, foe: Foe, cause: str) -> bool:
    if not may_flee(foe):
        return False
    face = table.roll(1, "morale", foe["id"])["total"]
    flees = face <= FLEES_UP_TO
    foe["conditions"].append("steady")
    if flees:
        foe["conditions"].append("fled")
    table.tell(
        {"kind": "morale", "name": foe["name"], "face": face, "flees": flees, "cause": cause}
    )
    return flees


def _lose_effects(pc: Character) -> None:
    cure(pc)
    unmark(pc, "cover")
    pc["boons"] = []
