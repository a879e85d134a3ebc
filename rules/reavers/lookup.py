"""Finding what a request names. Another tab may have removed it since it was drawn."""

from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeVar

    from rules.reavers.shapes import Character, Fight, Foe, Item, State

    Word = TypeVar("Word", bound=str)


def character(state: State, who: str) -> Character:
    try:
        return state["characters"][who]
    except KeyError:
        raise RuleError("That reaver is no longer here.") from None


def foe(state: State, who: str) -> Foe:
    try:
        return state["foes"][who]
    except KeyError:
        raise RuleError("That foe is no longer here.") from None


def fight(state: State) -> Fight:
    under_way = state["fight"]
    if under_way is None:
        raise RuleError("There is no fight. Add some foes first.")
    return under_way


def item(reaver: Character, place: int) -> Item:
    if not 0 <= place < len(reaver["items"]):
        raise RuleError(f"{reaver['name']} no longer has that item.")
    return reaver["items"][place]


def one_of(value: str, allowed: Iterable[Word], what: str) -> Word:
    for word in allowed:
        if word == value:
            return word
    raise RuleError(f"{what} must be one of {', '.join(allowed)}.")
