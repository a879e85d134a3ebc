"""The Gambling Roll, and the DL that it must beat."""

from rules.common.checks import RuleError, number
from rules.reavers import lookup
from rules.reavers.gear import encumbered, wear

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Item, Options, Roll, Stat, State

STATS: tuple[Stat, ...] = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
TOOLS = ("none", "proper", "improvised")
EASY_DL, STANDARD_DL, HARD_DL = 15, 20, 25
MAX_SCORE = 99


def situation_dl(options: Options, advantage: bool, disadvantage: bool, tools: str) -> int:
    hindered = disadvantage or tools == "improvised"
    if hindered and not advantage:
        return HARD_DL
    helps = (advantage and not hindered) + (tools == "proper")
    if helps == 2:
        return EASY_DL
    return HARD_DL if not helps and options["unaided_is_hard"] else STANDARD_DL


def loaded_dl(reaver: Character, dl: int, ignore_load: bool = False) -> int:
    """A DL once encumbrance has had its say."""
    return HARD_DL if dl < HARD_DL and not ignore_load and encumbered(reaver) else dl


def typed_dl(dl: int | str) -> int:
    return number(dl, "The DL", 0, MAX_SCORE)


def roll_against(
    table: Table, book: Book, reaver: Character, stat: str, asked: int, why: str, ignore_load: bool
) -> dict[str, Any]:
    """Roll against a DL that encumbrance may raise. The caller adds to the event, and tells it."""
    paper, used = reaver["paper"], lookup.one_of(stat, STATS, "Stat")
    dl = loaded_dl(reaver, asked, ignore_load)
    bonus = 0 if paper else reaver["stats"][used]
    answer = table.test(3, why, reaver["id"], {"stat": used, "bonus": bonus, "dl": dl}, paper)
    faces = answer.get("faces")
    if faces:
        dice, ones, sixes = sum(faces), faces.count(1), faces.count(6)
    else:
        dice, ones, sixes = answer["total"], answer["ones"], answer["sixes"]
    success = dice + bonus > dl
    roll: Roll = {
        "faces": faces,
        "dice": dice,
        "stat": used,
        "bonus": bonus,
        "total": dice + bonus,
        "dl": dl,
        "success": success,
        "complications": ones if success or book["options"]["ones_always_count"] else 0,
        "benefits": 0 if success else sixes,
    }
    return {
        "kind": why,
        "who": reaver["id"],
        "name": reaver["name"],
        "roll": roll,
        "stat_name": stat_name(book, used),
        "encumbered": dl != asked,
    }


def gamble(
    state: State,
    book: Book,
    table: Table,
    who: str,
    stat: str,
    advantage: bool = False,
    disadvantage: bool = False,
    tools: str | None = None,
    item: int | None = None,
    dl: int | str | None = None,
    ignore_load: bool = False,
) -> None:
    """`item` is the tool in use. It counts as proper tools unless `tools` says otherwise."""
    reaver = lookup.character(state, who)
    tool = None if item is None else lookup.item(reaver, item)
    if tool and not tool["ud"]:
        raise RuleError(f"{tool['name']} is at 0 UD, and no use as a tool.")
    tools = lookup.one_of(tools or ("proper" if tool else "none"), TOOLS, "Tools")
    options = book["options"]
    asked = situation_dl(options, advantage, disadvantage, tools) if dl is None else typed_dl(dl)
    event = roll_against(table, book, reaver, stat, asked, "test", ignore_load)
    event["tool"] = tool["name"] if tool else None
    table.tell(event)
    strain(table, reaver, tool, event["roll"])


def strain(table: Table, reaver: Character, tool: Item | None, roll: Roll) -> None:
    """A complication rolls the usage die of the tool in use, and two lower it outright."""
    if tool and roll["complications"]:
        wear(table, reaver, tool, roll["complications"] > 1)


def stat_name(book: Book, stat: Stat) -> str:
    return book["stat_names"].get(stat, stat)
