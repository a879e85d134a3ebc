"""Random play, through the table and the replay that the page uses."""

import json
from itertools import count
from random import Random

import pytest

from rules.adventurous.actions import ACTIONS
from rules.adventurous.bonuses import armour_points
from rules.adventurous.campaign import new_party
from rules.adventurous.conditions import FOE_CONDITIONS, PC_CONDITIONS, is_up
from rules.adventurous.gear import slots_used
from rules.adventurous.pools import ATTRIBUTES, OUTCOMES
from rules.adventurous.zones import ZONES
from rules.common.checks import RuleError
from rules.common.turns import active
from rules.dice.asking import AskingTable, Unanswered, answered
from site_src.bundler.schema import adapter
from tests.rules.content import house_book

COMMON = ["next_turn", "attack", "use_ability", "monster_attack", "defend", "change_hp"]


def random_request(random, state, book):
    """An action, with arguments that a screen could send."""

    def one(entries):
        return random.choice(list(entries) or ["gone"])

    def named(section):
        return one(book[section])["name"]

    who, foe, ally = one(state["characters"]), one(state["foes"]), one(state["characters"])
    pc = state["characters"].get(who, {"items": [], "abilities": [], "talents": []})
    item, ability = (random.randrange(len(pc[key]) or 1) for key in ("items", "abilities"))
    on, anyone, small = random.random() < 0.5, one([who, foe]), random.randint(0, 6)
    tweaks = {"advantage": small // 3, "disadvantage": small % 3, "sneak": on}
    targets = one([[foe, one(state["foes"])], [ally]])
    group = {"monster": one(book["monsters"]), "count": small % 3 + 1, "leader": on}
    scores = dict.fromkeys(ATTRIBUTES, 2)
    draft = {"class_name": named("classes"), "kit": named("kits"), "attributes": scores}
    fields = [*ATTRIBUTES, "ap", "xp", "level", "supplies", "coins", "max_hp"]
    item_edits = [("size", one(["tiny", "large", "bulky"])), ("kind", one(["melee", "shield"]))]
    field, value = one([*item_edits, ("ap", small), ("weak", small), ("magic", on)])
    requests = {
        "add_ability": {"who": who, "name": named("abilities")},
        "add_foes": {"groups": [group | {"zone": one(ZONES)}]},
        "add_item": {"who": who, "name": named("items")},
        "add_paper_character": {"name": "Ёжик O'Néil 🐉"},
        "attack": {
            "who": who,
            "target": one([foe] * 5 + [""]),
            "item": one([0, item, -1]),
            "tweaks": tweaks,
        },
        "after_fight": {"who": who},
        "roll_encounter": {},
        "roll_treasure": {"name": named("hoards")},
        "attune": {"who": who, "item": item, "on": on},
        "build_character": {"draft": draft | {"name": "李", "weapon": "Mace"}},
        "buy": {"who": who, "name": named("items")},
        "camp": {"forage": on},
        "change_coins": {"who": who, "by": random.randint(-50, 200)},
        "change_hp": {"who": anyone, "by": random.randint(-10, 8)},
        "defend": {"targets": sorted({who, ally}), "tweaks": tweaks},
        "dismiss": {"who": who, "hireling": 0},
        "drop_attack": {},
        "drop_item": {"who": who, "item": item, "sell": on},
        "edit_character": {"who": who, "field": one(fields), "value": str(small)},
        "edit_foe": {"who": foe, "field": one(["ap", "max_hp", "leader"]), "value": small},
        "edit_item": {"who": who, "item": item, "field": field, "value": value},
        "end_boon": {"who": who, "boon": 0},
        "end_fight": {},
        "first_aid": {"who": who, "target": ally},
        "give_item": {"who": who, "to": ally, "item": one([item, -1])},
        "hire": {"who": who, "name": "A porter"},
        "level_up": {"who": who, "attributes": [one(ATTRIBUTES)], "talent": named("abilities")}
        | ({"talent": pc["talents"][0]["name"]} if pc["talents"] else {}),
        "monster_attack": {"who": foe},
        "move": {"who": anyone, "target": foe, "zone": one(ZONES)},
        "move_all": {"who": who, "closer": on},
        "run_in": {"who": foe},
        "next_turn": {},
        "proper_rest": {},
        "remove_ability": {"who": who, "ability": ability},
        "remove_character": {"who": who},
        "remove_foe": {"who": foe},
        "restore_ability": {"who": who, "ability": ability},
        "roll_bleeding": {"who": who},
        "roll_characters": {"count": 1},
        "roll_test": {"who": who, "attribute": one(ATTRIBUTES), "tweaks": tweaks},
        "set_condition": {
            "who": anyone,
            "condition": one(PC_CONDITIONS + FOE_CONDITIONS),
            "on": on,
        },
        "sample": {},
        "set_away": {"who": who, "away": on},
        "set_dead": {"who": who, "dead": on},
        "set_momentum": {"on": on},
        "set_terrain": {"difficult": on},
        "share_coins": {},
        "take_treasure": {"who": who, "thing": small // 3},
        "fight_met": {},
        "leave_behind": {"treasure": on},
        "roll_morale": {"who": foe},
        "spend_supply": {"who": who, "name": one(["", "Torch", "Bandages"])},
        "take_cover": {"who": who},
        "use_ability": {"who": who, "ability": ability, "targets": targets},
        "use_item": {"who": who, "item": item, "targets": targets},
        "wield": {"who": who, "item": item},
    }
    assert requests.keys() == ACTIONS.keys()
    name = one([*requests, *(COMMON * 8 if state["foes"] else ["add_foes"] * 4)])
    return name, requests[name]


def play(random, saved, book, name, args, ids, answers, real_dice):
    """Run an action from its saved state, answering each question and taking some offers."""
    while True:
        state = json.loads(saved)
        table = AskingTable(random.randrange, lambda: f"{next(ids):06d}", answers, real_dice)
        try:
            ACTIONS[name](state, book, table, **args)
        except Unanswered as pause:
            question = pause.args[0]
            answer = {"faces": [random.randint(1, 6) for _ in range(question["count"])]}
            if question["kind"] == "choice":
                answer = random.choice(question["options"])
            elif question["kind"] == "test":
                assert 1 <= question["count"] <= 6
                if random.random() < 0.5:
                    answer = {"outcome": random.choice(OUTCOMES), "sixes": 0}
        else:
            if not table.offers or random.random() < 0.6:
                return state, table
            question = random.choice(table.offers)
            answer = random.choice(question["options"])
        answers = answered(table.answers, question, answer)


def random_play(seed, steps):
    """Yields the book, and each action's state and table."""
    random, ids = Random(seed), count(1)
    book = house_book("adventurous", {"momentum": seed % 4 > 0, "advantage_stacks": seed % 3 == 0})
    pristine = json.dumps(book)
    state = {"party": new_party(), "fight": None, "characters": {}, "foes": {}, "encounters": {}}
    for step in range(steps):
        name, args = random_request(random, state, book) if step > 3 else ("roll_characters", {})
        saved = json.dumps(state)
        try:
            state, table = play(random, saved, book, name, args, ids, {}, seed % 2 == 1)
        except RuleError:
            continue
        if any(event.get("about") == "overloaded" for event in table.events):
            # Not a legal action, as the table was told, so it is taken back.
            state = json.loads(saved)
            continue
        replayed = json.loads(saved)
        ACTIONS[name](replayed, book, AskingTable(None, None, table.answers, True), **args)
        assert replayed == state
        yield book, state, table
    assert json.dumps(book) == pristine


def check_character(pc):
    assert 0 <= pc["hp"] <= pc["max_hp"] <= 10
    assert 0 <= armour_points(pc) <= 3
    assert all(1 <= score <= 5 for score in pc["attributes"].values())
    sizes = [item.get("size") for item in pc["items"]]
    assert sizes.count("bulky") <= 1
    assert slots_used(pc) <= (8 if "bulky" in sizes else 10 if "large" in sizes else 9)
    assert sum(item.get("held", False) for item in pc["items"]) <= 1
    assert not pc["dead"] or (pc["hp"] == 0 and "bleeding" not in pc["conditions"])


@pytest.mark.parametrize("seed", range(8))
def test_random_play_stays_within_the_rules(seed):
    for _, state, table in random_play(seed, 500):
        assert json.loads(json.dumps([state, table.events])) == [state, table.events]
        adapter("adventurous", "State").validate_python(state)
        for pc in state["characters"].values():
            check_character(pc)
        assert all(0 <= foe["hp"] <= foe["max_hp"] for foe in state["foes"].values())
        if fight := state["fight"]:
            everyone = state["characters"] | state["foes"]
            assert len(set(fight["order"])) == len(fight["order"]) >= fight["turn"]
            assert set(fight["order"]) <= everyone.keys()
            if who := active(fight):
                assert is_up(everyone[who]) or fight.get("hindered") == "bleeding"
        else:
            assert not state["foes"]
