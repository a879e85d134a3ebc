"""Random encounters and treasure."""

from rules.adventurous.campaign import entry_at
from rules.adventurous.fights import bring_in
from rules.adventurous.gear import add_coins, add_item
from rules.adventurous.zones import ZONES
from rules.common.checks import MAX_NAME, RuleError
from rules.common.records import clone, find, present

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Group, Meeting, State, Treasure
    from rules.dice.table import Table

ACTIVITIES = "What they are doing"
LED_FROM = 4


def places(book: Book) -> list[str]:
    """Everywhere that a monster is met, under the first spelling of each."""
    found: dict[str, str] = {}
    for monster in book["monsters"]:
        for place in monster.get("places", ()):
            found.setdefault(place.lower(), place)
    return [found[key] for key in sorted(found)]


def random_encounter(book: Book, table: Table, place: str = "") -> Meeting:
    """Monsters of this place, or of any. Those that come in numbers are met more often."""
    wanted = place.lower()
    chances = [
        monster
        for monster in book["monsters"]
        if not place or any(each.lower() == wanted for each in monster.get("places", ()))
        for _ in range(min(monster.get("number", 1), 3))
    ]
    if not chances:
        raise RuleError(f"No monster is met in {place}." if place else "There are no monsters.")
    monster = table.pick(chances)
    most = monster.get("number", 1)
    count = table.pick(range((most + 1) // 2, most + 1))
    zone = table.pick(ZONES[1:2] + ZONES[1:])
    general = find(book["tables"], ACTIVITIES)
    doing = monster.get("doing") or ([row["text"] for row in general["rows"]] if general else [""])
    group: Group = {"monster": monster, "count": count, "zone": zone, "leader": count >= LED_FROM}
    return {"group": group, "doing": table.pick(doing)}


def random_treasure(book: Book, table: Table, name: str) -> Treasure:
    hoard = find(book["hoards"], name)
    if hoard is None:
        raise RuleError(f"There is no treasure called {name}.")
    goods = [
        item["name"]
        for item in book["items"]
        if not item.get("magic") and 0 < item.get("price", 0) <= hoard["coins"] * 12
    ]
    magic = [item["name"] for item in book["items"] if item.get("magic")]
    items = [table.pick(goods) for _ in range(hoard.get("goods", 0) if goods else 0)]
    if magic and table.faces(1)[0] <= hoard.get("magic", 0):
        items.append(table.pick(magic))
    coins, curio = sum(table.faces(2)) * hoard["coins"], table.pick(hoard.get("curios") or [""])
    return {"coins": coins, "things": items + [curio] if curio.strip() else items}


def item_name(thing: str) -> str:
    """A curio's description may be longer than a name can be."""
    return thing.strip()[:MAX_NAME].strip() or "Curio"


def roll_encounter(state: State, book: Book, table: Table, place: str = "") -> None:
    met = random_encounter(book, table, place)
    state["party"]["met"] = clone(met)
    table.tell({"kind": "encounter", "met": met})


def fight_met(state: State, book: Book, table: Table) -> None:
    if "met" not in state["party"]:
        raise RuleError("They are no longer there.")
    bring_in(state, table, state["party"].pop("met")["group"])


def roll_treasure(state: State, book: Book, table: Table, name: str) -> None:
    found = random_treasure(book, table, name)
    state["party"]["found"] = clone(found)
    table.tell({"kind": "treasure", "name": name, "found": found})


def share_coins(state: State, book: Book, table: Table) -> None:
    """Equal shares of the treasure, with any odd coins going to the longest-serving."""
    party, found = present(state["characters"]), _found(state)
    if not party:
        raise RuleError("There is nobody in the party to take the coins.")
    amount, found["coins"] = found["coins"], 0
    each, odd = divmod(amount, len(party))
    for place, pc in enumerate(party):
        add_coins(pc, each + (place < odd))
    table.tell({"kind": "shared", "coins": amount, "each": each, "odd": odd})


def take_treasure(state: State, book: Book, table: Table, who: str, thing: int) -> None:
    things = _found(state)["things"]
    add_item(state, book, table, who, item_name(entry_at(things, thing)))
    del things[thing]


def leave_behind(state: State, book: Book, table: Table, treasure: bool) -> None:
    if treasure:
        state["party"].pop("found", None)
    else:
        state["party"].pop("met", None)


def _found(state: State) -> Treasure:
    if "found" not in state["party"]:
        raise RuleError("There is no treasure to hand out.")
    return state["party"]["found"]
