"""Changes made by hand. The GM can override any number."""

from rules.adventurous.bonuses import MAX_AP, sources, total
from rules.adventurous.campaign import character, creature, entry_at, foe
from rules.adventurous.characters import MAX_HP, MAX_LEVEL, ability_named, learn
from rules.adventurous.conditions import (
    FOE_CONDITIONS,
    ONGOING_TURNS,
    PC_CONDITIONS,
    end_boons,
    mark,
    remind,
    unmark,
)
from rules.adventurous.gear import MAX_COINS, MAX_SUPPLIES, SIZES, add_coins, check_load, is_weapon
from rules.adventurous.harm import after_harm, after_losses, call_morale, die, heal, lose
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE
from rules.adventurous.rounds import skip_fallen
from rules.adventurous.zones import checked_zone
from rules.common import checks
from rules.common.checks import MAX_AMOUNT, MAX_NAME, RuleError, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.adventurous.shapes import Book, Character, Condition, Foe, State
    from rules.dice.table import Table

MAX_HIRELINGS = 20
PC_NUMBERS = {
    "level": ("Level", 1, MAX_LEVEL),
    "xp": ("XP", 0, MAX_AMOUNT),
    "coins": ("Coins", 0, MAX_COINS),
    "supplies": ("Supplies", 0, MAX_SUPPLIES),
    "max_hp": ("Maximum HP", 1, MAX_HP),
}
FOE_NUMBERS = {"ap": ("AP", 0, MAX_AMOUNT), "max_hp": ("Maximum HP", 1, MAX_AMOUNT)}


def change_hp(state: State, book: Book, table: Table, who: str, by: int | str) -> None:
    amount = checks.number(by, "The change in HP", -MAX_AMOUNT, MAX_AMOUNT)
    pc = state["characters"].get(who)
    if amount >= 0:
        if pc and pc["dead"] and amount:
            set_dead(state, book, table, who, False)
        heal(table, creature(state, who), amount)
    elif pc:
        after_harm(table, pc, lose(table, pc, -amount, ""))
    elif lose(table, foe(state, who), -amount, ""):
        after_losses(state, table, (foe(state, who),))
    skip_fallen(state, table)


def roll_morale(state: State, book: Book, table: Table, who: str) -> None:
    """For a fright of the GM's choosing, such as fire or a show of force."""
    call_morale(state, table, foe(state, who))
    skip_fallen(state, table)


def set_dead(state: State, book: Book, table: Table, who: str, dead: bool) -> None:
    pc = character(state, who)
    if dead:
        die(pc)
    pc["dead"] = dead
    table.tell({"kind": "dead", "name": pc["name"], "dead": dead})
    skip_fallen(state, table)


def set_condition(
    state: State, book: Book, table: Table, who: str, condition: Condition, on: bool
) -> None:
    target = creature(state, who)
    named: str = condition
    if named not in (FOE_CONDITIONS if who in state["foes"] else PC_CONDITIONS):
        raise RuleError(f"{target['name']} cannot have that condition.")
    if on and target.get("dead"):
        raise RuleError(f"{target['name']} is dead.")
    table.tell({"kind": "condition", "name": target["name"], "condition": condition, "on": on})
    if named == "ongoing":
        target["ongoing"] = ONGOING_TURNS if on else 0
    elif on:
        mark(target, condition)
    else:
        unmark(target, condition)
    if on and condition == "stuck" and state["fight"]:
        if "has been stuck" in target["conditions"]:
            remind(table, "stuck before", target)
        mark(target, "has been stuck")
    skip_fallen(state, table)


def edit_character(
    state: State, book: Book, table: Table, who: str, field: str, value: int | str
) -> None:
    pc = character(state, who)
    record: Any = pc
    supplies = pc["supplies"]
    if field in ATTRIBUTES:
        value = record["attributes"][field] = checks.number(value, field, 1, MAX_ATTRIBUTE)
    elif field == "ap":
        value = checks.number(value, "AP", 0, MAX_AP)
        pc["extra_ap"] = clamp(value - total(sources(pc), "ap"), -MAX_AMOUNT, MAX_AP)
    elif field == "class_name":
        value = pc["class_name"] = checks.text(str(value).strip(), MAX_NAME)
    else:
        value = _set_number(pc, PC_NUMBERS, field, value)
    _edited(table, pc, field, value)
    if pc["supplies"] > supplies:
        check_load(table, pc)


