"""Rolling reavers, singly or by the dozen."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.reavers import lookup, order
from rules.reavers.gambling import STATS
from rules.reavers.gear import COMMON_UD, draw_weapon, new_item, stow, weapon_in_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from rules.dice.table import Table
    from rules.reavers.shapes import Background, Book, Character, Stat, State, Trait, Ware

MAX_BATCH = 50
DICE_EACH = 22
OTHER_PARTS = ("name", "hp", "coins", "gear", "background", "vocation")
PARTS = STATS + OTHER_PARTS


def blank(who: str, name: str, paper: bool = False) -> Character:
    return {
        "id": who,
        "name": name,
        "hp": 0,
        "max_hp": 0,
        "notes": "",
        "dead": False,
        "away": False,
        "paper": paper,
        "stats": {"STR": 0, "DEX": 0, "CON": 0, "INT": 0, "WIS": 0, "CHA": 0},
        "affiliations": [],
        "training": [],
        "items": [],
        "forgotten": 0,
        "purse": {"cp": 0, "sp": 0, "gp": 0},
        "wounded": False,
        "starving": False,
        "knocked_out": False,
        "falls": 0,
        "rolled": {},
    }


def d66_table(items: list[Ware]) -> dict[int, Ware]:
    """Starting equipment by row. A pack's item takes its row from the house's."""
    rows: dict[int, Ware] = {}
    for item in items:
        if "d66" in item and (item["d66"] not in rows or item.get("source") != "House"):
            rows[item["d66"]] = item
    return rows


class Generator:
    """Rolls each part of a reaver. The book is indexed once, however many are rolled."""

    def __init__(self, book: Book, table: Table, taken: Iterable[str] = ()) -> None:
        self.book = book
        self.table = table
        self.spare: list[int] = []
        self.rows = d66_table(book["items"])
        used = set(taken)
        self.names = [name for name in book["names"] if name not in used]
        self.places = set(range(len(book["backgrounds"])))
        self.suggests: dict[str, set[int]] = {}
        for place, background in enumerate(book["backgrounds"]):
            for name in background.get("items", ()):
                self.suggests.setdefault(name.lower(), set()).add(place)

    def _d6(self, count: int) -> list[int]:
        """Drawn a reaver's worth at a time, since a table that notes its answers is slow to ask."""
        if len(self.spare) < count:
            self.spare = self.table.faces(DICE_EACH)
        faces = self.spare[:count]
        del self.spare[:count]
        return faces

    def reaver(self) -> Character:
        reaver = blank(self.table.new_id(), "")
        for stat in STATS:
            self._stat(reaver, stat)
        for part in OTHER_PARTS:
            self.roll(reaver, part)
        return reaver

    def roll(self, reaver: Character, part: str) -> None:
        table, rolled = self.table, reaver["rolled"]
        if part == "name":
            self.names = self.names or list(self.book["names"])
            reaver["name"] = self.names.pop(table.faces(1, len(self.names))[0] - 1)
        elif part == "hp":
            rolled["hp"] = self._d6(1)
            reaver["hp"] = reaver["max_hp"] = rolled["hp"][0] + 2
        elif part == "coins":
            rolled["coins"] = self._d6(3)
            reaver["purse"] = {"cp": sum(rolled["coins"]) * 10, "sp": 0, "gp": 0}
        elif part == "gear":
            self._gear(reaver)
        elif part == "background":
            reaver["background"] = _copy(self._background(reaver))
        elif part == "vocation":
            reaver["vocation"] = _copy(table.pick(self.book["vocations"]))
        else:
            self._stat(reaver, lookup.one_of(part, STATS, "The part"))

    def _stat(self, reaver: Character, stat: Stat) -> None:
        first, second = reaver["rolled"][stat] = self._d6(2)
        reaver["stats"][stat] = first + second + 3

    def _gear(self, reaver: Character) -> None:
        faces = reaver["rolled"]["gear"] = self._d6(6)
        reaver["items"] = []
        for at in (0, 2, 4):
            entry = self.rows.get(faces[at] * 10 + faces[at + 1])
            stow(reaver, new_item(entry or self.table.pick(self.book["items"]), COMMON_UD))
        first = weapon_in_hand(reaver)
        if first:
            del first["in_use"]
            draw_weapon(reaver)

    def _background(self, reaver: Character) -> Background:
        """One that the most of their items suggest, and another than they have now."""
        backgrounds = self.book["backgrounds"]
        others = self.places
        if "background" in reaver:
            current = reaver["background"]["name"]
            others = {at for at in others if backgrounds[at]["name"] != current} or others
        # Each set holds the backgrounds that one more item suggests than the set before.
        fits = [others]
        for name in {item["name"].lower() for item in reaver["items"]}:
            suggested = self.suggests.get(name, set())
            fits.append(set())
            for count in range(len(fits) - 1, 0, -1):
                fits[count] |= suggested & fits[count - 1]
        while not fits[-1]:
            fits.pop()
        return backgrounds[self.table.pick(sorted(fits[-1]))]


