"""Whatever play or a pack can bring about, a forecast plays it to an end and changes nothing."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from rules.common.checks import RuleError
from rules.common.packs import merge
from rules.reavers.actions import ACTIONS
from site_src.bundler.content import read_pack
from site_src.bundler.paths import CONTENT
from site_src.lab.forecast import forecast, roll_party
from site_src.lab.forecast.engine import trial_of
from site_src.lab.forecast.tally import Tally
from tests.lab.forecast.scenes import GAMES, book, campaign, group, sent, table
from tests.properties import test_adventurous, test_reavers


def adventurous_states(seed):
    return (state for _, state, _ in test_adventurous.random_play(seed, 300))


def reavers_states(seed):
    random, state, dice = Random(seed), campaign("reavers"), table(seed)
    for _ in range(300):
        action = random.choice([*ACTIONS, *test_reavers.FREQUENT])
        after = deepcopy(state)
        with suppress(RuleError):
            given = test_reavers.arguments(random, state, action)
            ACTIONS[action](after, book("reavers"), dice, **given)
            state = after if after["characters"] else state
            yield state


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "states"), [("adventurous", adventurous_states), ("reavers", reavers_states)]
)
def test_any_state_that_play_reaches(game, states, seed):
    played = 0
    for state in states(seed):
        before = deepcopy(state)
        groups = None if state["foes"] else [group(game, "Ghoul", 2)]
        try:
            tally = Tally(trial_of(game)(state, sent(game), groups, Random(seed)))
        except RuleError as refusal:
            assert "needs at least one" in str(refusal)
            continue
        tally.play()
        result = tally.forecast()
        assert state == before and result["rounds"]["high"] <= 50
        assert all(each["death"] <= each["down"] for each in result["party"])
        played += 1
    assert played > 20


@pytest.mark.parametrize("game", GAMES)
def test_the_sample_packs(game):
    (path,) = Path("docs/packs").glob(f"*-{game}.toml")
    packs = [read_pack(each) for each in (*sorted((CONTENT / game).glob("*.toml")), path)]
    rules = merge(packs) | {"options": book(game)["options"]}
    party = roll_party(game, 6, book=rules, seed=1)
    for monster in packs[-1]["monsters"]:
        result = forecast(game, party, {monster["name"]: 8}, book=rules, margin=0.1, seed=1)
        assert result["hp_lost"]["mean"] > 0 and not result["called_off"]
