"""Running a fight: who joins and leaves it, the GM's overrides, and its end."""

from rules.common import checks, turns
from rules.common.checks import MAX_AMOUNT, MAX_FOES, RuleError
from rules.common.records import present
from rules.reavers import foes, harm, lookup, order
from rules.reavers.exchanges import arms, is_ranged
from rules.reavers.gambling import MAX_SCORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.table import Table
    from rules.reavers.shapes import Book, Character, Fight, Foe, Group, Monster, State

MAX_HD = 30


def plain_monster(hd: int | str, name: str = "") -> Monster:
    """A monster known by its Hit Dice alone."""
    dice = checks.number(hd, "Hit Dice", 1, MAX_HD)
    return {"name": checks.name(name.strip() or f"{dice} HD foe"), "hd": dice}


def add_foes(state: State, book: Book, table: Table, groups: list[Group]) -> None:
    counts = [checks.number(group["count"], "The number of foes", 1, MAX_FOES) for group in groups]
    if not counts:
        raise RuleError("Pick at least one foe.")
    if len(state["foes"]) + sum(counts) > MAX_FOES:
        raise RuleError(f"A fight holds at most {MAX_FOES} foes.")
    fight = state["fight"]
    if fight is None:
        fight = {"round": 1, "order": [], "turn": 0, "ranks": {}, "engaged": {}, "begun": False}
        state["fight"] = fight
    newcomers: list[str] = []
    for group, count in zip(groups, counts):
        newcomers += _add_group(state, fight, table, group, count)
    order.muster(state, fight, table)
    _pair_off(state, fight, newcomers)
    order.refresh(state, table)


def _add_group(state: State, fight: Fight, table: Table, group: Group, count: int) -> list[str]:
    monster, known = group["monster"], state["foes"]
    names = turns.numbered(monster["name"], count, [foe["name"] for foe in known.values()])
    # Reinforcements swell a group of their kind, unless its nerve has already been tested.
    bands = [
        foe["band"]
        for foe in known.values()
        if foe["monster"] == monster and order.standing(foe) and not foe.get("band_tested")
    ]
    ids = [table.new_id() for _ in names]
    band = min(bands) if bands else ids[0]
    rank = _rank(table, monster)
    dl, morale = foes.monster_dl(monster), foes.monster_morale(monster)
    for who, name in zip(ids, names):
        hp = monster.get("hp") or sum(table.faces(monster["hd"]))
        known[who] = {
            "id": who,
            "name": name,
            "hp": hp,
            "max_hp": hp,
            "monster": monster,
            "dl": dl,
            "morale": morale,
            "band": band,
        }
        if group.get("surprised"):
            known[who]["surprised"] = True
        order.enter(fight, who, rank)
    table.tell(
        {
            "kind": "foes",
            "name": monster["name"],
            "count": count,
            "surprised": group.get("surprised", False),
        }
    )
    return ids


def _rank(table: Table, monster: Monster) -> int:
    return order.PLACES[monster.get("pace", "sword")] * 10 + table.faces(1)[0]


def _pair_off(state: State, fight: Fight, newcomers: list[str]) -> None:
    """Each free reaver who fights hand to hand meets one newcomer, until they pick another."""
    engaged, characters = fight["engaged"], state["characters"]
    free = [
        reaver["id"]
        for reaver in [characters[who] for who in fight["order"] if who in characters]
        if reaver["id"] not in engaged
        and (reaver["hp"] or not harm.tracked(reaver))
        and not (reaver["knocked_out"] or is_ranged(reaver.get("pace") or arms(reaver)[1]))
    ]
    for who, foe in zip(free, newcomers):
        engaged[who] = foe


def remove_foe(state: State, book: Book, table: Table, who: str) -> None:
    """Take a foe out as if it had never come: its group does not count it as a loss."""
    foe = lookup.foe(state, who)
    order.leave(lookup.fight(state), who)
    del state["foes"][who]
    table.tell({"kind": "removed", "name": foe["name"]})
    order.refresh(state, table)


def next_turn(state: State, book: Book, table: Table) -> None:
    fight = lookup.fight(state)
    order.pass_turn(state, fight, table, turns.active(fight))


def end_fight(state: State, book: Book, table: Table) -> None:
    table.tell({"kind": "fight_over", "rounds": lookup.fight(state)["round"]})
    state["fight"] = None
    for who in list(state["foes"]):
        del state["foes"][who]
    for reaver in present(state["characters"]):
        if not reaver["paper"]:
            reaver.pop("pace", None)
        harm.catch_breath(table, reaver)


