"""Monsters in a fight: their numbers, their wounds and their nerve."""

from rules.reavers import order
from rules.reavers.gambling import EASY_DL
from rules.reavers.gear import party_light
from rules.reavers.money import add_value
from rules.reavers.order import standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Character, Fight, Foe, Monster, State

BIG_HD = 3
MOB = 3
UNBREAKABLE = 12


def monster_dl(monster: Monster) -> int:
    return 19 + monster["hd"]


def monster_morale(monster: Monster) -> int:
    return 5 + monster["hd"]


def is_big(monster: Monster) -> bool:
    return monster.get("big", monster["hd"] >= BIG_HD)


def can_flee(foe: Foe) -> bool:
    return foe["morale"] < UNBREAKABLE and not foe["monster"].get("fearless")


def band_of(state: State, foe: Foe) -> list[Foe]:
    band = foe["band"]
    return [other for other in state["foes"].values() if other["band"] == band]


def foe_dl(state: State, foe: Foe) -> int:
    """Its DL as things stand, before anything that a reaver brings."""
    if foe.get("surprised"):
        return min(EASY_DL, foe["dl"])
    dl, monster = foe["dl"], foe["monster"]
    if "frenzy" in monster and foe["hp"] * 2 <= foe["max_hp"]:
        dl += monster["frenzy"]
    if "mob" in monster and _mobbing(state, foe["band"]):
        dl += monster["mob"]
    if "lurks" in monster and not party_light(state):
        dl += monster["lurks"]
    return dl


def _mobbing(state: State, band: str) -> bool:
    count = 0
    for other in state["foes"].values():
        if other["band"] == band and standing(other):
            count += 1
            if count == MOB:
                return True
    return False


def wound(
    state: State, fight: Fight, table: Table, foe: Foe, damage: int, by: Character | None = None
) -> None:
    """Damage that has got through, with the death or the morale test that follows."""
    was_standing = standing(foe)
    hp = foe["hp"] = max(0, foe["hp"] - damage)
    table.tell({"kind": "hurt", "name": foe["name"], "amount": damage, "hp": hp, "why": ""})
    if not was_standing:
        return
    monster = foe["monster"]
    if hp:
        if hp * 2 <= foe["max_hp"] and not foe.get("tested") and is_big(monster) and can_flee(foe):
            foe["tested"] = True
            test_morale(state, fight, table, [foe], "hurt")
    elif "rises" in monster and not foe.get("risen"):
        foe["risen"] = True
        order.mend(table, foe, monster["rises"], "rises")
    else:
        table.tell({"kind": "slain", "who": foe["id"], "name": foe["name"]})
        if by and "loot" in foe:
            loot = foe.pop("loot")
            add_value(by, loot)
            table.tell({"kind": "loot", "name": by["name"], "amount": loot})
        lose(state, fight, table, [foe])


def lose(state: State, fight: Fight, table: Table, gone: list[Foe]) -> None:
    """Some of one group are dead or fled. The rest may break, and the fight may be won."""
    for foe in gone:
        order.leave(fight, foe["id"])
    band = band_of(state, gone[0])
    left = [foe for foe in band if standing(foe)]
    if not left:
        if not any(map(standing, state["foes"].values())):
            table.tell({"kind": "victory"})
    elif len(left) * 2 <= len(band):
        shaken = [foe for foe in left if not foe.get("band_tested") and can_flee(foe)]
        if shaken:
            for foe in band:
                foe["band_tested"] = True
            test_morale(state, fight, table, shaken, "losses")


def test_morale(state: State, fight: Fight, table: Table, foes: list[Foe], why: str) -> None:
    """One roll for these foes of one group, against the best morale among them."""
    first = min(foe["id"] for foe in foes)
    morale = max(foe["morale"] for foe in foes)
    rolled = table.roll(2, "morale", first)
    flees = rolled["total"] > morale
    table.tell(
        {
            "kind": "morale",
            "name": foes[0]["name"] if len(foes) == 1 else foes[0]["monster"]["name"],
            "count": len(foes),
            "why": why,
            "faces": rolled.get("faces"),
            "total": rolled["total"],
            "morale": morale,
            "flees": flees,
        }
    )
    if flees:
        for foe in foes:
            foe["fled"] = True
        lose(state, fight, table, foes)
