"""Spells, at the cost and the DL that the GM sets."""

from rules.common import checks
from rules.common.checks import MAX_NAME, RuleError
from rules.reavers import exchanges, lookup, order
from rules.reavers.foes import foe_dl
from rules.reavers.gambling import STANDARD_DL, roll_against, typed_dl
from rules.reavers.harm import hurt, tracked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Foe, Stat, State, Trait


def gift(reaver: Character) -> Trait | None:
    """The vocation or background that allows them sorcery."""
    for trait in (reaver.get("vocation"), reaver.get("background")):
        if trait and trait.get("magic"):
            return trait
    return None


def spell_stat(reaver: Character) -> Stat:
    trait = gift(reaver)
    return trait["stat"] if trait else "INT"


def spell_dl(state: State, foe: Foe | None) -> int:
    """The DL until the GM sets another: as with a shot, that of the foe it is aimed at."""
    return foe_dl(state, foe) if foe else STANDARD_DL


def cast(
    state: State,
    book: Book,
    table: Table,
    who: str,
    cost: int | str = 1,
    scroll: int | None = None,
    dl: int | str | None = None,
    stat: str | None = None,
    spell: str = "",
    target: str | None = None,
    ignore_load: bool = False,
) -> None:
    """Pay `cost` HP, or else the scroll, and roll. Aimed at a foe, it is resolved as a shot."""
    reaver, options = lookup.character(state, who), book["options"]
    aimed = exchanges.opponents(state, who, target) if target else None
    asked = spell_dl(state, aimed[2] if aimed else None) if dl is None else typed_dl(dl)
    price, burnt = 0, None
    if scroll is None:
        price = checks.number(cost, "The cost")
        if tracked(reaver) and price > reaver["hp"]:
            raise RuleError(f"That costs {price} HP, and {reaver['name']} has {reaver['hp']}.")
    else:
        burnt = lookup.item(reaver, scroll)
        if burnt.get("kind") != "scroll" or not burnt["ud"]:
            raise RuleError(f"{burnt['name']} is not a scroll that can be read.")
        del reaver["items"][scroll]
    used = stat or spell_stat(reaver)
    event = roll_against(table, book, reaver, used, asked, "spell", ignore_load)
    event["spell"] = checks.text(spell.strip(), MAX_NAME)
    event["target"] = aimed[2]["name"] if aimed else None
    event["scroll"] = burnt["name"] if burnt else None
    event["ungifted"] = not (gift(reaver) or reaver["paper"])
    table.tell(event)
    if price:
        hurt(state, table, reaver, price, "spell")
    if aimed:
        fight, _, foe = aimed
        margin = exchanges.margin_of(event["roll"])
        if margin > 0:
            exchanges.strike(state, fight, table, reaver, foe, margin, False)
        elif margin < 0 and exchanges.can_strike(fight, reaver, foe):
            exchanges.strike_back(state, options, table, reaver, foe, -margin)
    if state["fight"]:
        order.pass_turn(state, state["fight"], table, who)
