"""Actions that mean the same in every game."""

from rules.common import checks
from rules.common.checks import RuleError
from rules.common.records import clone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rules.dice.table import Table


def rename(state: Any, book: object, table: Table, who: str, name: str) -> None:
    (state["characters"].get(who) or state["foes"][who])["name"] = checks.name(name)


def set_notes(state: Any, book: object, table: Table, who: str, notes: str) -> None:
    state["characters"][who]["notes"] = checks.text(notes, checks.MAX_NOTES)


def save_encounter(
    state: Any,
    book: object,
    table: Table,
    name: str,
    groups: list[Any],
    notes: str = "",
    key: str = "",
) -> None:
    if sum(group["count"] for group in groups) > checks.MAX_FOES:
        raise RuleError(f"An encounter holds at most {checks.MAX_FOES} foes.")
    key = key or table.new_id()
    state["encounters"][key] = {
        "id": key,
        "name": checks.name(name),
        "notes": checks.text(notes, checks.MAX_NOTES),
        "groups": clone(groups),
    }


def delete_encounter(state: Any, book: object, table: Table, key: str) -> None:
    del state["encounters"][key]


ACTIONS: dict[str, Callable[..., None]] = {
    action.__name__: action for action in (rename, set_notes, save_encounter, delete_encounter)
}
