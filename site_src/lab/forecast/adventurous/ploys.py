"""What a character can do in a fight, sorted by purpose, and what each blow is likely to be worth."""

from itertools import pairwise
from typing import TYPE_CHECKING

from rules.adventurous.abilities import is_ready, use_ability, use_item, weapon_for
from rules.adventurous.attacks import (
    DAMAGE_BONUS,
    NO_DAMAGE,
    PLAIN,
    UNARMED,
    attack,
    attack_range,
    attack_test,
)
from rules.adventurous.bonuses import sources, total
from rules.adventurous.gear import is_weapon
from rules.adventurous.harm import damage_dealt
from rules.adventurous.pools import odds
from rules.adventurous.testing import pool_for
from rules.adventurous.zones import ZONES

if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Carried, Character, Effect, Foe, State
    from rules.dice.table import Table

_AFFLICTION_WORTH = {"ongoing": 1.5, "stuck": 0.5, "slowed": 0.5}
_KILL_WORTH = 2


class Ploy:
    """A weapon, an ability (at place `ability`) or an item that is used up."""

    def __init__(
        self,
        book: Book,
        pc: Character,
        name: str,
        effect: Effect,
        weapon: Carried | None = None,
        ability: int | None = None,
    ) -> None:
        self.book, self.pc, self.name, self.effect, self.ability = book, pc, name, effect, ability
        self.plain = weapon is not None
        self.free = self.plain or (ability is not None and not {"uses", "momentum"} & effect.keys())
        self.weapon = weapon or weapon_for(pc, effect)
        self.target = effect.get("target", "foe" if self.plain else "self")
        self.targets = effect.get("targets", 1)
        self.quick = effect.get("quick", False)
        self.zones = attack_range(effect, self.weapon)
        self.nearly = {far for near, far in pairwise(ZONES) if near in self.zones}
        """The zones from which one step brings a foe into range."""
        self.worths: dict[tuple[int, int], float] = {}

    def is_ready(self, state: State, pc: Character) -> bool:
        if self.ability is not None:
            return is_ready(state, self.book, pc["abilities"][self.ability])
        return self.plain or self._place(pc) >= 0

    def use(self, state: State, table: Table, pc: Character, targets: list[str]) -> None:
        if self.ability is not None:
            use_ability(state, self.book, table, pc["id"], self.ability, targets)
        elif self.plain:
            attack(state, self.book, table, pc["id"], targets[0], self._place(pc))
        else:
            use_item(state, self.book, table, pc["id"], self._place(pc), targets)

    def worth(self, foe: Foe) -> float:
        """A player's rough guess at what it would do to this foe. It only ranks the choices."""
        key = foe["hp"], foe["ap"]
        worth = self.worths.get(key)
        if worth is None:
            worth = self.worths[key] = self._guess(*key)
        return worth

    def _guess(self, hp: int, ap: int) -> float:
        effect, weapon = self.effect, self.weapon or UNARMED
        attribute, occasion = attack_test(effect, self.weapon)
        chances = (
            odds(pool_for(self.book, self.pc, attribute, occasion)[0])[1:] if attribute else (0, 1)
        )
        extra = total(sources(self.pc), DAMAGE_BONUS[occasion]) if occasion in DAMAGE_BONUS else 0
        armour = 0 if effect.get("pierce") or weapon.get("pierce") else ap
        worth = 0.0
        for grade, chance in enumerate(chances):
            base = effect.get("damage", NO_DAMAGE)[grade]
            base += weapon.get("damage", NO_DAMAGE)[grade] if self.weapon else 0
            dealt = damage_dealt(base, armour, extra=extra) if base else 0
            afflicts = _AFFLICTION_WORTH[effect["inflicts"]] if "inflicts" in effect else 0
            worth += chance * (hp + _KILL_WORTH if dealt >= hp else dealt + afflicts)
        return worth

    def _place(self, pc: Character) -> int:
        """Among the items, which shift as they are used up. Bare hands are nowhere."""
        damage = self.weapon and self.weapon.get("damage")
        for place, item in enumerate(pc["items"]):
            if item["name"] == self.name and (
                is_weapon(item) and item.get("damage") == damage if self.plain else "use" in item
            ):
                return place
        return -1


class Repertoire:
    """Weapons come first and items last, so that between equals nothing is spent."""

    def __init__(self, book: Book, pc: Character) -> None:
        weapons = [item for item in pc["items"] if is_weapon(item)]
        if not any("close" in attack_range(PLAIN, weapon) for weapon in weapons):
            weapons.append(UNARMED)
        ploys = [Ploy(book, pc, weapon["name"], PLAIN, weapon) for weapon in weapons]
        ploys += [
            Ploy(book, pc, known["name"], known, ability=place)
            for place, known in enumerate(pc["abilities"])
            if "target" in known
        ]
        items = {item["name"]: item["use"] for item in pc["items"] if "use" in item}
        ploys += [Ploy(book, pc, name, effect) for name, effect in items.items()]
        ploys = [ploy for ploy in ploys if ploy.weapon or "weapon" not in ploy.effect]
        hostile = [ploy for ploy in ploys if ploy.target == "foe"]
        friendly = [ploy for ploy in ploys if ploy.target != "foe"]
        boons = [ploy for ploy in friendly if _helps_in_a_fight(ploy.effect)]
        self.blows = [ploy for ploy in hostile if not ploy.quick]
        self.quick_blows = [ploy for ploy in hostile if ploy.quick]
        self.cures = [ploy for ploy in friendly if any(ploy.effect.get("heal", ()))]
        self.cures.sort(key=lambda ploy: not ploy.quick)
        self.quick_boons = [ploy for ploy in boons if ploy.quick]
        self.slow_boons = [ploy for ploy in boons if not ploy.quick]
        self.wants_momentum = any(ploy.effect.get("momentum") for ploy in hostile)


def _helps_in_a_fight(effect: Effect) -> bool:
    return bool(effect.get("bonus", {}).keys() - {"camping"})
