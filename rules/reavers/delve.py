"""Between fights: depth, light, rooms, meetings and treasure."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import find, present
from rules.reavers import gear, inventory, lookup, trade
from rules.reavers.characters import roll_characters
from rules.reavers.encounters import found_in, random_encounter, reaction
from rules.reavers.fights import add_foes, plain_monster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Depth, Group, Hoard, Party, State

FOUND_UD = 3


def depth(party: Party, book: Book) -> Depth:
    """Where the party is. A place that only a pack's monsters name is a depth with poor hoards."""
    if "place" not in party:
        return book["depths"][0]
    return find(book["depths"], party["place"]) or {"name": party["place"]}


def set_depth(state: State, book: Book, table: Table, place: str) -> None:
    state["party"]["place"] = checks.name(place)


def light_spare(
    state: State, book: Book, table: Table, ud: int | str = gear.COMMON_UD, name: str = "Torch"
) -> None:
    """Light something that is on nobody's sheet."""
    level = checks.number(ud, "The usage die", 1, gear.MAX_UD)
    inventory.put_out(state)
    lit = checks.name(name)
    state["party"]["light"] = {"name": lit, "kind": "light", "ud": level, "in_use": True}
    table.tell({"kind": "use", "name": "", "item": lit, "item_kind": "light", "on": True})


def burn_light(state: State, book: Book, table: Table) -> None:
    light = gear.party_light(state)
    if not light:
        raise RuleError("The party has no light burning.")
    if light[1].get("lasting"):
        raise RuleError(f"{light[1]['name']} never burns down.")
    gear.wear(table, light[0], light[1])


def douse_light(state: State, book: Book, table: Table) -> None:
    inventory.put_out(state)
    table.tell({"kind": "darkness"})


def roll_room(state: State, book: Book, table: Table) -> None:
    party = state["party"]
    rooms = found_in(book["rooms"], depth(party, book)["name"])
    room = party["room"] = table.pick(
        [each for each in rooms if each != party.get("room")] or rooms
    )
    table.tell({"kind": "room", "name": room["name"]})


def roll_encounter(state: State, book: Book, table: Table) -> None:
    party = state["party"]
    meeting = party["meeting"] = random_encounter(book, table, depth(party, book)["name"])
    group = meeting["groups"][0]
    table.tell(
        {
            "kind": "meeting",
            "name": group["monster"]["name"],
            "count": group["count"],
            "activity": meeting["activity"],
        }
    )
    meeting["reaction"] = reaction(table, group["monster"])


def roll_reaction(state: State, book: Book, table: Table, met: bool = False) -> None:
    """Anyone's reaction, or with `met` that of the monsters just met."""
    meeting = state["party"].get("meeting") if met else None
    if meeting:
        meeting["reaction"] = reaction(table, meeting["groups"][0]["monster"])
    else:
        reaction(table)


def fight_meeting(state: State, book: Book, table: Table, surprised: bool = False) -> None:
    meeting = state["party"].pop("meeting", None)
    if not meeting:
        raise RuleError("The party has met nobody. Roll an encounter first.")
    groups: list[Group] = [
        {"monster": group["monster"], "count": group["count"], "surprised": surprised}
        for group in meeting["groups"]
    ]
    add_foes(state, book, table, groups)


def roll_treasure(state: State, book: Book, table: Table) -> None:
    here = depth(state["party"], book)
    faces, times = table.faces(3), here.get("times", 1)
    entry = table.pick(found_in(book["treasures"], here["name"]))
    hoard: Hoard = {
        "coin": here.get("coin", "cp"),
        "amount": sum(faces) * times,
        "item": gear.new_item(entry, entry.get("ud", FOUND_UD)),
    }
    state["party"]["hoard"] = hoard
    table.tell(
        {
            "kind": "treasure",
            "faces": faces,
            "times": times,
            "amount": hoard["amount"],
            "coin": hoard["coin"],
            "item": entry["name"],
        }
    )


def take_coins(state: State, book: Book, table: Table, who: str | None = None) -> None:
    """The hoard's coins go to one reaver, or in shares. Odd coins go to the longest serving."""
    hoard = state["party"].get("hoard")
    if not hoard or not hoard["amount"]:
        raise RuleError("There are no coins to take.")
    takers = [lookup.character(state, who)] if who else present(state["characters"])
    if not takers:
        raise RuleError("There is nobody to take them.")
    share, odd = divmod(hoard["amount"], len(takers))
    for place, reaver in enumerate(takers[: hoard["amount"]]):
        trade.gain(state, book, table, reaver["id"], share + (place < odd), hoard["coin"])
    hoard["amount"] = 0
    if "item" not in hoard:
        del state["party"]["hoard"]


def take_find(state: State, book: Book, table: Table, who: str) -> None:
    hoard = state["party"].get("hoard")
    if not hoard or "item" not in hoard:
        raise RuleError("There is nothing to take.")
    inventory.receive(state, table, lookup.character(state, who), hoard.pop("item"), "found")
    if not hoard["amount"]:
        del state["party"]["hoard"]


def move_on(state: State, book: Book, table: Table, leaving: str) -> None:
    """Leave the room, the meeting or the hoard behind."""
    party = state["party"]
    if lookup.one_of(leaving, ("room", "meeting", "hoard"), "What is left") == "room":
        party.pop("room", None)
    elif leaving == "meeting":
        party.pop("meeting", None)
    else:
        party.pop("hoard", None)


def sample(state: State, book: Book, table: Table) -> None:
    """Four armed reavers, a torch, and a fight that they should win."""
    known = set(state["characters"])
    roll_characters(state, book, table, 4)
    for reaver in present(state["characters"]):
        if reaver["id"] not in known and not gear.weapon_in_hand(reaver):
            gear.stow(reaver, {"name": "Cudgel", "kind": "sword", "ud": gear.COMMON_UD})
    light_spare(state, book, table)
    monster = find(book["monsters"], "Cutthroat") or plain_monster(1)
    add_foes(state, book, table, [{"monster": monster, "count": 3}])
