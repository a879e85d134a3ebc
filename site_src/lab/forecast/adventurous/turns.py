"""What characters and monsters choose to do. The rules resolve every choice."""

from operator import itemgetter
from typing import TYPE_CHECKING

from rules.adventurous.conditions import is_up
from rules.adventurous.defence import defend, has_shield, monster_attack, take_cover
from rules.adventurous.recovery import first_aid, supplier
from rules.adventurous.rounds import next_turn
from rules.adventurous.zones import ZONES, move, steps_left
from rules.common.turns import active
from site_src.lab.forecast.adventurous.ploys import Ploy, Repertoire
from site_src.lab.forecast.trial import SilentTable

if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Character, Fight, Foe, State

BADLY_HURT = 3
_HP = itemgetter("hp")


class Turns:
    """One fight. `up` and `left` are the characters and the foes who are still in it."""

    def __init__(self, state: State, fight: Fight, book: Book, table: SilentTable) -> None:
        self.state, self.fight, self.book, self.table = state, fight, book, table
        self.party = list(state["characters"].values())
        self.up: list[Character] = []
        self.left: list[Foe] = []
        self.count_heads()

    def count_heads(self) -> None:
        self.up = [pc for pc in self.party if is_up(pc)]
        self.left = [foe for foe in self.state["foes"].values() if is_up(foe)]

    def monster(self, foe: Foe) -> None:
        state, book, table, fight = self.state, self.book, self.table, self.fight
        if "incoming" not in fight:
            monster_attack(state, book, table, foe["id"])
            if "incoming" not in fight:
                return
        foe = state["foes"][fight["incoming"]["foe"]]
        attacks = foe["monster"]["attacks"]
        attack = attacks[min(fight["incoming"]["attack"], len(attacks) - 1)]
        if (
            foe["zone"] != "close"
            and attack.get("kind", "melee") == "melee"
            and not (foe["zone"] == "near" and self._can_step(foe))
        ):
            self._close_in(foe, foe)
            return
        up = self.up
        if "targets" in attack:
            others = [pc["id"] for pc in up]
            count = min(attack["targets"], len(others))
            targets = [others.pop(int(table.random() * len(others))) for _ in range(count)]
        else:
            targets = [up[int(table.random() * len(up))]["id"]]
        defend(state, book, table, targets)

    def character(self, pc: Character, can: Repertoire) -> None:
        """Take the turn, or a quick action that leaves the rest of it to come."""
        if (can.cures or len(self.up) < len(self.party)) and self._tend(pc, can):
            return
        if not self.left:
            next_turn(self.state, self.book, self.table)
            return
        for ploy in can.quick_boons:
            self._bolster(pc, ploy)
        if can.quick_blows and self._strike(pc, can.quick_blows):
            self.count_heads()
            if not self.left or active(self.fight) != pc["id"]:
                return
        if can.slow_boons and self._vanish(pc, can):
            return
        if self._strike(pc, can.blows):
            return
        if steps_left(self.state, pc):
            self._close_in(pc, min(self.left, key=lambda foe: ZONES.index(foe["zone"])))
        elif has_shield(pc):
            take_cover(self.state, self.book, self.table, pc["id"])
        else:
            next_turn(self.state, self.book, self.table)

    def _tend(self, pc: Character, can: Repertoire) -> bool:
        """Save the dying, then heal the badly hurt. True if that took the turn."""
        hurt = [
            each
            for each in self.party
            if each["hp"] <= BADLY_HURT and each["hp"] < each["max_hp"] and not each["dead"]
        ]
        if not hurt:
            return False
        dying = [each for each in hurt if "bleeding" in each["conditions"]]
        awake = [each for each in hurt if "unconscious" not in each["conditions"]]
        patients = dying or (sorted(awake, key=_HP) if self.left else [])
        for ploy in can.cures:
            if ploy.target == "self":
                wanted = self.left and pc in hurt and (ploy.quick or not dying)
                chosen = [pc] if wanted else []
            elif patients and ploy.targets > 1:
                others = [each for each in self.up if each not in patients]
                chosen = (patients + sorted(others, key=_HP))[: ploy.targets]
            else:
                chosen = patients[:1]
            if chosen and ploy.is_ready(self.state, pc):
                ploy.use(self.state, self.table, pc, [each["id"] for each in chosen])
                if not ploy.quick:
                    return True
                dying = [each for each in dying if "bleeding" in each["conditions"]]
                patients = [each for each in patients if each in dying or each["hp"] <= BADLY_HURT]
        for patient in dying:
            if supplier(pc, patient):
                first_aid(self.state, self.book, self.table, pc["id"], patient["id"])
                return True
        return False

    def _bolster(self, pc: Character, ploy: Ploy) -> bool:
        """Give a boon to the weakest who lack it, once the foes are near enough to matter."""
        if not ploy.is_ready(self.state, pc):
            return False
        friends = [pc] if ploy.target == "self" else sorted(self.up, key=_HP)
        chosen = [
            each["id"]
            for each in friends
            if ploy.name not in [boon["name"] for boon in each["boons"]]
        ]
        if not chosen or all(foe["zone"] in ZONES[2:] for foe in self.left):
            return False
        ploy.use(self.state, self.table, pc, chosen[: ploy.targets])
        return True

    def _vanish(self, pc: Character, can: Repertoire) -> bool:
        """A boon is worth a whole turn when it sets up a sneak attack on a foe that needs one."""
        for ploy in can.slow_boons:
            if ploy.effect["bonus"].get("sneak") and ploy.is_ready(self.state, pc):
                weakest = min(self.left, key=_HP)
                best = max(blow.worth(weakest) for blow in can.blows)
                if weakest["hp"] > 3 * best and self._bolster(pc, ploy):
                    return True
        return False

    def _strike(self, pc: Character, blows: list[Ploy]) -> bool:
        """The blow worth most, on the weakest foes that it reaches. False if none reaches."""
        state, left = self.state, self.left
        left.sort(key=_HP)
        can_step = None
        best, most, chosen = None, 0.0, left
        for ploy in blows:
            for first in left:
                if first["zone"] in ploy.zones:
                    break
                if first["zone"] in ploy.nearly:
                    can_step = self._can_step(pc) if can_step is None else can_step
                    if can_step:
                        break
            else:
                continue
            worth = ploy.worth(first)
            if (worth <= most and ploy.targets == 1) or not (ploy.free or ploy.is_ready(state, pc)):
                continue
            victims = [first]
            if ploy.targets > 1:
                for foe in left:
                    if foe is not first and foe["zone"] in ploy.zones:
                        worth += ploy.worth(foe)
                        victims.append(foe)
                        if len(victims) == ploy.targets:
                            break
            if worth > most:
                best, most, chosen = ploy, worth, victims
        if best:
            best.use(state, self.table, pc, [foe["id"] for foe in chosen])
        return best is not None

    def _can_step(self, mover: Character | Foe) -> bool:
        """Whether they can cross a zone and still act."""
        return steps_left(self.state, mover) > 1

    def _close_in(self, mover: Character | Foe, foe: Foe) -> None:
        """Spend the turn on moving."""
        if steps := steps_left(self.state, mover):
            zone = ZONES[max(0, ZONES.index(foe["zone"]) - steps)]
            move(self.state, self.book, self.table, mover["id"], foe["id"], zone)
        next_turn(self.state, self.book, self.table)
