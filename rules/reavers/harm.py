"""What happens to reavers: damage, shields and armour, 0 HP, recovery and the advance."""

from rules.common.checks import MAX_AMOUNT, RuleError
from rules.reavers import lookup, order
from rules.reavers.gambling import MAX_SCORE, STATS, stat_name
from rules.reavers.gear import GUARDS, party_light, wear

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Options, State

FATES = ["dead", "wounded", "knocked_out"]
OWN_GUARD = "own"


def tracked(reaver: Character) -> bool:
    """Whether their HP is known here, and not only on a paper sheet."""
    return reaver["max_hp"] > 0


def guard(table: Table, options: Options, reaver: Character, damage: int) -> bool:
    """Offer a shield or armour against known damage. True if it is negated.

    Each option is an item's place in the reaver's list. Nothing after a hit pauses for dice, so
    the offer always arrives with the damage, even one that fells them.
    """
    items = reaver["items"]
    places = [
        str(place)
        for place, item in enumerate(items)
        if item.get("in_use") and item.get("kind") in GUARDS
    ]
    if reaver["paper"]:
        places.append(OWN_GUARD)
    if not places:
        return False
    about = {"damage": damage, "hp": reaver["hp"]}
    about_items = {place: dict(items[int(place)]) for place in places if place != OWN_GUARD}
    taken = table.offer(places, "guard", reaver["id"], about | {"items": about_items})
    if taken is None:
        return False
    item = None if taken == OWN_GUARD else items[int(taken)]
    held = not (item and wear(table, reaver, item) and options["armour_can_fail"])
    table.tell(
        {
            "kind": "guard",
            "name": reaver["name"],
            "item": item["name"] if item else None,
            "damage": damage,
            "held": held,
        }
    )
    return held


def hurt(state: State, table: Table, reaver: Character, damage: int, why: str = "") -> None:
    who, before = reaver["id"], reaver["hp"]
    reaver["hp"] = max(0, before - damage)
    hp = reaver["hp"] if tracked(reaver) else None
    table.tell({"kind": "hurt", "name": reaver["name"], "amount": damage, "hp": hp, "why": why})
    if hp != 0 or reaver["dead"]:
        return
    if before:
        reaver["falls"] = min(reaver["falls"] + 1, MAX_SCORE)
        table.tell({"kind": "fall", "who": who, "name": reaver["name"]})
    else:
        table.tell({"kind": "deadly", "who": who, "name": reaver["name"]})
        fate = table.offer(FATES, "fate", who)
        if fate:
            set_state(state, table, reaver, fate, True)
    if state["fight"]:
        state["fight"]["engaged"].pop(who, None)


def set_state(state: State, table: Table, reaver: Character, condition: str, on: bool) -> None:
    lit = not on and condition in ("dead", "away") and party_light(state)
    if lit and lit[0] is not reaver:
        # The party has found another light meanwhile, and has only one.
        for item in reaver["items"]:
            if item.get("kind") == "light":
                item.pop("in_use", None)
    if condition == "dead":
        reaver["dead"] = on
    elif condition == "away":
        reaver["away"] = on
        reaver.pop("candidate", None)
    elif condition == "wounded":
        reaver["wounded"] = on
    elif condition == "starving":
        reaver["starving"] = on
    else:
        reaver["knocked_out"] = on
    fight = state["fight"]
    if fight and on:
        if condition in ("dead", "away"):
            order.leave(fight, reaver["id"])
        elif condition == "knocked_out":
            fight["engaged"].pop(reaver["id"], None)
    table.tell({"kind": "condition", "name": reaver["name"], "condition": condition, "on": on})


def heal(table: Table, reaver: Character, amount: int, face: int | None = None) -> None:
    hp = None
    if tracked(reaver):
        amount = max(0, min(amount, reaver["max_hp"] - reaver["hp"]))
        hp = reaver["hp"] = reaver["hp"] + amount
    table.tell({"kind": "healed", "name": reaver["name"], "amount": amount, "hp": hp, "face": face})
    if may_advance(reaver):
        table.tell({"kind": "survived", "who": reaver["id"], "name": reaver["name"]})


def catch_breath(table: Table, reaver: Character) -> None:
    """D6 HP after a fight, unless wounded or starving."""
    reaver["knocked_out"] = False
    if tracked(reaver) and reaver["hp"] == reaver["max_hp"]:
        return
    if reaver["wounded"] or reaver["starving"]:
        why = "wounded" if reaver["wounded"] else "starving"
        table.tell({"kind": "no_recovery", "name": reaver["name"], "why": why})
    elif tracked(reaver):
        face = table.roll(1, "recovery", reaver["id"])["total"]
        heal(table, reaver, face, face)
    else:
        table.tell({"kind": "own_recovery", "name": reaver["name"]})


def recover(state: State, book: Book, table: Table, who: str) -> None:
    reaver = lookup.character(state, who)
    if tracked(reaver) and reaver["hp"] == reaver["max_hp"]:
        raise RuleError(f"{reaver['name']} is at full HP.")
    catch_breath(table, reaver)
    order.refresh(state, table)


def may_advance(reaver: Character) -> bool:
    return reaver["falls"] > 0 and reaver["hp"] > 0 and not reaver["dead"]


def advance(state: State, book: Book, table: Table, who: str, granted: bool = True) -> None:
    """The GM's word on a fall survived: 1 maximum HP and 1 in a random stat, or nothing."""
    reaver = lookup.character(state, who)
    if not may_advance(reaver):
        raise RuleError("A reaver advances after falling to 0 HP, surviving and healing.")
    reaver["falls"] -= 1
    if not granted:
        table.tell({"kind": "no_advance", "name": reaver["name"]})
        return
    face = table.roll(1, "advance", who)["total"]
    stat = STATS[face - 1]
    reaver["max_hp"] = min(reaver["max_hp"] + 1, MAX_AMOUNT)
    if not reaver["paper"]:
        reaver["stats"][stat] = min(reaver["stats"][stat] + 1, MAX_SCORE)
    # The starting dice no longer add up to these.
    reaver["rolled"].pop(stat, None)
    reaver["rolled"].pop("hp", None)
    table.tell(
        {
            "kind": "advance",
            "name": reaver["name"],
            "face": face,
            "stat_name": stat_name(book, stat),
            "value": None if reaver["paper"] else reaver["stats"][stat],
            "max_hp": reaver["max_hp"],
        }
    )
    order.refresh(state, table)
