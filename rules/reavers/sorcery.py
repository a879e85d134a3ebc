"""Spells, at the cost and the DL that the GM sets."""

from rules.common import checks
from rules.common.checks import MAX_NAME, RuleError
from rules.reavers import exchanges, lookup, order
from rules.reavers.gambling import STANDARD_DL, STATS, loaded_dl, roll_against, stat_name, typed_dl
from rules.reavers.harm import hurt, tracked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Stat, State, Trait


def gift(reaver: Character) -> Trait | None:
    """The vocation or background that allows them sorcery."""
    for trait in (reaver.get("vocation"), reaver.get("background")):
        if trait and trait.get("magic"):
            return trait
    return None


def spell_stat(reaver: Character) -> Stat:
    trait = gift(reaver)
    return trait["stat"] if trait else "INT"


def cast(
    state: State,
    book: Book,
    table: Table,
    who: str,
    cost: int | str = 1,
    scroll: int | None = None,
    dl: int | str = STANDARD_DL,
    stat: str | None = None,
    spell: str = "",
    target: str | None = None,
    ignore_load: bool = False,
) -> None:
    """Pay `cost` HP, or else the scroll, and roll. Aimed at a foe, it is resolved as a shot."""
    reaver, options = lookup.character(state, who), book["options"]
    aimed = exchanges.opponents(state, who, target) if target else None
    used = lookup.one_of(stat or spell_stat(reaver), STATS, "Stat")
    asked = typed_dl(dl)
    needed = loaded_dl(reaver, asked, ignore_load)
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
    roll = roll_against(table, options, reaver, used, needed, "spell")
    table.tell(
        {
            "kind": "spell",
            "who": who,
            "name": reaver["name"],
            "spell": checks.text(spell.strip(), MAX_NAME),
            "target": aimed[2]["name"] if aimed else None,
            "scroll": burnt["name"] if burnt else None,
            "roll": roll,
            "stat_name": stat_name(book, used),
            "encumbered": needed != asked,
            "ungifted": not (gift(reaver) or reaver["paper"]),
        }
    )
    if price:
        hurt(state, table, reaver, price, "spell")
    if aimed:
        fight, _, foe = aimed
        margin = roll["total"] - needed
        if margin > 0:
            exchanges.strike(state, fight, table, reaver, foe, margin, False)
        elif margin < 0 and exchanges.can_strike(fight, reaver, foe):
            exchanges.strike_back(state, options, table, reaver, foe, -margin)
    if state["fight"]:
        order.pass_turn(state, state["fight"], table, who)
