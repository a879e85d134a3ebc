"""First aid, camping and proper rest."""

from rules.adventurous.abilities import refresh
from rules.adventurous.bonuses import sources, total
from rules.adventurous.campaign import character
from rules.adventurous.conditions import remind, unmark
from rules.adventurous.harm import bleed
from rules.adventurous.rounds import begin_action, end_action, next_turn, skip_fallen
from rules.adventurous.testing import NO_TWEAKS, make_test
from rules.common.checks import RuleError
from rules.common.records import present
from rules.common.turns import active

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Character, State, Tweaks
    from rules.dice.table import Table


def first_aid(
    state: State, book: Book, table: Table, who: str, target: str, tweaks: Tweaks = NO_TWEAKS
) -> None:
    helper, patient = character(state, who), _bleeding(state, target)
    payer = supplier(helper, patient)
    if payer is None:
        raise RuleError(
            f"First aid takes a Supply, and neither {helper['name']} nor {patient['name']} has one."
        )
    begin_action(state, table, helper)
    result = make_test(state, book, table, helper, "KNO", "first aid", patient["name"], tweaks)
    if result["outcome"] != "failure":
        payer["supplies"] = max(0, payer["supplies"] - 1)
        unmark(patient, "bleeding")
        table.tell(
            {"kind": "stable", "name": patient["name"], "hp": patient["hp"], "payer": payer["name"]}
        )
    end_action(state, table, helper)


def supplier(helper: Character, patient: Character) -> Character | None:
    """Whose Supply first aid would use. A paper sheet is trusted to have one."""
    for pc in (helper, patient):
        if pc["supplies"] or pc["paper"]:
            return pc
    return None


def roll_bleeding(state: State, book: Book, table: Table, who: str) -> None:
    pc, fight = _bleeding(state, who), state["fight"]
    if fight and active(fight) == who and fight.get("hindered") == "bleeding":
        next_turn(state, book, table)
    else:
        bleed(table, pc)
        skip_fallen(state, table)


def has_tent(party: list[Character]) -> bool:
    return any(item.get("kind") == "tent" for pc in party for item in pc["items"])


def camp(state: State, book: Book, table: Table, forage: bool = False) -> None:
    party = _resting(state)
    if not has_tent(party) and table.choose(["sheltered", "exposed"], "no tent") == "exposed":
        table.tell({"kind": "no rest"})
        return
    table.tell({"kind": "camp", "forage": forage})
    extra = max(total(sources(pc), "camping") for pc in party)
    for pc in party:
        if "bleeding" in pc["conditions"]:
            remind(table, "still bleeding", pc)
            continue
        unmark(pc, "unconscious")
        if not (forage or pc["supplies"] or pc["paper"]):
            remind(table, "hungry", pc)
            continue
        if not forage:
            pc["supplies"] = max(0, pc["supplies"] - 1)
        _sleep(pc)
        if pc["hp"] == pc["max_hp"]:
            continue
        face = table.roll(1, "camping", pc["id"])["total"]
        pc["hp"] = min(pc["hp"] + face + extra, pc["max_hp"])
        table.tell(
            {"kind": "camped", "name": pc["name"], "face": face, "extra": extra, "hp": pc["hp"]}
        )


def proper_rest(state: State, book: Book, table: Table) -> None:
    party = _resting(state)
    table.tell({"kind": "rested"})
    for pc in party:
        if "bleeding" in pc["conditions"]:
            remind(table, "still bleeding", pc)
        else:
            pc["hp"], pc["conditions"] = pc["max_hp"], []
            _sleep(pc)


def _bleeding(state: State, who: str) -> Character:
    pc = character(state, who)
    if "bleeding" not in pc["conditions"]:
        raise RuleError(f"{pc['name']} is not bleeding out.")
    return pc


def _resting(state: State) -> list[Character]:
    party = present(state["characters"])
    if state["fight"]:
        raise RuleError("End the fight before resting.")
    if not party:
        raise RuleError("There is nobody in the party to rest.")
    return party


def _sleep(pc: Character) -> None:
    pc["boons"], pc["ongoing"] = [], 0
    unmark(pc, "stuck", "slowed", "cover", "has been stuck")
    refresh(pc, True)
