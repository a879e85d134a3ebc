"""The dice behind a new reaver. Each part is rolled for a whole batch at once."""

from rules.reavers import lookup
from rules.reavers.gambling import STATS
from rules.reavers.gear import COMMON_UD, GUARDS, draw_weapon, new_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Background, Book, Character, State, Trait, Ware

_OTHER_PARTS = ("name", "hp", "coins", "gear", "background", "vocation")
PARTS = STATS + _OTHER_PARTS

# Eleven D6 are the digits of one large die, which is far quicker to ask a table for.
_DIGITS = [6**place for place in range(11)]


def roll_part(state: State, book: Book, table: Table, reavers: list[Character], part: str) -> None:
    if part == "name":
        for reaver, name in zip(reavers, _names(state, book, table, len(reavers))):
            reaver["name"] = name
    elif part == "hp":
        for reaver, faces in _throws(table, reavers, 1):
            reaver["rolled"]["hp"] = faces
            reaver["hp"] = reaver["max_hp"] = faces[0] + 2
    elif part == "coins":
        for reaver, faces in _throws(table, reavers, 3):
            reaver["rolled"]["coins"] = faces
            reaver["purse"] = {"cp": sum(faces) * 10, "sp": 0, "gp": 0}
    elif part == "gear":
        _gear(book, table, reavers)
    elif part == "background":
        _backgrounds(book["backgrounds"], table, reavers)
    elif part == "vocation":
        vocations = book["vocations"]
        for reaver, face in zip(reavers, table.faces(len(reavers), len(vocations))):
            reaver["vocation"] = _copy(vocations[face - 1])
    else:
        stat = lookup.one_of(part, STATS, "The part")
        for reaver, faces in _throws(table, reavers, 2):
            reaver["rolled"][stat] = faces
            reaver["stats"][stat] = faces[0] + faces[1] + 3


def d66_table(items: list[Ware]) -> dict[int, Ware]:
    """Starting equipment by row. A pack's item takes its row from the house's."""
    rows: dict[int, Ware] = {}
    for item in items:
        if "d66" in item and (item["d66"] not in rows or item.get("source") != "House"):
            rows[item["d66"]] = item
    return rows


def _throws(table: Table, reavers: list[Character], each: int) -> list[tuple[Character, list[int]]]:
    """Every reaver, with this many D6."""
    large = table.faces((len(reavers) * each - 1) // len(_DIGITS) + 1, _DIGITS[-1] * 6)
    faces = [(face - 1) // digit % 6 + 1 for face in large for digit in _DIGITS]
    return [(reaver, faces[at * each : at * each + each]) for at, reaver in enumerate(reavers)]


def _names(state: State, book: Book, table: Table, count: int) -> list[str]:
    """Names that nobody has, for as long as the book has any."""
    taken = {reaver["name"] for reaver in state["characters"].values()}
    names: list[str] = []
    while len(names) < count:
        free = [name for name in book["names"] if name not in taken]
        if not free:
            free, taken = book["names"], set()
        for face in table.faces(count - len(names), len(free)):
            if free[face - 1] not in taken:
                taken.add(free[face - 1])
                names.append(free[face - 1])
    return names


def _gear(book: Book, table: Table, reavers: list[Character]) -> None:
    rows = d66_table(book["items"])
    for reaver, faces in _throws(table, reavers, 6):
        reaver["rolled"]["gear"] = faces
        reaver["items"] = []
        for at in (0, 2, 4):
            entry = rows.get(faces[at] * 10 + faces[at + 1]) or table.pick(book["items"])
            item = new_item(entry, COMMON_UD)
            if item.get("kind") in GUARDS:
                item["in_use"] = True
            reaver["items"].append(item)
        draw_weapon(reaver)


def _backgrounds(backgrounds: list[Background], table: Table, reavers: list[Character]) -> None:
    """One that the most of their items suggest, and another than they have now."""
    carried = {item["name"] for reaver in reavers for item in reaver["items"]}
    suggests = _suggestions(backgrounds, carried)
    # The reavers with the same number to choose from share one throw.
    choosing: dict[int, list[tuple[Character, list[int]]]] = {}
    for reaver in reavers:
        votes: dict[int, int] = {}
        for name in {item["name"] for item in reaver["items"]}:
            for place in suggests[name]:
                votes[place] = votes.get(place, 0) + 1
        if "background" in reaver or not votes:
            current = reaver["background"]["name"] if "background" in reaver else ""
            others = [at for at, each in enumerate(backgrounds) if each["name"] != current]
            votes = {place: votes.get(place, 0) for place in others or [0]}
        most = max(votes.values())
        fits = sorted([place for place in votes if votes[place] == most])
        choosing.setdefault(len(fits), []).append((reaver, fits))
    for size in sorted(choosing):
        for (reaver, fits), face in zip(choosing[size], table.faces(len(choosing[size]), size)):
            reaver["background"] = _copy(backgrounds[fits[face - 1]])


def _suggestions(backgrounds: list[Background], items: set[str]) -> dict[str, set[int]]:
    """The places of the backgrounds that each of these items suggests, in any letter case."""
    as_written: dict[str, list[int]] = {}
    for place, background in enumerate(backgrounds):
        for name in background.get("items", ()):
            as_written.setdefault(name, []).append(place)
    lowered: dict[str, set[int]] = {}
    for name, places in as_written.items():
        lowered.setdefault(name.lower(), set()).update(places)
    return {name: lowered.get(name.lower(), set()) for name in items}


def _copy(entry: Trait) -> Trait:
    trait: Trait = {"name": entry["name"], "stat": entry["stat"]}
    if entry.get("magic"):
        trait["magic"] = True
    if "source" in entry:
        trait["source"] = entry["source"]
    return trait
