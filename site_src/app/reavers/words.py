"""Names for things that several screens mention."""

from rules.reavers.gear import GUARDS, WEAPONS, item_slots
from site_src.app.widgets import capital, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Gear, Item

CONDITION_NAMES = {
    "wounded": "Wounded",
    "starving": "Starving",
    "knocked_out": "Knocked out",
    "dead": "Dead",
}
COUNT_WORDS = ("No", "One", "Two", "Three")


def pace_name(pace: str) -> str:
    return capital(pace) + (" pace" if pace in WEAPONS else "")


def level_word(kind: str, ud: int) -> str:
    """Things that are used up are counted, and the rest are judged."""
    # Imported late, since the first screen needs this module and not trade.
    from rules.reavers.trade import QUALITIES, QUANTITIES

    return (QUANTITIES if kind in ("light", "food") else QUALITIES)[ud]


def copper(amount: int) -> str:
    return f"{amount:,} CP"


def kind_of(item: Gear) -> str:
    """A weapon's kind is only how quick it is: a sledgehammer is not called a sword."""
    kind = item.get("kind", "tool")
    if kind not in WEAPONS:
        return kind
    return ("improvised, " if item.get("improvised") else "") + kind + " pace"


def item_summary(item: Item) -> str:
    kind = item.get("kind", "tool")
    bulk = f" · {counted(item_slots(item), 'slot')}" if kind in GUARDS else ""
    return f"{capital(level_word(kind, item['ud']))} · {kind_of(item)}{bulk}"