def _copy(entry: Trait) -> Trait:
    trait: Trait = {"name": entry["name"], "stat": entry["stat"]}
    if entry.get("magic"):
        trait["magic"] = True
    if "source" in entry:
        trait["source"] = entry["source"]
    return trait


def _generator(state: State, book: Book, table: Table) -> Generator:
    return Generator(book, table, [reaver["name"] for reaver in state["characters"].values()])


def _roll_many(state: State, book: Book, table: Table, count: int | str) -> list[Character]:
    wanted = checks.number(count, "The number of reavers", 1, MAX_BATCH)
    generator = _generator(state, book, table)
    made = [generator.reaver() for _ in range(wanted)]
    for reaver in made:
        state["characters"][reaver["id"]] = reaver
    return made


def _tell_joined(table: Table, reaver: Character) -> None:
    traits = [
        trait["name"] for trait in (reaver.get("background"), reaver.get("vocation")) if trait
    ]
    table.tell({"kind": "joined", "who": reaver["id"], "name": reaver["name"], "traits": traits})


def roll_characters(state: State, book: Book, table: Table, count: int | str = 1) -> None:
    for reaver in _roll_many(state, book, table, count):
        _tell_joined(table, reaver)
    order.refresh(state, table)


def roll_candidates(state: State, book: Book, table: Table, count: int | str) -> None:
    """A batch to pick from, in place of whoever is left of the last."""
    dismiss_candidates(state, book, table)
    made = _roll_many(state, book, table, count)
    for reaver in made:
        reaver["away"] = reaver["candidate"] = True
    table.tell({"kind": "candidates", "count": len(made)})


def dismiss_candidates(state: State, book: Book, table: Table) -> None:
    characters = state["characters"]
    for who in [who for who in characters if characters[who].get("candidate")]:
        del characters[who]


def pick_candidate(state: State, book: Book, table: Table, who: str) -> None:
    reaver = lookup.character(state, who)
    if not reaver.pop("candidate", None):
        raise RuleError(f"{reaver['name']} has already been picked.")
    reaver["away"] = False
    _tell_joined(table, reaver)
    order.refresh(state, table)


def add_paper_character(state: State, book: Book, table: Table, name: str) -> None:
    reaver = blank(table.new_id(), checks.name(name), True)
    reaver["pace"] = "sword"
    state["characters"][reaver["id"]] = reaver
    _tell_joined(table, reaver)
    order.refresh(state, table)


def remove_character(state: State, book: Book, table: Table, who: str) -> None:
    table.tell({"kind": "removed", "name": lookup.character(state, who)["name"]})
    del state["characters"][who]
    if state["fight"]:
        order.leave(state["fight"], who)
    order.refresh(state, table)


def reroll(state: State, book: Book, table: Table, who: str, part: str) -> None:
    """Roll one part afresh. New gear brings a background to fit it."""
    reaver = lookup.character(state, who)
    generator = _generator(state, book, table)
    generator.roll(reaver, lookup.one_of(part, PARTS, "The part"))
    if part == "gear":
        reaver.pop("background", None)
        generator.roll(reaver, "background")
    table.tell({"kind": "rerolled", "name": reaver["name"], "part": part})
    order.refresh(state, table)
