"""What reavers carry: slots, weapons, light and usage dice."""

from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.dice.table import Table
    from rules.reavers.shapes import Character, Gear, Item, Kind, State

WEAPONS: tuple[Kind, ...] = ("dagger", "sword", "bow", "polearm")
GUARDS: tuple[Kind, ...] = ("shield", "armour")
_OTHERS: tuple[Kind, ...] = ("light", "food", "scroll", "tool")
KINDS = WEAPONS + GUARDS + _OTHERS
MAX_UD = 6
COMMON_UD = 2
MAX_ITEMS = 100
COINS_PER_SLOT = 100


def new_item(entry: Gear, ud: int) -> Item:
    """A copy of an entry to carry, without what only the book needs."""
    made: Any = dict(entry)
    made.pop("d66", None)
    made.pop("places", None)
    made.pop("in_use", None)
    made["ud"] = ud
    item: Item = made
    return item


def item_slots(item: Item) -> int:
    return item["ud"] if item.get("kind") in GUARDS else 1


def coin_slots(reaver: Character) -> int:
    purse = reaver["purse"]
    return (purse["cp"] + purse["sp"] + purse["gp"]) // COINS_PER_SLOT


def slots_used(reaver: Character) -> int:
    return reaver["forgotten"] + coin_slots(reaver) + sum(map(item_slots, reaver["items"]))


def encumbered(reaver: Character) -> bool:
    if reaver["paper"]:
        return reaver.get("pace") == "encumbered"
    return slots_used(reaver) > reaver["stats"]["CON"]


def weapon_in_hand(reaver: Character) -> Item | None:
    for item in reaver["items"]:
        if item.get("in_use") and item.get("kind") in WEAPONS:
            return item
    return None


def draw_weapon(reaver: Character) -> Item | None:
    """Fill an empty hand with the best weapon carried, if there is one."""
    if weapon_in_hand(reaver):
        return None
    best = None
    for item in reaver["items"]:
        if item["ud"] and item.get("kind") in WEAPONS and (not best or _merit(item) > _merit(best)):
            best = item
    if best:
        best["in_use"] = True
    return best


def _merit(weapon: Item) -> tuple[bool, bool, int]:
    return not weapon.get("improvised"), weapon.get("kind") != "bow", weapon["ud"]


def stow(reaver: Character, item: Item) -> None:
    if len(reaver["items"]) >= MAX_ITEMS:
        raise RuleError(f"A sheet holds at most {MAX_ITEMS} items.")
    reaver["items"].append(item)
    put_to_use(reaver, item)


def put_to_use(reaver: Character, item: Item) -> None:
    """Wear it if it is armour or a shield, and wield it if it is a weapon and no other is held."""
    item.pop("in_use", None)
    kind = item.get("kind")
    if item["ud"] and (kind in GUARDS or (kind in WEAPONS and not weapon_in_hand(reaver))):
        item["in_use"] = True


def party_light(state: State) -> tuple[Character | None, Item] | None:
    """The light that the party sees by, and whose sheet it is on."""
    spare = state["party"].get("light")
    if spare and spare.get("in_use"):
        return None, spare
    characters = state["characters"]
    for who in sorted(characters):
        reaver = characters[who]
        if not (reaver["away"] or reaver["dead"]):
            for item in reaver["items"]:
                if item.get("in_use") and item.get("kind") == "light":
                    return reaver, item
    return None


def wear_odds(ud: int) -> float:
    """The chance that a usage roll lowers this level."""
    return (6 - ud) / 6 if ud else 0


def wear(table: Table, owner: Character | None, item: Item, certain: bool = False) -> bool:
    """Roll an item's usage die, or lower it with no roll if that is certain. True if it dropped."""
    before = item["ud"]
    if not before or item.get("lasting"):
        return False
    who = owner["id"] if owner else ""
    face = None
    if not certain:
        table.tell({"kind": "strain", "item": item["name"], "ud": before})
        face = table.roll(1, "usage", who)["total"]
    dropped = face is None or face + before <= 6
    drawn = None
    if dropped:
        item["ud"] = before - 1
        if before == 1 and item.pop("in_use", False) and owner and item.get("kind") in WEAPONS:
            drawn = draw_weapon(owner)
    table.tell(
        {
            "kind": "usage",
            "who": who,
            "name": owner["name"] if owner else "",
            "item": item["name"],
            "item_kind": item.get("kind", "tool"),
            "face": face,
            "before": before,
            "ud": item["ud"],
            "drawn": drawn["name"] if drawn else None,
        }
    )
    return dropped
