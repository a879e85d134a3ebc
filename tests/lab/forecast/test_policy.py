"""The policies play legally, use what the party has, and leave the campaign alone."""

from copy import deepcopy
from random import Random

import pytest

from rules.adventurous.actions import ACTIONS as ADVENTUROUS
from rules.adventurous.characters import learn
from rules.adventurous.gear import stow
from rules.common.turns import active
from rules.reavers.actions import ACTIONS as REAVERS
from site_src.lab.forecast import forecast, house_book, state_of
from site_src.lab.forecast.engine import trial_of
from tests.lab.forecast.scenes import (
    BRUTE,
    GAMES,
    THUG,
    book,
    campaign,
    entry,
    fighter,
    group,
    last,
    reaver,
    sent,
    table,
)

ACTIONS = {"adventurous": ADVENTUROUS, "reavers": REAVERS}
BROKEN_RULES = {"range", "out of turn", "no action left", "cannot act", "no uses left", "stuck"}
BROKEN_RULES |= {
    "too many targets",
    "too far",
    "late move",
    "hit while down",
    "cover needs a shield",
}
BRUTES = [{"monster": BRUTE, "count": 2}]


def events(game, state, groups, fights=30, seed=0):
    """All that the rules tell while the policy plays."""
    trial = trial_of(game)(state, sent(game), groups, Random(seed))
    told, tell = [], trial.table.tell
    trial.table.tell = lambda event: (told.append(event), tell(event))
    start = deepcopy(trial.fresh())
    for _ in range(fights):
        trial.play()
    assert trial.fresh() == start
    return told


def kinds(told):
    return {event["kind"] for event in told}


def veterans(random):
    state = campaign("adventurous", seed=random.random())
    for pc in state["characters"].values():
        for talent in random.sample(pc["talents"], 3):
            learn(pc, talent)
        for item in random.sample(book("adventurous")["items"], 5):
            stow(pc, item)
    return state


def test_adventurers_and_monsters_break_no_rule():
    random = Random(1)
    for monster in book("adventurous")["monsters"] * 2:
        zone = random.choice(["close", "near", "far", "distant"])
        state = veterans(random)
        groups = [{"monster": monster, "count": random.randint(1, 6), "zone": zone, "leader": True}]
        ADVENTUROUS["add_foes"](state, book("adventurous"), table(), groups)
        state["fight"]["difficult"] = random.random() < 0.3
        before = deepcopy(state)
        told = events("adventurous", state, None, 6)
        assert not {event.get("about") for event in told} & BROKEN_RULES, monster["name"]
        assert state == before


def test_reavers_never_shoot_in_melee_or_fight_on_at_0_hp():
    for seed, monster in enumerate(book("reavers")["monsters"] * 2):
        state, groups = campaign("reavers", 5, seed), [{"monster": monster, "count": 4}]
        before = deepcopy((state, groups))
        told = events("reavers", state, groups, 8)
        assert "deadly" not in kinds(told) and not any(each.get("shot_in_melee") for each in told)
        assert (state, groups) == before


def test_the_dying_get_first_aid_and_foes_test_morale():
    state = state_of("adventurous", [fighter(supplies=2)] * 2)
    told = events("adventurous", state, [{"monster": BRUTE | {"fearless": False}, "count": 4}])
    assert {"injury", "bleeding", "stable", "morale"} <= kinds(told)
    assert any("rerolled" in event for event in told)


def test_supplies_save_lives():
    none, some = (
        forecast("adventurous", [fighter(supplies=count)] * 2, BRUTES, seed=1) for count in (0, 3)
    )
    assert none["party"][0]["death"] == none["party"][0]["down"]
    assert some["party"][0]["death"] < some["party"][0]["down"] - 0.02


