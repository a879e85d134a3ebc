"""Editing a sheet by hand."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import find
from rules.reavers import harm, lookup, order
from rules.reavers.gambling import MAX_SCORE, STATS, stat_name
from rules.reavers.money import COINS, MAX_COINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, State, Trait

CONDITIONS = ("wounded", "starving", "knocked_out", "away", "dead")
MAX_TIES = 50


def set_number(
    state: State, book: Book, table: Table, who: str, field: str, value: int | str
) -> None:
    """Set a stat, a count of coins, "max_hp" or "forgotten". Its starting dice no longer apply."""
    reaver = lookup.character(state, who)
    if field == "max_hp":
        unhurt = reaver["hp"] == reaver["max_hp"]
        most = reaver["max_hp"] = checks.number(value, "Maximum HP", 0 if reaver["paper"] else 1)
        reaver["hp"] = most if unhurt else min(reaver["hp"], most)
        reaver["rolled"].pop("hp", None)
    elif field == "forgotten":
        reaver["forgotten"] = checks.number(value, "Forgotten slots", 0, MAX_SCORE)
    elif field in COINS:
        coin = lookup.one_of(field, COINS, "The coin")
        reaver["purse"][coin] = checks.number(value, coin.upper(), 0, MAX_COINS)
    else:
        stat = lookup.one_of(field, STATS, "Stat")
        reaver["stats"][stat] = checks.number(value, stat_name(book, stat), 0, MAX_SCORE)
        reaver["rolled"].pop(stat, None)
    order.refresh(state, table)


def set_trait(
    state: State,
    book: Book,
    table: Table,
    who: str,
    which: str,
    name: str | None = None,
    stat: str | None = None,
    magic: bool | None = None,
) -> None:
    """Change part of the background or vocation. A name in the book brings its stat and magic."""
    reaver = lookup.character(state, who)
    is_vocation = lookup.one_of(which, ("background", "vocation"), "The trait") == "vocation"
    old = reaver.get("vocation") if is_vocation else reaver.get("background")
    entries: Sequence[Trait] = book["vocations"] if is_vocation else book["backgrounds"]
    wanted = checks.name(old["name"] if name is None and old else name or "")
    model = (None if name is None else find(entries, wanted)) or old
    trait: Trait = {
        "name": wanted,
        "stat": lookup.one_of(stat or (model["stat"] if model else "STR"), STATS, "Stat"),
    }
    if (model and model.get("magic")) if magic is None else magic:
        trait["magic"] = True
    if is_vocation:
        reaver["vocation"] = trait
    else:
        reaver["background"] = trait


def set_condition(
    state: State, book: Book, table: Table, who: str, condition: str, on: bool
) -> None:
    reaver = lookup.character(state, who)
    harm.set_state(state, table, reaver, lookup.one_of(condition, CONDITIONS, "Condition"), on)
    order.refresh(state, table)


def set_away(state: State, book: Book, table: Table, who: str, away: bool) -> None:
    set_condition(state, book, table, who, "away", away)


def _ties(reaver: Character, which: str) -> list[str]:
    if lookup.one_of(which, ("affiliations", "training"), "The list") == "training":
        return reaver["training"]
    return reaver["affiliations"]


def add_tie(state: State, book: Book, table: Table, who: str, which: str, name: str) -> None:
    """Add an affiliation or some training."""
    reaver = lookup.character(state, who)
    ties, added = _ties(reaver, which), checks.name(name)
    if added in ties:
        raise RuleError(f"{reaver['name']} already has {added}.")
    if len(ties) >= MAX_TIES:
        raise RuleError(f"That list holds at most {MAX_TIES} entries.")
    ties.append(added)


def remove_tie(state: State, book: Book, table: Table, who: str, which: str, name: str) -> None:
    ties = _ties(lookup.character(state, who), which)
    if name in ties:
        ties.remove(name)