def change_coins(state: State, book: Book, table: Table, who: str, by: int | str) -> None:
    pc = character(state, who)
    amount = checks.number(by, "The number of coins", -MAX_COINS, MAX_COINS)
    add_coins(pc, amount)
    table.tell({"kind": "coins", "name": pc["name"], "by": amount, "coins": pc["coins"]})


def edit_foe(state: State, book: Book, table: Table, who: str, field: str, value: Any) -> None:
    target = foe(state, who)
    if field == "zone":
        target["zone"] = checked_zone(value)
    elif field == "leader":
        value = target["leader"] = bool(value)
    else:
        unhurt = target["hp"] == target["max_hp"]
        value = _set_number(target, FOE_NUMBERS, field, value)
        if unhurt:
            target["hp"] = target["max_hp"]
    _edited(table, target, field, value)


def edit_item(
    state: State, book: Book, table: Table, who: str, item: int, field: str, value: Any
) -> None:
    pc = character(state, who)
    carried = entry_at(pc["items"], item)
    if field == "name":
        carried["name"] = checks.name(value)
    elif field == "text":
        carried["text"] = checks.text(value)
    elif field == "size" and value in SIZES:
        carried["size"] = value
        check_load(table, pc)
    elif field == "kind" and value in ("melee", "ranged", "armour", "shield", "tent", "gear"):
        carried["kind"] = value
        if not is_weapon(carried):
            carried.pop("held", None)
    elif field in ("weak", "strong"):
        damage = carried["damage"] = list(carried.get("damage", [0, 0]))
        damage[field == "strong"] = checks.number(value, "Damage")
    elif field == "ap":
        bonus = carried["bonus"] = carried.get("bonus", {}).copy()
        bonus["ap"] = checks.number(value, "AP", 0, MAX_AP)
    elif field == "magic":
        carried["magic"] = bool(value)
        carried.pop("attuned", None)
    elif field == "two_handed":
        carried["two_handed"] = bool(value)
    else:
        raise RuleError("That cannot be changed.")
    table.tell({"kind": "item edited", "name": pc["name"], "item": carried["name"]})


def add_ability(state: State, book: Book, table: Table, who: str, name: str) -> None:
    pc, ability = character(state, who), ability_named(book, name)
    learn(pc, ability)
    table.tell({"kind": "ability", "name": pc["name"], "ability": ability["name"], "on": True})


def remove_ability(state: State, book: Book, table: Table, who: str, ability: int) -> None:
    pc = character(state, who)
    name = entry_at(pc["abilities"], ability)["name"]
    del pc["abilities"][ability]
    table.tell({"kind": "ability", "name": pc["name"], "ability": name, "on": False})


def restore_ability(state: State, book: Book, table: Table, who: str, ability: int) -> None:
    pc = character(state, who)
    known = entry_at(pc["abilities"], ability)
    known.pop("used", None)
    table.tell({"kind": "restored", "name": pc["name"], "ability": known["name"]})


def end_boon(state: State, book: Book, table: Table, who: str, boon: int) -> None:
    pc = character(state, who)
    end_boons(table, pc, [entry_at(pc["boons"], boon)])


def hire(state: State, book: Book, table: Table, who: str, name: str) -> None:
    pc = character(state, who)
    if len(pc["hirelings"]) >= MAX_HIRELINGS:
        raise RuleError(f"A sheet lists at most {MAX_HIRELINGS} hirelings.")
    pc["hirelings"].append(checks.name(name))
    table.tell({"kind": "hired", "name": pc["name"], "hireling": pc["hirelings"][-1], "on": True})
    if len(pc["hirelings"]) > pc["attributes"]["CHA"]:
        remind(table, "hirelings", pc)


def dismiss(state: State, book: Book, table: Table, who: str, hireling: int) -> None:
    pc = character(state, who)
    name = entry_at(pc["hirelings"], hireling)
    del pc["hirelings"][hireling]
    table.tell({"kind": "hired", "name": pc["name"], "hireling": name, "on": False})


def _set_number(
    target: Character | Foe, limits: dict[str, tuple[str, int, int]], field: str, value: int | str
) -> int:
    if field not in limits:
        raise RuleError("That cannot be changed.")
    record: Any = target
    number = record[field] = checks.number(value, *limits[field])
    target["hp"] = min(target["hp"], target["max_hp"])
    return number


def _edited(table: Table, target: Character | Foe, field: str, value: object) -> None:
    table.tell({"kind": "edited", "name": target["name"], "field": field, "value": value})
