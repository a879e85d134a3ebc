from copy import deepcopy
from random import Random

import pytest

from site_src.lab.forecast import state_of
from site_src.lab.forecast.engine import trial_of
from site_src.lab.forecast.finder import encounters
from site_src.lab.forecast.tally import DANGERS, Tally
from tests.lab.forecast.scenes import BRUTE, THUG, book, campaign, reaver

PLACES = {"adventurous": "Forest", "reavers": "Cellars"}


def found(game, danger, state=None, monsters=None, **choice):
    rules = book(game) | ({"monsters": monsters} if monsters else {})
    return list(encounters(game, state or campaign(game), rules, danger, seed=1, **choice))[-1]


def lineups(result):
    return [
        frozenset((each["monster"]["name"], each["count"]) for each in offer["groups"])
        for offer in result["offers"]
    ]


@pytest.mark.parametrize("danger", ["Easy", "Fair", "Hard", "Deadly"])
@pytest.mark.parametrize("game", PLACES)
def test_three_different_encounters_of_a_place_stand_up_to_a_fresh_forecast(game, danger):
    state = campaign(game)
    before = deepcopy(state)
    result = found(game, danger, state, place=PLACES[game].upper())
    assert len(set(lineups(result))) == 3 and not result["note"] and state == before
    for offer in result["offers"]:
        assert all(PLACES[game] in each["monster"]["places"] for each in offer["groups"])
        assert offer["forecast"]["danger"] == danger
        afresh = Tally(trial_of(game)(state, book(game), offer["groups"], Random(2)))
        for _ in range(400):
            afresh.play()
        least, most = afresh.dangers()
        assert least <= DANGERS.index(danger) <= most


@pytest.mark.parametrize(("game", "name"), [("adventurous", "Goblin"), ("reavers", "Cur")])
def test_a_chosen_monster_is_in_each(game, name):
    result = found(game, "Hard", monster=name.lower())
    assert len(set(lineups(result))) == 3
    assert all(offer["groups"][0]["monster"]["name"] == name for offer in result["offers"])


@pytest.mark.parametrize(("game", "monster"), [("adventurous", BRUTE), ("reavers", THUG)])
def test_pack_monsters_need_no_rating_place_or_number(game, monster):
    pack = [monster | {"name": f"Kind {hp}", "hp": hp} for hp in (3, 5, 8)]
    assert len(set(lineups(found(game, "Hard", monsters=pack)))) == 3
    assert len(found(game, "Deadly", monsters=pack, monster="Kind 3")["offers"]) == 3


def test_a_feeble_party_is_offered_foes_to_surprise():
    state = state_of("reavers", [reaver(hp=1)] * 2)
    offers = found("reavers", "Easy", state, place="Cellars")["offers"]
    assert offers and all(each["surprised"] for offer in offers for each in offer["groups"])


def test_a_search_that_cannot_succeed_ends_and_says_why():
    result = found("adventurous", "Fair", monster="Dragon")
    assert not result["offers"] and result["note"].startswith("Even one Dragon")
    giants = [{"name": f"Giant {number}", "hd": 25} for number in range(2000)]
    state = state_of("reavers", [reaver()])
    assert found("reavers", "Easy", state, [each | {"hp": 999} for each in giants])["note"]


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"place": "Moon"}, "No monster is met in Moon"),
        ({"monster": "Gazebo"}, "no monster called"),
    ],
)
def test_an_unknown_place_or_monster_is_refused(choice, message):
    with pytest.raises(ValueError, match=message):
        found("adventurous", "Fair", **choice)
