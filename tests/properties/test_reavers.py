"""Random play: whatever is tapped, the rules' invariants hold and the state stays a valid save."""

import json
from annotationlib import Format
from copy import deepcopy
from inspect import signature
from itertools import count
from random import Random

import pytest

from rules.common.checks import RuleError
from rules.common.turns import active
from rules.dice.asking import AskingTable, Unanswered, answered
from rules.reavers.actions import ACTIONS
from rules.reavers.campaign import DEFAULT_OPTIONS
from rules.reavers.gambling import STATS, TOOLS
from rules.reavers.gear import KINDS, WEAPONS
from rules.reavers.generator import PARTS
from rules.reavers.order import PACES, standing
from rules.reavers.sheet import CONDITIONS
from site_src.app.reavers.wording import lines
from site_src.bundler.schema import adapter
from tests.rules.reavers.scene import HOUSE, Scene

VALUES = {"gp": 100, "sp": 10, "cp": 1}
FREQUENT = ["attack"] * 14 + ["defend"] * 4 + ["add_foes", "change_hp", "haggle", "add_item"] * 2
# These make or destroy coins by design, with no event to account for it.
MINTS = {
    *("roll_characters", "roll_candidates", "dismiss_candidates", "remove_character"),
    *("reroll", "set_number", "remove_foe", "end_fight", "sample"),
}


def arguments(rng, state, action):
    reavers = sorted(state["characters"]) or ["none"]
    foes = sorted(state["foes"]) or ["none"]
    about_foes = action in {"remove_foe", "set_surprise", "set_fled", "roll_morale", "edit_foe"}
    fields = {
        "edit_foe": ["dl", "morale", "max_hp"],
        "edit_item": ["name", "description", "kind", "ud", "improvised", "lasting"],
    }
    choices = {
        "who": foes if about_foes else reavers + foes if action == "change_hp" else reavers,
        "to": reavers,
        "target": foes,
        "attacker": foes,
        "count": [1, 2, "3"],
        "name": ["Shield", "Mail shirt", "Torches", "Scroll", "Crossbow", "Salt pork", "李 🐉", ""],
        "spell": ["", "Rot"],
        "part": PARTS,
        "field": fields.get(action, [*STATS, *VALUES, "max_hp", "forgotten"]),
        "value": ["0", "1", "6", "99", "999", "9999999", "-1", rng.choice(KINDS)],
        "which": ["background", "vocation", "affiliations", "training"],
        "stat": STATS,
        "condition": CONDITIONS,
        "tools": TOOLS,
        "item": [0, 1, 2, 3],
        "scroll": [0, 1, 2, 3],
        "dl": [0, 15, "25", 99],
        "cost": [0, 1, "3"],
        "ud": range(7),
        "amount": [1, 7, "35", 120],
        "coin": list(VALUES),
        "by": [-999, -4, -2, -1, 0, 1, 5],
        "pace": [*PACES, None],
        "place": ["Crypts", "The Pit", "Nowhere"],
        "leaving": ["room", "meeting", "hoard"],
        "groups": [[{"monster": rng.choice(HOUSE["monsters"]), "count": rng.randint(1, 4)}]],
    }
    parameters = signature(ACTIONS[action], annotation_format=Format.STRING).parameters
    return {
        name: rng.choice(choices.get(name, [True, False]))
        for name, parameter in list(parameters.items())[3:]
        if parameter.default is parameter.empty or rng.random() < 0.3
    }


def money(state):
    purses = [reaver["purse"] for reaver in state["characters"].values()]
    loot = sum(foe.get("loot", 0) for foe in state["foes"].values())
    return loot + sum(purse[coin] * VALUES[coin] for purse in purses for coin in VALUES)


def income(events):
    signs = {"gained": 1, "sold": 1, "paid": -1}
    return sum(
        signs[event["kind"]] * event["amount"] * VALUES[event.get("coin", "cp")]
        for event in events
        if event["kind"] in signs
    )


def check_invariants(state):
    adapter("reavers", "State").validate_python(state)
    reavers, foes, fight = state["characters"], state["foes"], state["fight"]
    assert all(0 <= each["hp"] <= each["max_hp"] for each in [*reavers.values(), *foes.values()])
    for reaver in reavers.values():
        assert all(0 <= item["ud"] <= 6 for item in reaver["items"])
        in_use = [item for item in reaver["items"] if item.get("in_use")]
        assert all(item["ud"] for item in in_use)
        assert sum(item.get("kind") in WEAPONS for item in in_use) <= 1
    if not fight:
        assert not foes
        return
    party = {who for who, each in reavers.items() if not (each["dead"] or each["away"])}
    enemy = {who for who, foe in foes.items() if standing(foe)}
    assert sorted(fight["order"]) == sorted(fight["ranks"]) == sorted(party | enemy)
    assert set(fight["engaged"]) <= party
    assert set(fight["engaged"].values()) <= enemy
    ranks = [fight["ranks"][who] for who in fight["order"]]
    assert ranks == sorted(ranks)
    if any(not reavers[who]["knocked_out"] for who in party):
        assert active(fight)


def reversed_keys(data):
    if isinstance(data, dict):
        return {key: reversed_keys(data[key]) for key in reversed(data)}
    return [reversed_keys(each) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("seed", range(12))
def test_random_play(seed):
    rng, ids = Random(seed), count(1)
    book = deepcopy(HOUSE) | {"options": {key: rng.random() < 0.5 for key in DEFAULT_OPTIONS}}
    state, played = Scene().state, set()

    def play(before, action, given, answers):
        after = deepcopy(before)
        table = AskingTable(rng.randrange, lambda: f"{next(ids):06d}", answers, False)
        try:
            ACTIONS[action](after, book, table, **given)
        except Unanswered as pause:
            called = {"total": rng.randint(8, 30), "ones": rng.randrange(3), "sixes": 0}
            return play(before, action, given, answered(table.answers, pause.args[0], called))
        return after, table

    for _ in range(400):
        action = rng.choice([*ACTIONS, *FREQUENT]) if state["characters"] else "roll_characters"
        given = arguments(rng, state, action)
        try:
            after, table = play(state, action, given, {})
            if table.offers and rng.random() < 0.7:
                offer = rng.choice(table.offers)
                answers = answered(table.answers, offer, rng.choice(offer["options"]))
                after, table = play(state, action, given, answers)
        except RuleError:
            continue
        played.add(action)
        check_invariants(after)
        if action not in MINTS:
            gained = 0 if action == "give_coins" else income(table.events)
            assert money(after) == money(state) + gained, action
        # Undoing and replaying gives the same again, whatever order the dicts are in.
        again, replay = play(reversed_keys(state), action, given, table.answers)
        assert (again, replay.events) == (after, table.events), action
        assert json.loads(json.dumps(table.events)) == table.events
        assert not any("None" in line["text"] for line in lines(table.events))
        state = json.loads(json.dumps(after))
        assert state == after
    assert len(played) > 30
    assert book | {"options": DEFAULT_OPTIONS} == HOUSE
