"""A character's blow, whether from a weapon or from an ability."""

from rules.adventurous.bonuses import sources, total
from rules.adventurous.campaign import character, entry_at, foe
from rules.adventurous.conditions import end_boons, inflict, mark, remind
from rules.adventurous.gear import hands_full, hold, is_weapon
from rules.adventurous.harm import after_losses, damage_dealt, hit
from rules.adventurous.rounds import begin_action, end_action
from rules.adventurous.testing import NO_TWEAKS, make_test
from rules.adventurous.zones import CLOSE, ZONES, reach
from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.bonuses import Amounts, Sources
    from rules.adventurous.shapes import (
        Attribute,
        Book,
        Carried,
        Character,
        Effect,
        Foe,
        Result,
        State,
        Tweaks,
        Zone,
    )
    from rules.dice.table import Table

UNARMED: Carried = {"name": "Bare hands", "kind": "melee", "damage": [1, 2], "held": True}
NO_DAMAGE = [0, 0]
PLAIN: Effect = {}
CERTAIN: Result = {"outcome": "strong", "sixes": 0}
DAMAGE_BONUS: dict[str, Amounts] = {
    "melee attack": "melee_damage",
    "ranged attack": "ranged_damage",
    "magic attack": "magic_damage",
}


def attack(
    state: State,
    book: Book,
    table: Table,
    who: str,
    target: str = "",
    item: int = -1,
    tweaks: Tweaks = NO_TWEAKS,
) -> None:
    """Attack with the weapon at this place among the items or, with none, bare-handed.

    With no target the damage is only told, for a player to call out to the GM.
    """
    pc = character(state, who)
    weapon = UNARMED if item < 0 else entry_at(pc["items"], item)
    if not is_weapon(weapon):
        raise RuleError(f"{weapon['name']} is not a weapon.")
    begin_action(state, table, pc)
    victims = (foe(state, target),) if target else ()
    strike(state, book, table, pc, victims, weapon["name"], PLAIN, weapon, tweaks)
    end_action(state, table, pc)


def attack_test(effect: Effect, weapon: Carried | None) -> tuple[Attribute | None, str]:
    """The attribute that a blow tests, if any, and its occasion."""
    if weapon is None:
        attribute = effect.get("test")
        return attribute, "magic attack" if attribute == "WILL" else "ability"
    if weapon.get("kind") == "ranged":
        return effect.get("test", "DEX"), "ranged attack"
    return effect.get("test", "STR"), "melee attack"


def attack_range(effect: Effect, weapon: Carried | None) -> Sequence[Zone]:
    if "range" in effect:
        return effect["range"]
    if weapon is None:
        return ZONES
    return weapon.get("range") or (ZONES if weapon.get("kind") == "ranged" else CLOSE)


def strike(
    state: State,
    book: Book,
    table: Table,
    pc: Character,
    victims: Sequence[Foe],
    label: str,
    effect: Effect,
    weapon: Carried | None,
    tweaks: Tweaks,
) -> Result:
    """One test, whose result falls on every victim."""
    zones, stepping = attack_range(effect, weapon), False
    for victim in victims:
        if not victim["hp"]:
            raise RuleError(f"{victim['name']} is already dead.")
        stepping = reach(state, table, pc, victim, zones, stepping)
    attribute, occasion = attack_test(effect, weapon)
    if weapon:
        _ready(table, pc, weapon)
    ignore = tweaks.get("ignore", ())
    given = sources(pc, ignore)
    result = CERTAIN
    if attribute:
        result = make_test(state, book, table, pc, attribute, occasion, label, tweaks, given)
    landed = result["outcome"] != "failure"
    if landed:
        massive = weapon is not None and _is_massive(state, table, pc, weapon, tweaks, given)
        extra = total(given, DAMAGE_BONUS[occasion]) if occasion in DAMAGE_BONUS else 0
        _land(table, victims, effect, weapon, result, given, massive, extra, "armour" in ignore)
        if victims:
            after_losses(state, table, victims)
    if pc["boons"]:
        spent = ("attack", "hit") if landed and weapon else ("attack",)
        ended = [boon for boon in pc["boons"] if boon.get("until") in spent]
        end_boons(table, pc, [boon for boon in ended if boon["name"] not in ignore])
    return result


def _ready(table: Table, pc: Character, weapon: Carried) -> None:
    hold(pc, weapon)
    if weapon.get("kind") == "ranged":
        mark(pc, "has shot")
    if hands_full(pc):
        remind(table, "hands full", pc)


def _is_massive(
    state: State, table: Table, pc: Character, weapon: Carried, tweaks: Tweaks, given: Sources
) -> bool:
    hidden = False
    for _, bonus in given:
        hidden = hidden or bonus.get("sneak", False)
    if not (hidden or tweaks.get("sneak")):
        return False
    if weapon.get("two_handed"):
        remind(table, "sneak needs one hand", pc)
        return False
    if not hidden and state["fight"] and state["fight"]["round"]:
        remind(table, "sneak in a fight", pc)
    return True


def _land(
    table: Table,
    victims: Sequence[Foe],
    effect: Effect,
    weapon: Carried | None,
    result: Result,
    given: Sources,
    massive: bool,
    extra: int,
    no_armour: bool,
) -> None:
    grade = 1 if result["outcome"] == "strong" else 0
    base = effect.get("damage", NO_DAMAGE)[grade]
    if weapon:
        base, extra = weapon.get("damage", NO_DAMAGE)[grade], extra + base
    sixes = result["sixes"] > 1
    hurts = base or (weapon and extra)
    extra += effect.get("sixes", 0) if sixes else 0
    pierce = no_armour or effect.get("pierce") or (weapon and weapon.get("pierce"))
    afflictions = [bonus["inflicts"] for _, bonus in given if "inflicts" in bonus] if weapon else []
    if "inflicts" in effect:
        needs = effect.get("inflicts_on", "weak")
        if needs == "weak" or (sixes if needs == "sixes" else grade):
            afflictions.append(effect["inflicts"])
    for victim in victims:
        if hurts:
            hit(table, victim, grade, base, 0 if pierce else victim["ap"], massive, extra)
        for affliction in afflictions:
            inflict(table, victim, affliction)
    if not victims:
        table.tell(
            {
                "kind": "deals",
                "strong": grade == 1,
                "base": base,
                "massive": massive,
                "extra": extra,
                "dealt": damage_dealt(base, 0, massive, extra) if hurts else 0,
                "pierce": bool(pierce),
                "conditions": afflictions,
            }
        )
