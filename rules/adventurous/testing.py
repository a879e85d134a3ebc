"""The attribute test, with the XP and Momentum that it earns."""

from rules.adventurous.bonuses import sources
from rules.adventurous.campaign import character
from rules.adventurous.characters import xp_needed
from rules.adventurous.pools import ATTRIBUTES, OUTCOMES, pool_size
from rules.common.checks import MAX_AMOUNT, RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.adventurous.bonuses import Sources
    from rules.adventurous.shapes import Attribute, Book, Character, Result, State, Tweaks
    from rules.dice.shapes import Answer
    from rules.dice.table import Table

NO_TWEAKS: Tweaks = {}
REROLL = ["reroll"]


def pool_for(
    book: Book,
    pc: Character,
    attribute: Attribute,
    occasion: str = "test",
    tweaks: Tweaks = NO_TWEAKS,
    given: Sources | None = None,
) -> tuple[int, list[str], list[str]]:
    """The dice to roll, and the names of what gives advantage and disadvantage."""
    ignore = tweaks.get("ignore", ())
    up: list[str] = []
    down: list[str] = []
    for name, bonus in sources(pc, ignore) if given is None else given:
        if "advantage" in bonus and (
            occasion in bonus["advantage"] or attribute in bonus["advantage"]
        ):
            up.append(name)
    conditions = pc["conditions"]
    if conditions:
        if occasion == "ranged defence" and "cover" in conditions and "Cover" not in ignore:
            up.append("Cover")
        if "wounded" in conditions and "Wounded" not in ignore:
            down.append("Wounded")
    if tweaks:
        up += ["advantage"] * tweaks.get("advantage", 0)
        down += ["disadvantage"] * tweaks.get("disadvantage", 0)
    size = pc["attributes"][attribute]
    if up or down:
        size = pool_size(size, len(up), len(down), book["options"]["advantage_stacks"])
    return size, up, down


def make_test(
    state: State,
    book: Book,
    table: Table,
    pc: Character,
    attribute: Attribute,
    occasion: str,
    label: str = "",
    tweaks: Tweaks = NO_TWEAKS,
    given: Sources | None = None,
) -> Result:
    """Roll, offer Momentum's reroll, then award whatever the final dice earn."""
    size, up, down = pool_for(book, pc, attribute, occasion, tweaks, given)
    event: dict[str, Any] = {
        "kind": "test",
        "name": pc["name"],
        "attribute": attribute,
        "occasion": occasion,
        "label": label,
        "up": up,
        "down": down,
        "spends": "momentum",
    }
    # A policy reads the result so far from the same record when it weighs the reroll.
    result = _read(table.test(size, occasion, pc["id"], event, pc["paper"]), event)
    party = state["party"]
    initiative = occasion == "initiative"
    if (
        party["momentum"]
        and book["options"]["momentum"]
        and (result["outcome"] == "failure" if initiative else _could_gain(event, size, pc))
        and table.offer(REROLL, "momentum", pc["id"], event)
    ):
        party["momentum"] = False
        result = _reroll(table, pc, size, event)
    if not initiative:
        sixes = result["sixes"] > 1 and book["options"]["momentum"]
        if sixes:
            party["momentum"] = event["momentum"] = True
        if sixes or result["outcome"] == "failure":
            event["xp"] = 1
            pc["xp"] = min(pc["xp"] + 1, MAX_AMOUNT)
            if pc["xp"] == xp_needed(book, pc) and not pc["paper"]:
                event["level"] = pc["level"] + 1
    table.tell(event)
    return result


def roll_test(
    state: State,
    book: Book,
    table: Table,
    who: str,
    attribute: Attribute,
    occasion: str = "test",
    tweaks: Tweaks = NO_TWEAKS,
) -> None:
    """A test from the sheet, which may be for an initiative or a defence in the GM's fight."""
    if attribute not in ATTRIBUTES:
        raise RuleError(f"There is no attribute called {attribute}.")
    pc = character(state, who)
    if occasion == "initiative" and "slowed" in pc["conditions"]:
        pc["conditions"].remove("slowed")
        table.tell({"kind": "acts last", "name": pc["name"]})
    else:
        make_test(state, book, table, pc, attribute, occasion, "", tweaks)


def set_momentum(state: State, book: Book, table: Table, on: bool) -> None:
    state["party"]["momentum"] = on
    table.tell({"kind": "momentum", "on": on})


def _could_gain(test: dict[str, Any], size: int, pc: Character) -> bool:
    """Whether one new die could better the outcome, or make a second six."""
    sixes: int = test["sixes"]
    if test["outcome"] == "strong":
        # A result that is called out does not say whether it holds one six.
        return sixes == 1 if "faces" in test else sixes < 2
    return test["outcome"] == "failure" or size > 1 or pc["paper"]


def _read(answer: Answer, event: dict[str, Any]) -> Result:
    if "faces" in answer:
        faces = event["faces"] = answer["faces"]
        sixes = faces.count(6)
        successes = sixes + faces.count(5)
        outcome = OUTCOMES[2 if successes > 1 else successes]
    else:
        sixes = answer.get("sixes", 0)
        outcome = "strong" if sixes > 1 else answer["outcome"]
    event["outcome"], event["sixes"] = outcome, sixes
    return {"outcome": outcome, "sixes": sixes}


def _reroll(table: Table, pc: Character, size: int, event: dict[str, Any]) -> Result:
    if "faces" not in event:
        event["rerolled"] = {}
        return _read(table.test(size, "reroll", pc["id"], event, True), event)
    # The lowest die is never a worse choice than another.
    faces = list(event["faces"])
    place = faces.index(min(faces))
    event["rerolled"] = {"place": place, "was": faces[place]}
    faces[place] = table.roll(1, "reroll", pc["id"])["total"]
    return _read({"faces": faces}, event)
