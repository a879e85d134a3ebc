"""The Gambling Roll, and the DL that it must beat."""

from rules.common.checks import RuleError, number
from rules.reavers import lookup
from rules.reavers.gear import encumbered, wear

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Options, Roll, Stat, State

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
    table: Table, options: Options, reaver: Character, stat: Stat, dl: int, why: str
) -> Roll:
    paper = reaver["paper"]
    bonus = 0 if paper else reaver["stats"][stat]
    answer = table.test(3, why, reaver["id"], {"stat": stat, "bonus": bonus, "dl": dl}, paper)
    faces = answer.get("faces")
    if faces:
        dice, ones, sixes = sum(faces), faces.count(1), faces.count(6)
    else:
        dice, ones, sixes = answer["total"], answer["ones"], answer["sixes"]
    success = dice + bonus > dl
    return {
        "faces": faces,
        "dice": dice,
        "stat": stat,
        "bonus": bonus,
        "total": dice + bonus,
        "dl": dl,
        "success": success,
        "complications": ones if success or options["ones_always_count"] else 0,
        "benefits": 0 if success else sixes,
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
    needed = loaded_dl(reaver, asked, ignore_load)
    roll = roll_against(table, options, reaver, lookup.one_of(stat, STATS, "Stat"), needed, "test")
    table.tell(
        {
            "kind": "test",
            "who": who,
            "name": reaver["name"],
            "roll": roll,
            "stat_name": stat_name(book, roll["stat"]),
            "tool": tool["name"] if tool else None,
            "encumbered": needed != asked,
        }
    )
    if tool and roll["complications"]:
        wear(table, reaver, tool, roll["complications"] > 1)


def stat_name(book: Book, stat: Stat) -> str:
    return book["stat_names"].get(stat, stat)
