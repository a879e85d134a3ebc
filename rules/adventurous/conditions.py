"""Stuck, Slowed, Ongoing damage, and the active effects that abilities leave."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Affliction, Boon, Character, Condition, Effect, Foe
    from rules.dice.table import Table

ONGOING_TURNS = 3
MAX_BOONS = 20
PC_CONDITIONS = ("wounded", "bleeding", "unconscious", "stuck", "slowed", "ongoing", "cover")
FOE_CONDITIONS = ("stuck", "slowed", "ongoing", "fled", "steady")


def mark(creature: Character | Foe, condition: Condition) -> None:
    if condition not in creature["conditions"]:
        creature["conditions"].append(condition)


def unmark(creature: Character | Foe, *ended: Condition) -> None:
    if creature["conditions"]:
        creature["conditions"] = [each for each in creature["conditions"] if each not in ended]


def is_up(creature: Character | Foe) -> bool:
    """Whether it can still take part in a fight."""
    conditions = creature["conditions"]
    return creature["hp"] > 0 and "fled" not in conditions and "unconscious" not in conditions


def remind(table: Table, about: str, creature: Character | Foe) -> None:
    """Point out a rule, and let play go on."""
    table.tell({"kind": "reminder", "about": about, "name": creature["name"]})


def inflict(table: Table, creature: Character | Foe, affliction: Affliction) -> None:
    if not creature["hp"]:
        return
    if affliction == "ongoing":
        takes = not creature["ongoing"]
        if takes:
            creature["ongoing"] = ONGOING_TURNS
    elif affliction == "stuck":
        takes = "has been stuck" not in creature["conditions"]
        if takes:
            mark(creature, "stuck")
            mark(creature, "has been stuck")
    else:
        takes = True
        mark(creature, "slowed")
    table.tell(
        {"kind": "afflicted", "name": creature["name"], "condition": affliction, "takes": takes}
    )


def cure(creature: Character | Foe) -> None:
    creature["ongoing"] = 0
    unmark(creature, "stuck", "slowed")


def grant(table: Table, pc: Character, name: str, effect: Effect, grade: int) -> None:
    """Give an effect's bonus. A second helping replaces the first."""
    boon: Boon = {"name": name, "bonus": effect["bonus"]}
    if "turns" in effect:
        boon["turns"] = effect["turns"][grade]
    if "until" in effect:
        boon["until"] = effect["until"]
    pc["boons"] = ([each for each in pc["boons"] if each["name"] != name] + [boon])[-MAX_BOONS:]
    table.tell({"kind": "boon", "name": pc["name"], "boon": name, "bonus": boon["bonus"]})


def end_boons(table: Table, pc: Character, ended: list[Boon]) -> None:
    for boon in ended:
        pc["boons"].remove(boon)
        table.tell({"kind": "boon ended", "name": pc["name"], "boon": boon["name"]})


def age_boons(table: Table, pc: Character) -> None:
    """At the start of the bearer's turn."""
    end_boons(table, pc, [boon for boon in pc["boons"] if boon.get("turns") == 0])
    for boon in pc["boons"]:
        if "turns" in boon:
            boon["turns"] -= 1
