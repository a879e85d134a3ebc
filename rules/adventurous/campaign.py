"""What a new campaign starts with, and finding things in its state."""

from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from rules.adventurous.shapes import Character, Fight, Foe, Options, Party, State

    Entry = TypeVar("Entry")

DEFAULT_OPTIONS: Options = {"momentum": True, "advantage_stacks": False}


def new_party() -> Party:
    return {"momentum": False}


def character(state: State, who: str) -> Character:
    if who not in state["characters"]:
        raise RuleError("That character is no longer in the party.")
    return state["characters"][who]


def foe(state: State, who: str) -> Foe:
    if who not in state["foes"]:
        raise RuleError("That foe is no longer in the fight.")
    return state["foes"][who]


def creature(state: State, who: str) -> Character | Foe:
    return state["foes"].get(who) or character(state, who)


def current_fight(state: State) -> Fight:
    fight = state["fight"]
    if fight is None:
        raise RuleError("There is no fight. Add some foes first.")
    return fight


def entry_at(entries: Sequence[Entry], place: int) -> Entry:
    if not 0 <= place < len(entries):
        raise RuleError("That is no longer on the sheet.")
    return entries[place]
