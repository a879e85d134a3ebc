"""A monster's attack, and the characters' defence against it."""

from rules.adventurous.bonuses import armour_points, sources
from rules.adventurous.campaign import character, current_fight, foe
from rules.adventurous.conditions import inflict, is_up, mark, remind
from rules.adventurous.fights import bring_in
from rules.adventurous.harm import after_harm, heal, hit
from rules.adventurous.rounds import begin_action, end_action
from rules.adventurous.testing import NO_TWEAKS, make_test
from rules.adventurous.zones import CLOSE, reach
from rules.common.checks import MAX_FOES, RuleError
from rules.common.records import find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.shapes import (
        Attack,
        AttackKind,
        Attribute,
        Book,
        Character,
        Foe,
        Monster,
        State,
        Tweaks,
    )
    from rules.dice.table import Table

DEFENDS_WITH: dict[AttackKind, Attribute] = {
    "melee": "STR",
    "poison": "STR",
    "ranged": "DEX",
    "area": "DEX",
    "magic": "WILL",
}
PLACES = ["0", "1", "2", "3", "4", "5"]
# For each number of attacks, and for each one rolled: the GM's other choices.
OTHERS = [
    [["reroll"] + [other for other in PLACES[:count] if other != place] for place in PLACES[:count]]
    for count in range(7)
]


def attack_for(monster: Monster, face: int) -> int:
    """The place of the attack that this face of the D6 picks."""
    attacks = monster["attacks"]
    for place, attack in enumerate(attacks):
        if face in attack.get("roll", ()):
            return place
    claimed = [each for attack in attacks for each in attack.get("roll", ())]
    spare = [each for each in range(1, 7) if each not in claimed]
    sharing = [place for place, attack in enumerate(attacks) if "roll" not in attack]
    sharing = sharing or list(range(len(attacks)))
    return sharing[spare.index(face) * len(sharing) // len(spare)]


def needs_defence(attack: Attack) -> bool:
    return "damage" in attack or "kind" in attack or "inflicts" in attack or "spoils" in attack


def monster_attack(state: State, book: Book, table: Table, who: str) -> None:
    """Roll for an attack. One that needs a defence then waits in the fight for its targets."""
    fight, attacker = current_fight(state), foe(state, who)
    begin_action(state, table, attacker)
    monster = attacker["monster"]
    attacks = monster["attacks"]
    face: int | None = table.roll(1, "monster attack", who)["total"]
    place = attack_for(monster, face or 1)
    while len(attacks) > 1:
        other = table.offer(OTHERS[len(attacks)][place], "other attack", who, {"attacks": attacks})
        if other is None:
            break
        face = table.roll(1, "monster attack", who)["total"] if other == "reroll" else None
        place = attack_for(monster, face) if face else int(other)
    attack = attacks[place]
    table.tell({"kind": "monster attack", "name": attacker["name"], "face": face, "attack": attack})
    if needs_defence(attack):
        fight["incoming"] = {"foe": who, "attack": place}
    else:
        fight.pop("incoming", None)
        _follow_through(state, book, table, attacker, attack)


def defend(
    state: State, book: Book, table: Table, targets: Sequence[str], tweaks: Tweaks = NO_TWEAKS
) -> None:
    """Each target tests against the attack that is waiting."""
    incoming = current_fight(state).pop("incoming", None)
    if incoming is None:
        raise RuleError("No attack is waiting. Roll a monster's attack first.")
    if not targets:
        raise RuleError("Choose who is attacked.")
    attacker = foe(state, incoming["foe"])
    attacks = attacker["monster"]["attacks"]
    attack = attacks[min(incoming["attack"], len(attacks) - 1)]
    if attack.get("kind", "melee") == "melee":
        reach(state, table, attacker, attacker, CLOSE)
    if len(targets) > attack.get("targets", 1):
        remind(table, "too many targets", attacker)
    charge = attacker.pop("charge", 0) if "damage" in attack else 0
    for who in targets:
        _suffer(state, book, table, character(state, who), attacker, attack, charge, tweaks)
    _follow_through(state, book, table, attacker, attack)


def drop_attack(state: State, book: Book, table: Table) -> None:
    """The waiting attack finds no target. The monster's turn goes on."""
    incoming = current_fight(state).pop("incoming", None)
    if incoming:
        table.tell({"kind": "no target", "name": foe(state, incoming["foe"])["name"]})


def take_cover(state: State, book: Book, table: Table, who: str) -> None:
    current_fight(state)
    pc = character(state, who)
    begin_action(state, table, pc)
    if not (pc["paper"] or has_shield(pc)):
        remind(table, "cover needs a shield", pc)
    mark(pc, "cover")
    table.tell({"kind": "cover", "name": pc["name"]})
    end_action(state, table, pc)


def has_shield(pc: Character) -> bool:
    return any(item.get("kind") == "shield" for item in pc["items"])


def _suffer(
    state: State,
    book: Book,
    table: Table,
    pc: Character,
    attacker: Foe,
    attack: Attack,
    charge: int,
    tweaks: Tweaks,
) -> None:
    if pc["dead"]:
        raise RuleError(f"{pc['name']} is already dead.")
    if not pc["hp"]:
        after_harm(table, pc, 0)
        return
    kind, ignore = attack.get("kind", "melee"), tweaks.get("ignore", ())
    given = sources(pc, ignore)
    grade = 1
    if is_up(pc):
        attribute, occasion = DEFENDS_WITH[kind], kind + " defence"
        result = make_test(
            state, book, table, pc, attribute, occasion, attack["name"], tweaks, given
        )
        if result["outcome"] == "strong":
            return
        grade = 1 if result["outcome"] == "failure" else 0
    if "damage" in attack and attack["damage"][grade]:
        ap = 0 if attack.get("pierce") or "armour" in ignore else armour_points(pc, given)
        lost = hit(table, pc, grade, attack["damage"][grade], ap, False, charge)
        if attack.get("drains"):
            heal(table, attacker, lost, "drains")
        after_harm(table, pc, lost)
    if "inflicts" in attack and (grade or attack.get("inflicts_on") != "strong"):
        inflict(table, pc, attack["inflicts"])
    if grade and attack.get("spoils") and (pc["supplies"] or pc["paper"]):
        pc["supplies"] = max(0, pc["supplies"] - 1)
        table.tell({"kind": "spoiled", "name": pc["name"]})


def _follow_through(state: State, book: Book, table: Table, attacker: Foe, attack: Attack) -> None:
    """What the attack does for the monster itself."""
    if "heal" in attack:
        heal(table, attacker, attack["heal"])
    if "charge" in attack:
        attacker["charge"] = attack["charge"]
        table.tell({"kind": "charged", "name": attacker["name"], "by": attacker["charge"]})
    if "retreats" in attack:
        fight = current_fight(state)
        if fight.get("hindered") != "stuck" and "stuck" not in attacker["conditions"]:
            zone = attacker["zone"] = attack["retreats"]
            table.tell({"kind": "moved", "name": attacker["name"], "target": "", "zone": zone})
    if "summons" in attack:
        called = find(book["monsters"], attack["summons"])
        if (
            called
            and "has summoned" not in attacker["conditions"]
            and len(state["foes"]) < MAX_FOES
        ):
            # Those who are called never call others, so a fight cannot grow without end.
            for each in [attacker] + bring_in(state, table, {"monster": called, "count": 1}):
                mark(each, "has summoned")
        else:
            remind(table, "nobody comes", attacker)
    end_action(state, table, attacker)