def change_hp(state: State, book: Book, table: Table, who: str, by: int | str) -> None:
    amount = checks.number(by, "The change", -MAX_AMOUNT)
    if not amount:
        return
    if who in state["foes"]:
        fight, foe = lookup.fight(state), state["foes"][who]
        if amount < 0:
            foes.wound(state, fight, table, foe, -amount, _nearest(state, fight, who))
        else:
            order.mend(table, foe, amount, "")
            _rejoin(fight, table, foe)
    else:
        reaver = lookup.character(state, who)
        if amount > 0:
            if reaver["dead"]:
                harm.set_state(state, table, reaver, "dead", False)
            harm.heal(table, reaver, amount)
        elif not harm.guard(table, book["options"], reaver, -amount):
            harm.hurt(state, table, reaver, -amount)
    order.refresh(state, table)


def _nearest(state: State, fight: Fight, foe: str) -> Character | None:
    """Who takes back what a foe stole, when nobody's roll killed it."""
    party = present(state["characters"])
    facing = [reaver for reaver in party if fight["engaged"].get(reaver["id"]) == foe]
    return (facing or party)[0] if party else None


def _rejoin(fight: Fight, table: Table, foe: Foe) -> None:
    if order.standing(foe) and foe["id"] not in fight["ranks"]:
        order.enter(fight, foe["id"], _rank(table, foe["monster"]))


def set_surprise(state: State, book: Book, table: Table, on: bool, who: str | None = None) -> None:
    """Surprise one foe, or all of them, until the round ends."""
    lookup.fight(state)
    chosen = [lookup.foe(state, who)] if who else list(state["foes"].values())
    for foe in chosen:
        if on and order.standing(foe):
            foe["surprised"] = True
        else:
            foe.pop("surprised", None)
    table.tell({"kind": "surprise", "name": chosen[0]["name"] if who else None, "on": on})
    order.refresh(state, table)


def set_fled(state: State, book: Book, table: Table, who: str, on: bool) -> None:
    fight, foe = lookup.fight(state), lookup.foe(state, who)
    table.tell({"kind": "condition", "name": foe["name"], "condition": "fled", "on": on})
    if not on:
        foe.pop("fled", None)
        _rejoin(fight, table, foe)
    elif order.standing(foe):
        foe["fled"] = True
        foes.lose(state, fight, table, [foe])
    order.refresh(state, table)


def roll_morale(state: State, book: Book, table: Table, who: str) -> None:
    """A morale test at the GM's word, for what is left of this foe's group."""
    left = [foe for foe in foes.band_of(state, lookup.foe(state, who)) if order.standing(foe)]
    if not left:
        raise RuleError("None of that group is still fighting.")
    foes.test_morale(state, lookup.fight(state), table, left, "called")
    order.refresh(state, table)


def edit_foe(state: State, book: Book, table: Table, who: str, field: str, value: str) -> None:
    foe = lookup.foe(state, who)
    if lookup.one_of(field, ("dl", "morale", "max_hp"), "The field") == "dl":
        foe["dl"] = checks.number(value, "The DL", 0, MAX_SCORE)
    elif field == "morale":
        foe["morale"] = checks.number(value, "Morale", 0, MAX_SCORE)
    else:
        unhurt = foe["hp"] == foe["max_hp"]
        foe["max_hp"] = checks.number(value, "Maximum HP", 1)
        foe["hp"] = foe["max_hp"] if unhurt else min(foe["hp"], foe["max_hp"])


def disengage(state: State, book: Book, table: Table, who: str) -> None:
    reaver = lookup.character(state, who)
    lookup.fight(state)["engaged"].pop(who, None)
    table.tell({"kind": "disengaged", "name": reaver["name"]})
    order.refresh(state, table)


def set_pace(state: State, book: Book, table: Table, who: str, pace: str | None) -> None:
    """Declare what a reaver acts with, or with None go by the weapon in hand."""
    reaver = lookup.character(state, who)
    if pace:
        reaver["pace"] = lookup.one_of(pace, order.PACES, "The place in the order")
    else:
        reaver.pop("pace", None)
    if state["fight"]:
        order.hang_back(state["fight"], reaver)
    order.refresh(state, table)
