"""Making characters, and raising their level."""

from rules.adventurous.campaign import character
from rules.adventurous.gear import MAX_SUPPLIES, item_named, stow
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE
from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import clone, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rules.adventurous.shapes import (
        Ability,
        Attribute,
        Attributes,
        Book,
        Character,
        CharacterClass,
        Draft,
        Item,
        Kit,
        State,
    )
    from rules.dice.table import Table

MAX_HP = 10
MAX_LEVEL = 5
STARTING_POINTS = 5
STARTING_COINS = 25
MAX_AT_ONCE = 50
MAX_ABILITIES = 50
PAPER_WEAPONS: list[Item] = [
    {"name": "Melee weapon", "kind": "melee", "damage": [4, 8]},
    {"name": "Bow", "kind": "ranged", "damage": [3, 6], "two_handed": True},
]


def lowest_attributes() -> Attributes:
    return {"STR": 1, "DEX": 1, "WILL": 1, "KNO": 1, "CHA": 1}


def random_attributes(table: Table, chosen: CharacterClass) -> Attributes:
    """Two points in what the class needs most, one in the next, and two that lean its way."""
    favours, scores = chosen.get("favours", []), lowest_attributes()
    sure, leaning = favours[:1] * 2 + favours[1:2], list(ATTRIBUTES) + favours
    for point in range(STARTING_POINTS):
        open_to = [each for each in leaning if scores[each] < (4 if each in sure[:1] else 3)]
        scores[sure[point] if point < len(sure) else table.pick(open_to)] += 1
    return scores


def random_name(state: State, book: Book, table: Table) -> str:
    taken = {pc["name"] for pc in state["characters"].values()}
    return table.pick([name for name in book["names"] if name not in taken] or book["names"])


def random_weapon(table: Table, kit: Kit) -> str:
    return table.pick(kit["weapons"]) if kit.get("weapons") else ""


def random_draft(
    state: State, book: Book, table: Table, chosen: CharacterClass | None = None
) -> Draft:
    """Unless a class is given, it is one of those that the living party has fewest of."""
    if chosen is None:
        had = [pc["class_name"] for pc in state["characters"].values() if not pc["dead"]]
        counts = [(had.count(each["name"]), each) for each in book["classes"]]
        fewest = min(count for count, _ in counts)
        chosen = table.pick([each for count, each in counts if count == fewest])
    kit = find(book["kits"], chosen.get("kit", "")) or table.pick(book["kits"])
    return {
        "name": random_name(state, book, table),
        "class_name": chosen["name"],
        "attributes": random_attributes(table, chosen),
        "kit": kit["name"],
        "weapon": random_weapon(table, kit),
    }


def roll_characters(state: State, book: Book, table: Table, count: int | str = 1) -> None:
    for _ in range(checks.number(count, "The number of characters", 1, MAX_AT_ONCE)):
        build_character(state, book, table, random_draft(state, book, table))


def build_character(state: State, book: Book, table: Table, draft: Draft) -> None:
    chosen, kit = find(book["classes"], draft["class_name"]), find(book["kits"], draft["kit"])
    if chosen is None or kit is None:
        raise RuleError("Choose a class and a kit.")
    pc = _blank(table, draft["name"])
    for each in ATTRIBUTES:
        pc["attributes"][each] = checks.number(draft["attributes"][each], each, 1, MAX_ATTRIBUTE)
    if points_left(pc["attributes"]):
        raise RuleError(f"Spend exactly {STARTING_POINTS} points on attributes.")
    weapons = kit.get("weapons", [])
    if weapons and draft["weapon"] not in weapons:
        raise RuleError("Choose one of the kit's weapons.")
    for name in ([draft["weapon"]] if weapons else []) + kit.get("items", []):
        stow(pc, item_named(book, name))
    pc["supplies"] = min(pc["supplies"] + kit.get("supplies", 0), MAX_SUPPLIES)
    pc["class_name"], pc["coins"] = chosen["name"], STARTING_COINS
    for name in chosen.get("abilities", []):
        learn(pc, ability_named(book, name))
    pc["talents"] = [clone(ability_named(book, name)) for name in chosen.get("talents", [])]
    _enlist(state, table, pc)


