"""One fight of Adventurous from start to finish, and what it cannot take into account."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, cast

from rules.adventurous.conditions import is_up
from rules.adventurous.fights import add_foes, end_fight, remove_character
from rules.adventurous.recovery import roll_bleeding
from rules.adventurous.rounds import next_turn
from rules.common.checks import RuleError
from rules.common.records import in_order
from site_src.lab.forecast.adventurous.ploys import Repertoire
from site_src.lab.forecast.adventurous.turns import BADLY_HURT, Turns
from site_src.lab.forecast.trial import (
    MAX_ROUNDS,
    Ending,
    SilentTable,
    Trial,
    copier,
    interned,
    listed,
    working_copy,
)

if TYPE_CHECKING:
    from rules.adventurous import shapes
    from rules.adventurous.shapes import Book, Character, Monster, State
    from rules.dice.shapes import Event
    from site_src.lab.forecast.shapes import Record

_FIXED = {
    "monster",
    "attributes",
    "talents",
    "hirelings",
    "bonus",
    "use",
    "damage",
    "heal",
    "range",
}
_NUMBERS = {"weapon", "damage", "heal", "cures", "inflicts", "bonus"}
# After any of these, the count of who is still standing may be out of date.
_TURNING_POINTS = {"slain", "morale", "injury", "bleeding", "healed", "cured", "foes joined"}


class _Table(SilentTable):
    saving_momentum = False
    changed = False

    def tell(self, event: Event) -> None:
        if event["kind"] in _TURNING_POINTS:
            self.changed = True

    def offer(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str | None:
        if why != "momentum" or about is None or about["occasion"] == "initiative":
            return None
        if about["outcome"] == "failure":
            worth_it = not (self.saving_momentum and about["occasion"].endswith("attack"))
        else:
            worth_it = (
                about["outcome"] == "weak" and len(about["faces"]) > 1 and not self.saving_momentum
            )
        return options[0] if worth_it else None


class Fight(Trial):
    POLICY: ClassVar = [
        "Characters first save anyone who is bleeding out, by magic, potion or first aid. "
        f"Then they heal anyone at {BADLY_HURT} HP or less.",
        "Otherwise each uses the attack likely to do most, on the weakest foes in reach. "
        "Abilities and items are spent freely.",
        "Momentum rerolls a failed or weak test, unless an ability has a better use for it.",
        "Monsters roll their attacks, close in when they must, pick standing targets at random, "
        "and test morale.",
        f"The party never runs. A fight is called off after {MAX_ROUNDS} rounds.",
    ]
    DEATH_LIMITS = (0.06, 0.22, 0.5)
    EDGE: ClassVar = {"zone": "distant"}

    def __init__(
        self, state: Record, book: Record, groups: Sequence[Record] | None, random: Random
    ) -> None:
        start: State = working_copy(state, groups)
        self.book = cast("Book", book)
        self.table = _Table(random)
        paper = [pc for pc in in_order(start["characters"]) if pc["paper"]]
        for pc in paper:
            remove_character(start, self.book, self.table, pc["id"])
        party = in_order(start["characters"])
        if not any(map(is_up, party)):
            raise RuleError(
                "A forecast needs at least one character who has numbers and can fight."
            )
        if groups is not None:
            add_foes(start, self.book, self.table, interned(list(groups)))
        self.can = {pc["id"]: Repertoire(self.book, pc) for pc in party}
        self.table.saving_momentum = any(can.wants_momentum for can in self.can.values())
        monsters = [foe["monster"] for foe in start["foes"].values() if is_up(foe)]
        self.left_out = _left_out(paper, party, monsters)
        self.party = cast("list[Record]", party)
        self.fresh = copier(start, _FIXED)

    @staticmethod
    def usual_number(monster: Record) -> int:
        return int(monster.get("number", 1))

    def play(self) -> Ending:
        state, table = self.fresh(), self.table
        fight = cast("shapes.Fight", state["fight"])
        party = [state["characters"][pc["id"]] for pc in self.party]
        turns = Turns(state, fight, self.book, table)
        # The round under way is the first, unless it is already over.
        before = fight["round"] - (fight["turn"] < len(fight["order"]))
        down = {pc["id"] for pc in party if not pc["hp"]}
        while turns.up and turns.left and self._step(turns, down, before + MAX_ROUNDS):
            pass
        victory, rounds = not turns.left, fight["round"] - before
        # Wounds go on bleeding and poison goes on burning once the foes have gone.
        turns.left = []
        state["foes"] = {}
        last = fight["round"] + MAX_ROUNDS
        while turns.up and any(map(_in_peril, party)) and self._step(turns, down, last):
            pass
        if any(pc["ongoing"] for pc in party):
            end_fight(state, self.book, table)
        for pc in party:
            while "bleeding" in pc["conditions"]:
                roll_bleeding(state, self.book, table, pc["id"])
        dead = [pc["id"] for pc in party if pc["dead"]]
        down.update(dead)
        return Ending(victory, not turns.up, rounds, [pc["hp"] for pc in party], down, dead)

    def _step(self, turns: Turns, down: set[str], last_round: int) -> bool:
        """Play whatever comes next. False once the last round is over."""
        state, fight, table = turns.state, turns.fight, self.table
        order = fight["order"]
        if fight["turn"] >= len(order):
            if fight["round"] >= last_round:
                return False
            next_turn(state, self.book, table)
        elif (who := order[fight["turn"]]) in state["foes"] and is_up(state["foes"][who]):
            turns.monster(state["foes"][who])
        elif (
            who in self.can
            and is_up(pc := state["characters"][who])
            and fight["moves"] < 2
            and fight.get("hindered") != "bleeding"
        ):
            turns.character(pc, self.can[who])
        else:
            next_turn(state, self.book, table)
        if table.changed:
            table.changed = False
            turns.count_heads()
            if len(turns.up) < len(turns.party):
                down.update(pc["id"] for pc in turns.party if not pc["hp"])
        return True


def _in_peril(pc: Character) -> bool:
    return "bleeding" in pc["conditions"] or 0 < pc["hp"] <= pc["ongoing"]


def _left_out(paper: list[Character], party: list[Character], monsters: list[Monster]) -> list[str]:
    wordy = [
        known["name"] for pc in party for known in pc["abilities"] if not _NUMBERS & known.keys()
    ]
    wordy += [
        item["name"]
        for pc in party
        for item in pc["items"]
        if item.get("magic") and not {"bonus", "use", "damage"} & item.keys()
    ]
    attacks = [
        f"{attack['name']} ({monster['name']})"
        for monster in monsters
        for attack in monster["attacks"]
        if attack.get("text")
    ]
    return [
        *listed("On paper, so without numbers", [pc["name"] for pc in paper]),
        *listed("Hirelings", [name for pc in party for name in pc["hirelings"]]),
        *listed("Only text, so not used", wordy),
        *listed("Whatever the text adds to these attacks", attacks),
    ]
