"""What a character's gear, talents and active effects add up to."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from rules.adventurous.shapes import Bonus, Carried, Character

    Sources = list[tuple[str, Bonus]]
    Amounts = Literal["ap", "melee_damage", "ranged_damage", "magic_damage", "healing", "camping"]

MAX_AP = 3
WEAPONS = ("melee", "ranged")


def sources(pc: Character, ignore: Sequence[str] = (), drawn: Carried | None = None) -> Sources:
    """Every bonus in force, now or once a weapon is `drawn`, with the name of what gives it."""
    found: Sources = []
    armour: Carried | None = None
    shield: Carried | None = None
    for item in pc["items"]:
        if "bonus" not in item or (item.get("magic") and not item.get("attuned")):
            continue
        kind = item.get("kind")
        if kind == "armour":
            armour = _better(item, armour) if armour else item
        elif kind == "shield":
            shield = _better(item, shield) if shield else item
        elif kind not in WEAPONS or (item is drawn if drawn else item.get("held")):
            found.append((item["name"], item["bonus"]))
    if armour:
        found.append((armour["name"], armour["bonus"]))
    if shield:
        held = [drawn] if drawn else [item for item in pc["items"] if item.get("held")]
        if not (held and held[0].get("two_handed")):
            found.append((shield["name"], shield["bonus"]))
    for ability in pc["abilities"]:
        if "target" not in ability and "bonus" in ability:
            found.append((ability["name"], ability["bonus"]))
    for boon in pc["boons"]:
        found.append((boon["name"], boon["bonus"]))
    return [source for source in found if source[0] not in ignore] if ignore else found


def total(given: Sources, key: Amounts) -> int:
    amount = 0
    for _, bonus in given:
        if key in bonus:
            amount += bonus[key]
    return amount


def armour_points(pc: Character, given: Sources | None = None) -> int:
    points = pc["extra_ap"] + total(sources(pc) if given is None else given, "ap")
    return 0 if points < 0 else MAX_AP if points > MAX_AP else points


def _better(item: Carried, best: Carried) -> Carried:
    return item if item["bonus"].get("ap", 0) > best["bonus"].get("ap", 0) else best