@pytest.mark.parametrize(
    "better",
    [
        {"abilities": [{"name": "Bolt", "target": "foe", "test": "WILL", "damage": [9, 14]}]},
        {
            "abilities": [
                {"name": "Wave", "target": "foe", "targets": 2, "damage": [7, 7], "uses": 1}
            ]
        },
        {"abilities": [{"name": "Skin", "target": "self", "quick": True, "bonus": {"ap": 2}}]},
        {
            "abilities": [
                {"name": "Mend", "target": "self", "quick": True, "heal": [9, 9], "uses": 2}
            ]
        },
        {"items": ["Alchemist's fire", "Ironhide draught"]},
    ],
    ids=str,
)
def test_a_packs_abilities_and_items_are_used(better):
    plain, helped = (
        forecast("adventurous", [pc], BRUTES, margin=0.03, seed=1)
        for pc in (fighter(), fighter(**better))
    )
    assert helped["victory"] > plain["victory"] + 0.06


def test_shields_and_the_campaigns_options_count():
    shield = {"name": "Shield", "kind": "shield", "ud": 3, "in_use": True}
    thugs = [{"monster": THUG, "count": 3}]
    plain, sure, unsure = (
        forecast("reavers", [pc], thugs, book=house_book("reavers", armour_can_fail=fails), seed=1)
        for pc, fails in ((reaver(), False), (reaver(shield), False), (reaver(shield), True))
    )
    assert plain["victory"] + 0.04 < unsure["victory"] < sure["victory"] - 0.04


def test_a_summoner_calls_on_the_book():
    told = events("adventurous", campaign("adventurous"), [group("adventurous", "Wolf", 5)])
    assert "foes joined" in kinds(told)


@pytest.mark.parametrize(("game", "name"), [("adventurous", "Orc raider"), ("reavers", "Ghoul")])
def test_a_fight_under_way_starts_from_where_it_stands(game, name):
    state = campaign(game)
    ACTIONS[game]["add_paper_character"](state, book(game), table(), "Pat")
    ACTIONS[game]["add_foes"](state, book(game), table(), [group(game, name, 7)])
    fresh = last(game, state)
    for who in list(state["foes"])[1:]:
        ACTIONS[game]["change_hp"](state, book(game), table(), who, -99)
    for _ in range(8):
        ACTIONS[game]["next_turn"](state, book(game), table())
        before = deepcopy(state)
        nearly_won = last(game, state, margin=0.1)
        assert state == before and nearly_won["victory"] > fresh["victory"] + 0.2
        assert len(nearly_won["party"]) == 4
        assert "On paper, so without numbers: Pat." in nearly_won["left_out"]


def test_an_attack_that_waits_for_its_defence_is_resolved():
    doom = BRUTE | {"hp": 1, "attacks": [{"name": "Doom", "damage": [99, 99]}]}
    state = state_of("adventurous", [fighter(attributes=dict.fromkeys(fighter()["attributes"], 1))])
    rules = book("adventurous")
    ADVENTUROUS["add_foes"](state, rules, table(), [{"monster": doom, "count": 1}])
    while active(state["fight"]) not in state["foes"]:
        ADVENTUROUS["next_turn"](state, rules, table())
    ADVENTUROUS["monster_attack"](state, rules, table(), active(state["fight"]))
    # One die can never make a strong defence.
    assert last("adventurous", state)["wipe"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_those_who_are_away_or_dead_take_no_part(game):
    state = campaign(game)
    first, second, *rest = state["characters"].values()
    first["away"] = second["dead"] = True
    result = last(game, state, [group(game, "Ghoul", 1)], 0.2)
    assert [each["name"] for each in result["party"]] == [each["name"] for each in rest]


def test_effects_that_are_only_text_are_named():
    pc = fighter([{"name": "Wish", "text": "Anything."}], hirelings=["Porter"])
    result = forecast("adventurous", [pc], {"Blood bat": 1}, margin=0.2)
    assert result["left_out"] == [
        "Hirelings: Porter.",
        "Only text, so not used: Wish.",
        "Whatever the text adds to these attacks: In your hair (Blood bat).",
    ]
    witch = reaver(name="Meg", vocation={"name": "Witch", "stat": "WIS", "magic": True})
    assert forecast("reavers", [witch], {"Cur": 2}, margin=0.2)["left_out"] == [
        "Sorcery, which the GM prices: Meg.",
        "Cur: " + entry("reavers", "monsters", "Cur")["special"],
    ]
