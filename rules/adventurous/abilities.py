"""Using abilities and items, whose effects are data."""

from rules.adventurous.attacks import CERTAIN, UNARMED, strike
from rules.adventurous.bonuses import sources, total
from rules.adventurous.campaign import character, entry_at, foe
from rules.adventurous.conditions import cure, grant, remind, unmark
from rules.adventurous.harm import heal
from rules.adventurous.rounds import begin_action, end_action, skip_fallen
from rules.adventurous.testing import NO_TWEAKS, make_test
from rules.common.checks import MAX_AMOUNT, RuleError
from rules.common.turns import active

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.shapes import (
        Book,
        Carried,
        Character,
        Effect,
        Known,
        State,
        Tweaks,
    )
    from rules.dice.table import Table


def uses_left(book: Book, ability: Known) -> int | None:
    """None where there is no limit."""
    limit = ability.get("uses")
    if limit is None and ability.get("momentum") and not book["options"]["momentum"]:
        limit = 1
    return None if limit is None else max(0, limit - ability.get("used", 0))


def needs_momentum(book: Book, ability: Known) -> bool:
    return ability.get("momentum", False) and book["options"]["momentum"]


def is_ready(state: State, book: Book, ability: Known) -> bool:
    """Whether the rules allow it to be used now."""
    return (
        "target" in ability
        and uses_left(book, ability) != 0
        and (state["party"]["momentum"] or not needs_momentum(book, ability))
    )


def weapon_for(pc: Character, effect: Effect) -> Carried | None:
    """The weapon that an effect strikes with: the one in hand if it suits, or else the first."""
    kind = effect.get("weapon")
    if kind is None:
        return None
    found = UNARMED if kind == "melee" else None
    for item in pc["items"]:
        if item.get("kind") == kind and (item.get("held") or found is None or found is UNARMED):
            found = item
    return found


def use_ability(
    state: State,
    book: Book,
    table: Table,
    who: str,
    ability: int,
    targets: Sequence[str] = (),
    tweaks: Tweaks = NO_TWEAKS,
) -> None:
    pc = character(state, who)
    known = entry_at(pc["abilities"], ability)
    if "target" not in known:
        raise RuleError(f"{known['name']} is always on.")
    if needs_momentum(book, known):
        if not state["party"]["momentum"]:
            raise RuleError(f"{known['name']} needs Momentum, and the party has none.")
        state["party"]["momentum"] = False
        table.tell({"kind": "momentum", "on": False})
    left = uses_left(book, known)
    if left == 0:
        remind(table, "no uses left", pc)
    elif left:
        known["used"] = min(known.get("used", 0) + 1, MAX_AMOUNT)
    _resolve(state, book, table, pc, known["name"], known, targets, tweaks, True)


def use_item(
    state: State,
    book: Book,
    table: Table,
    who: str,
    item: int,
    targets: Sequence[str] = (),
    tweaks: Tweaks = NO_TWEAKS,
) -> None:
    pc = character(state, who)
    used = entry_at(pc["items"], item)
    if "use" not in used:
        raise RuleError(f"{used['name']} has no effect for the tool to resolve.")
    del pc["items"][item]
    _resolve(state, book, table, pc, used["name"], used["use"], targets, tweaks, False)


def refresh(pc: Character, rested: bool) -> None:
    """Bring back uses, after a fight or after a rest."""
    for ability in pc["abilities"]:
        if rested or ability.get("per") != "rest":
            ability.pop("used", None)


def _resolve(
    state: State,
    book: Book,
    table: Table,
    pc: Character,
    name: str,
    effect: Effect,
    targets: Sequence[str],
    tweaks: Tweaks,
    own_power: bool,
) -> None:
    target = effect.get("target", "self")
    chosen = [pc["id"]] if target == "self" else sorted(set(targets))
    if len(chosen) > effect.get("targets", 1):
        remind(table, "too many targets", pc)
    if not effect.get("quick"):
        begin_action(state, table, pc)
    weapon = weapon_for(pc, effect)
    if "weapon" in effect and weapon is None:
        raise RuleError(f"{name} needs a ranged weapon.")
    if "test" not in effect and not (weapon and target == "foe"):
        table.tell({"kind": "used", "name": pc["name"], "label": name})
    result = CERTAIN
    if target == "foe":
        victims = [foe(state, each) for each in chosen]
        result = strike(state, book, table, pc, victims, name, effect, weapon, tweaks)
        friends = [pc]
    else:
        friends = [character(state, each) for each in chosen]
        for friend in friends:
            if friend["dead"]:
                raise RuleError(f"{friend['name']} is dead, and past the help of {name}.")
        if "test" in effect:
            result = make_test(state, book, table, pc, effect["test"], "ability", name, tweaks)
    if result["outcome"] != "failure":
        grade = 1 if result["outcome"] == "strong" else 0
        healing = effect["heal"][grade] if "heal" in effect else 0
        if healing and own_power:
            healing += total(sources(pc, tweaks.get("ignore", ())), "healing")
        if healing and result["sixes"] > 1 and target != "foe":
            healing += effect.get("sixes", 0)
        for friend in friends:
            _aid(state, table, friend, name, effect, grade, healing)
        if not friends:
            # The ally's sheet is on another device.
            table.tell({"kind": "aids", "by": healing})
    if effect.get("quick"):
        skip_fallen(state, table)
    else:
        end_action(state, table, pc)


def _aid(
    state: State,
    table: Table,
    friend: Character,
    name: str,
    effect: Effect,
    grade: int,
    healing: int,
) -> None:
    if friend["dead"]:
        return
    if healing:
        heal(table, friend, healing)
    if effect.get("cures"):
        cure(friend)
        unmark(friend, "unconscious")
        fight = state["fight"]
        if fight and active(fight) == friend["id"] and fight.get("hindered") == "stuck":
            del fight["hindered"]
        table.tell({"kind": "cured", "name": friend["name"]})
    if "bonus" in effect:
        grant(table, friend, name, effect, grade)