def points_left(attributes: Attributes) -> int:
    return STARTING_POINTS - sum(attributes[each] - 1 for each in ATTRIBUTES)


def add_paper_character(state: State, book: Book, table: Table, name: str) -> None:
    """Both kits have light armour and a W4/S8 weapon, so those stand in until they are edited."""
    pc = _blank(table, name)
    pc["paper"], pc["extra_ap"] = True, 1
    for weapon in PAPER_WEAPONS:
        stow(pc, weapon)
    _enlist(state, table, pc)


def ability_named(book: Book, name: str) -> Ability:
    """The book's ability, or else one that is only a name."""
    name = checks.name(name)
    return find(book["abilities"], name) or {"name": name}


def learn(pc: Character, ability: Ability) -> None:
    if len(pc["abilities"]) >= MAX_ABILITIES:
        raise RuleError(f"A character has at most {MAX_ABILITIES} abilities.")
    known: Any = clone(ability)
    pc["abilities"].append(known)
    pc["talents"] = [each for each in pc["talents"] if each["name"] != ability["name"]]


def xp_needed(book: Book, pc: Character) -> int | None:
    """What the next level costs, or None at the highest."""
    return book["xp_steps"][pc["level"] - 1] if pc["level"] < MAX_LEVEL else None


def can_level(book: Book, pc: Character) -> bool:
    needed = xp_needed(book, pc)
    return needed is not None and pc["xp"] >= needed and not (pc["dead"] or pc["paper"])


def level_gains(pc: Character) -> tuple[int, bool]:
    """How many attribute points the next level gives, and whether it gives a talent."""
    last = pc["level"] + 1 == MAX_LEVEL
    room = sum(MAX_ATTRIBUTE - pc["attributes"][each] for each in ATTRIBUTES)
    return min(2 if last else 1, room), not last and bool(pc["talents"])


def level_up(
    state: State,
    book: Book,
    table: Table,
    who: str,
    attributes: Sequence[Attribute],
    talent: str = "",
) -> None:
    pc = character(state, who)
    if not can_level(book, pc):
        raise RuleError(f"{pc['name']} has not earned another level.")
    points, gains_talent = level_gains(pc)
    if len(attributes) != points or any(each not in ATTRIBUTES for each in attributes):
        raise RuleError(f"Choose where {'both points go' if points == 2 else 'the point goes'}.")
    for each in attributes:
        if pc["attributes"][each] == MAX_ATTRIBUTE:
            raise RuleError(f"No attribute goes above {MAX_ATTRIBUTE}.")
        pc["attributes"][each] += 1
    if gains_talent:
        chosen = find(pc["talents"], talent)
        if chosen is None:
            raise RuleError("Choose a talent.")
        learn(pc, chosen)
    pc["xp"] -= book["xp_steps"][pc["level"] - 1]
    pc["level"] += 1
    table.tell(
        {
            "kind": "level",
            "name": pc["name"],
            "level": pc["level"],
            "attributes": list(attributes),
            "talent": talent if gains_talent else "",
        }
    )


def _blank(table: Table, name: str) -> Character:
    return {
        "id": table.new_id(),
        "name": checks.name(name),
        "class_name": "",
        "level": 1,
        "xp": 0,
        "hp": MAX_HP,
        "max_hp": MAX_HP,
        "attributes": lowest_attributes(),
        "extra_ap": 0,
        "coins": 0,
        "supplies": 0,
        "items": [],
        "abilities": [],
        "talents": [],
        "boons": [],
        "conditions": [],
        "ongoing": 0,
        "hirelings": [],
        "notes": "",
        "dead": False,
        "away": False,
        "paper": False,
    }


def _enlist(state: State, table: Table, pc: Character) -> None:
    state["characters"][pc["id"]] = pc
    table.tell(
        {"kind": "joined", "who": pc["id"], "name": pc["name"], "class_name": pc["class_name"]}
    )
