"""One roll is the whole exchange: over the DL the foe is hurt, and under it the reaver."""

from rules.common.checks import RuleError
from rules.reavers import lookup, order
from rules.reavers.foes import foe_dl, wound
from rules.reavers.gambling import (
    STANDARD_DL,
    roll_against,
    situation_dl,
    strain,
    typed_dl,
)
from rules.reavers.gear import party_light, weapon_in_hand, wear
from rules.reavers.harm import guard, hurt, set_state
from rules.reavers.money import MAX_COINS, spend, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Fight, Foe, Item, Options, Roll, Stat, State


def arms(reaver: Character) -> tuple[Item | None, str, bool]:
    """The weapon in hand, its kind ("" for bare hands), and whether it is a proper one."""
    weapon = weapon_in_hand(reaver)
    if weapon:
        return weapon, weapon.get("kind", ""), not weapon.get("improvised")
    if reaver["paper"]:
        return None, reaver.get("pace", "sword"), reaver.get("pace") != "spell"
    return None, "", False


def attack_stat(kind: str) -> Stat:
    return "DEX" if kind in ("dagger", "bow") else "STR"


def is_ranged(kind: str) -> bool:
    return kind in ("bow", "spell")


def defence_stat(foe: Foe) -> Stat:
    return foe["monster"].get("defence", "DEX")


def exchange_dl(
    state: State, options: Options, foe: Foe, advantage: bool, disadvantage: bool, tools: str
) -> int:
    """The DL to beat, before encumbrance."""
    dl = foe_dl(state, foe)
    if options["advantage_in_fights"]:
        dl += situation_dl(options, advantage, disadvantage, tools) - STANDARD_DL
    return dl


def attack(
    state: State,
    book: Book,
    table: Table,
    who: str,
    target: str,
    stat: str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    proper: bool | None = None,
    dl: int | str | None = None,
    ignore_load: bool = False,
) -> None:
    """Attack with the weapon in hand. Each optional argument overrides the tool for this roll."""
    fight, reaver, foe = opponents(state, who, target)
    options, engaged = book["options"], fight["engaged"]
    weapon, kind, is_proper = arms(reaver)
    if proper is None:
        proper = is_proper
    if dl is None:
        tools = "proper" if proper else "improvised"
        asked = exchange_dl(state, options, foe, advantage, disadvantage, tools)
    else:
        asked = typed_dl(dl)
    used = stat or attack_stat(kind)
    event = roll_against(table, book, reaver, used, asked, "attack", ignore_load)
    margin = margin_of(event["roll"])
    monster = foe["monster"]
    ranged = is_ranged(kind)
    if not ranged:
        engaged[who] = target
    resisted = proper and kind in monster.get("resists", ())
    doubled = proper and not resisted
    answered = margin < 0 and can_strike(fight, reaver, foe)
    event["target"] = foe["name"]
    event["weapon"] = weapon["name"] if weapon else None
    event["shot_in_melee"] = ranged and who in engaged
    event["resisted"], event["answered"] = resisted, answered
    table.tell(event)
    strain(table, reaver, weapon, event["roll"])
    if reaver.get("pace") == "spell" and not reaver["paper"]:
        # They have gone back to their weapon.
        del reaver["pace"]
    if margin > 0:
        if weapon and not ranged and monster.get("rusts"):
            table.tell({"kind": "rust", "name": foe["name"], "item": weapon["name"]})
            wear(table, reaver, weapon)
        strike(state, fight, table, reaver, foe, margin, doubled)
        if (
            "spines" in monster
            and not ranged
            and not guard(table, options, reaver, monster["spines"])
        ):
            hurt(state, table, reaver, monster["spines"], "spines")
    elif answered:
        strike_back(state, options, table, reaver, foe, -margin)
    order.pass_turn(state, fight, table, who)


def defend(
    state: State,
    book: Book,
    table: Table,
    who: str,
    attacker: str,
    stat: str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    dl: int | str | None = None,
    ignore_load: bool = False,
) -> None:
    """A roll that can only hurt the reaver, against a foe that nobody engages."""
    fight, reaver, foe = opponents(state, who, attacker)
    options = book["options"]
    usual = exchange_dl(state, options, foe, advantage, disadvantage, "none")
    asked = usual if dl is None else typed_dl(dl)
    used = stat or defence_stat(foe)
    event = roll_against(table, book, reaver, used, asked, "defence", ignore_load)
    event["target"] = foe["name"]
    table.tell(event)
    if not (reaver["knocked_out"] or foe["monster"].get("ranged")):
        fight["engaged"].setdefault(who, attacker)
    margin = margin_of(event["roll"])
    if margin < 0:
        strike_back(state, options, table, reaver, foe, -margin)
    order.pass_turn(state, fight, table, attacker)


def margin_of(roll: Roll) -> int:
    return roll["total"] - roll["dl"]


def opponents(state: State, who: str, other: str) -> tuple[Fight, Character, Foe]:
    fight, reaver, foe = lookup.fight(state), lookup.character(state, who), lookup.foe(state, other)
    if reaver["dead"] or reaver["away"]:
        raise RuleError(f"{reaver['name']} is not in this fight.")
    if not order.standing(foe):
        raise RuleError(f"{foe['name']} is out of the fight.")
    return fight, reaver, foe


def can_strike(fight: Fight, reaver: Character, foe: Foe) -> bool:
    """Whether a miss hurts: the foe is in melee with them, or can shoot."""
    return fight["engaged"].get(reaver["id"]) == foe["id"] or foe["monster"].get("ranged", False)


def strike(
    state: State,
    fight: Fight,
    table: Table,
    reaver: Character,
    foe: Foe,
    margin: int,
    doubled: bool,
) -> None:
    hide = foe["monster"].get("hide", 0)
    damage = max(1, (margin * 2 if doubled else margin) - hide)
    table.tell(
        {"kind": "damage", "margin": margin, "doubled": doubled, "extra": -hide, "damage": damage}
    )
    wound(state, fight, table, foe, damage, reaver)


def strike_back(
    state: State, options: Options, table: Table, reaver: Character, foe: Foe, margin: int
) -> None:
    monster = foe["monster"]
    doubled = options["armed_foes_double"] and monster.get("armed", False)
    extra = monster.get("savage", 0)
    damage = (margin * 2 if doubled else margin) + extra
    table.tell(
        {"kind": "damage", "margin": -margin, "doubled": doubled, "extra": extra, "damage": damage}
    )
    if monster.get("pierces"):
        table.tell({"kind": "pierced", "name": foe["name"]})
    elif guard(table, options, reaver, damage):
        return
    hurt(state, table, reaver, damage)
    if monster.get("drains"):
        order.mend(table, foe, damage, "drains")
    if "maims" in monster and damage >= monster["maims"] and not reaver["wounded"]:
        set_state(state, table, reaver, "wounded", True)
    if monster.get("starves") and not reaver["starving"]:
        set_state(state, table, reaver, "starving", True)
    if monster.get("snuffs") and (light := party_light(state)):
        wear(table, light[0], light[1], True)
    if "steals" in monster:
        loot = foe.get("loot", 0)
        taken = min(monster["steals"], worth(reaver["purse"]), MAX_COINS - loot)
        if taken:
            spend(reaver, taken)
            foe["loot"] = loot + taken
            table.tell({"kind": "theft", "name": foe["name"], "amount": taken})
