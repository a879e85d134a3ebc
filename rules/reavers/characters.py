"""Reavers joining and leaving: singly, from a batch, or by name."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.reavers import lookup, order
from rules.reavers.generator import PARTS, roll_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, State

MAX_BATCH = 50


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


def _roll_many(state: State, book: Book, table: Table, count: int | str) -> list[Character]:
    wanted = checks.number(count, "The number of reavers", 1, MAX_BATCH)
    made = [blank(table.new_id(), "") for _ in range(wanted)]
    for part in PARTS:
        roll_part(state, book, table, made, part)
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
    roll_part(state, book, table, [reaver], lookup.one_of(part, PARTS, "The part"))
    if part == "gear":
        reaver.pop("background", None)
        roll_part(state, book, table, [reaver], "background")
    table.tell({"kind": "rerolled", "name": reaver["name"], "part": part})
    order.refresh(state, table)
