"""A fight of Dungeon Reavers, played by policy."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, cast

from rules.common.checks import RuleError
from rules.common.records import in_order
from rules.common.turns import active
from rules.reavers import order
from rules.reavers.characters import remove_character
from rules.reavers.exchanges import arms, attack, defend, is_ranged
from rules.reavers.fights import add_foes, next_turn
from rules.reavers.gear import WEAPONS, draw_weapon, party_light, wear_odds
from rules.reavers.harm import set_state
from rules.reavers.inventory import use_item
from rules.reavers.sorcery import gift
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
    from rules.reavers import shapes
    from rules.reavers.shapes import Book, Character, Foe, Group, State
    from site_src.lab.forecast.shapes import Record

_FIXED = {"monster", "stats", "rolled", "background", "vocation", "affiliations", "training"}
_HP = itemgetter("hp")


class _Table(SilentTable):
    def offer(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str | None:
        if why != "guard" or about is None:
            return None
        items = about["items"]
        place = max(
            options, key=lambda each: (items[each].get("lasting", False), items[each]["ud"])
        )
        free = items[place].get("lasting") or not wear_odds(items[place]["ud"])
        return place if free or about["damage"] * 3 >= about["hp"] else None


class Fight(Trial):
    POLICY: ClassVar = [
        "Each reaver keeps to their foe, then takes on the weakest that nobody holds. "
        "Archers shoot the weakest, and change weapon when caught in melee.",
        "Shields and armour are rolled against any hit that would take a third of the HP left. "
        "A light is lit against what lurks in the dark, if anyone has one.",
        "A foe that nobody holds attacks a standing reaver at random. Foes test morale.",
        "A reaver at 0 HP is out, and counts as a fall: deaths are the GM's to decide.",
        f"The party never runs. A fight is called off after {MAX_ROUNDS} rounds.",
    ]
    DEATH_LIMITS = (0.3, 0.6, 0.85)
    EDGE: ClassVar = {"surprised": True}

    def __init__(
        self, state: Record, book: Record, groups: Sequence[Record] | None, random: Random
    ) -> None:
        start: State = working_copy(state, groups)
        self.book = cast("Book", book)
        self.table = _Table(random)
        self.groups: list[Group] = interned(list(groups or ()))
        everyone = in_order(start["characters"])
        paper = [each for each in everyone if each["paper"]]
        out = [each for each in everyone if not (each["paper"] or _is_up(each))]
        for reaver in paper + out:
            remove_character(start, self.book, self.table, reaver["id"])
        party = in_order(start["characters"])
        if not party:
            raise RuleError("A forecast needs at least one reaver who has numbers and can fight.")
        for reaver in party:
            draw_weapon(reaver)
        monsters = [group["monster"] for group in self.groups]
        monsters += [foe["monster"] for foe in start["foes"].values() if order.standing(foe)]
        if any("lurks" in monster for monster in monsters) and not party_light(start):
            self._light_up(start, party)
        self.left_out = [
            *listed("On paper, so without numbers", [each["name"] for each in paper]),
            *listed("Already out", [each["name"] for each in out]),
            *listed("Sorcery, which the GM prices", [each["name"] for each in party if gift(each)]),
            *dict.fromkeys(
                f"{each['name']}: {each['special']}" for each in monsters if each.get("special")
            ),
        ]
        self.party = cast("list[Record]", party)
        self.fresh = copier(start, _FIXED)

    @staticmethod
    def usual_number(monster: Record) -> int:
        return int(max(monster.get("most", 1), monster.get("fewest", 1)))

    def play(self) -> Ending:
        state, book, table = self.fresh(), self.book, self.table
        if self.groups:
            add_foes(state, book, table, self.groups)
        fight, characters, foes = (
            cast("shapes.Fight", state["fight"]),
            state["characters"],
            state["foes"],
        )
        party = [characters[each["id"]] for each in self.party]
        up, left = party.copy(), [foe for foe in foes.values() if order.standing(foe)]
        first = played = fight["round"]
        fallen: list[str] = []
        while up and left and fight["round"] < first + MAX_ROUNDS:
            played, who = fight["round"], active(fight)
            if who in foes:
                reaver = up[int(table.random() * len(up))]
                defend(state, book, table, reaver["id"], who)
            elif who in characters:
                reaver = characters[who]
                shoots = is_ranged(arms(reaver)[1])
                if shoots and who in fight["engaged"]:
                    # A slower weapon may cost them their place in the order.
                    self._change_weapon(state, reaver)
                    continue
                target = _target(state, fight["engaged"], who, shoots, left)
                attack(state, book, table, who, target["id"])
                if not order.standing(target):
                    left = [foe for foe in left if order.standing(foe)]
            else:
                next_turn(state, book, table)
                continue
            if not reaver["hp"]:
                up = [each for each in up if each is not reaver]
                fallen.append(reaver["id"])
                set_state(state, table, reaver, "knocked_out", True)
                order.settle(state, fight, table)
        return Ending(not left, not up, played - first + 1, [*map(_HP, party)], fallen, fallen)

    def _light_up(self, state: State, party: list[Character]) -> None:
        for reaver in party:
            for place, item in enumerate(reaver["items"]):
                if item.get("kind") == "light" and item["ud"]:
                    use_item(state, self.book, self.table, reaver["id"], place)
                    return

    def _change_weapon(self, state: State, reaver: Character) -> None:
        """To any that serves in melee, or else to bare hands."""
        weapons = [
            (not is_ranged(item["kind"]), item.get("in_use", False), item["ud"], place)
            for place, item in enumerate(reaver["items"])
            if item.get("kind") in WEAPONS and (item["ud"] or item.get("in_use"))
        ]
        melee, *_, place = max(weapons)
        use_item(state, self.book, self.table, reaver["id"], place, melee)


def _target(state: State, engaged: dict[str, str], who: str, shoots: bool, left: list[Foe]) -> Foe:
    if who in engaged:
        return state["foes"][engaged[who]]
    held = () if shoots else set(engaged.values())
    return min([foe for foe in left if foe["id"] not in held] or left, key=_HP)


def _is_up(reaver: Character) -> bool:
    return reaver["hp"] > 0 and not reaver["knocked_out"]
