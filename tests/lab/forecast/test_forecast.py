import json
import re
from itertools import pairwise
from math import comb
from pathlib import Path

import pytest

from site_src.app.forecast import find, pictures, screen
from site_src.lab.forecast import engine, finder, forecast, house_book, roll_party
from site_src.lab.forecast.tally import DANGERS, interval
from site_src.lab.jobs import messages
from tests.lab.forecast.scenes import (
    BRUTE,
    GAMES,
    THUG,
    book,
    campaign,
    fighter,
    group,
    last,
    reaver,
)

COMMON = {"adventurous": "Orc raider", "reavers": "Cutthroat"}


@pytest.mark.parametrize("margin", [0.02, 0.01])
def test_the_adventurous_duel(margin):
    foes = [{"monster": BRUTE, "count": 1, "zone": "close"}]
    no_momentum = house_book("adventurous", momentum=False)
    result = forecast("adventurous", [fighter()], foes, book=no_momentum, margin=margin, seed=1)
    assert abs(result["victory"] - 0.59116) <= result["margin"] <= margin
    # Alone, nobody can stop the bleeding.
    assert result["death"] == result["wipe"] == pytest.approx(1 - result["victory"])


@pytest.mark.parametrize("margin", [0.02, 0.006])
def test_the_reavers_duel(margin):
    result = forecast("reavers", [reaver()], [{"monster": THUG, "count": 1}], margin=margin, seed=1)
    assert abs(result["victory"] - 0.84081) <= result["margin"] <= margin
    assert result["party"][0]["down"] == result["death"] == pytest.approx(1 - result["victory"])


@pytest.mark.parametrize(("game", "name"), [("adventurous", "Bandit"), ("reavers", "Cutthroat")])
def test_adding_foes_never_raises_the_chance_of_victory(game, name):
    state = campaign(game)
    results = [last(game, state, [group(game, name, count)], 0.07, count) for count in range(1, 31)]
    for fewer, more in pairwise(results):
        assert more["victory"] <= fewer["victory"] + more["margin"]
    assert results[0]["victory"] > 0.9 and results[-1]["victory"] < 0.1
    assert results[-1]["danger"] == "Hopeless"


@pytest.mark.parametrize("chance", [0.002, 0.02, 0.1, 0.5, 0.98])
def test_the_interval_covers_the_truth_even_near_the_ends(chance):
    fights = 400
    covered = sum(
        comb(fights, hits) * chance**hits * (1 - chance) ** (fights - hits)
        for hits in range(fights + 1)
        if interval(hits, fights)[0] <= chance <= interval(hits, fights)[1]
    )
    assert covered > 0.93


def test_a_foregone_fight_stops_as_soon_as_the_interval_allows():
    harmless = {"name": "Post", "hp": 1, "attacks": [{"name": "Stand"}]}
    result = forecast("adventurous", [fighter()], [{"monster": harmless, "count": 1}], seed=1)
    # With no exception in n fights, Wilson's interval is 3.84 / (n + 3.84) wide.
    assert (result["victory"], result["fights"], result["danger"]) == (1, 190, "Easy")
    assert result["margin"] == pytest.approx(3.8415 / 193.8415, rel=1e-4)


@pytest.mark.parametrize("game", GAMES)
def test_batches_sharpen_and_the_clock_does_not_change_the_result(game, monkeypatch):
    state, foes = campaign(game), [group(game, COMMON[game], 6)]
    unhurried = last(game, state, foes, 0.1)
    monkeypatch.setattr(engine, "BATCH_SECONDS", 0)
    monkeypatch.setattr(engine, "_FIRST_BATCH_SECONDS", 0)
    results = list(engine.batches(game, state, book(game), foes, 0.1, 1))
    assert [each["fights"] for each in results] == list(range(1, unhurried["fights"] + 1))
    assert results[-1] == unhurried and results[0]["margin"] > 0.5


@pytest.mark.parametrize(
    ("game", "pc", "monster"),
    [
        ("adventurous", fighter(), {"name": "Wall", "hp": 999, "attacks": [{"name": "Loom"}]}),
        (
            "reavers",
            reaver({"name": "Aegis", "kind": "shield", "ud": 6, "in_use": True}),
            {"name": "Wall", "hd": 30},
        ),
    ],
)
def test_a_fight_is_called_off_after_50_rounds(game, pc, monster):
    result = forecast(game, [pc], [{"monster": monster, "count": 1}], margin=0.2, seed=1)
    assert (result["called_off"], result["victory"], result["wipe"]) == (1, 0, 0)
    assert result["rounds"]["mean"] == 50


@pytest.mark.parametrize("game", GAMES)
def test_the_worker_can_send_a_forecast(game):
    asked = {"game": game, "state": campaign(game), "book": book(game), "margin": 0.1}
    asked["groups"] = [group(game, COMMON[game], 3)]
    sent = json.loads(list(messages("forecast.engine.batches", json.dumps(asked)))[-1])["value"]
    assert sent["danger"] in DANGERS == pictures.DANGERS
    assert sum(sent["rounds"]["chances"]) == pytest.approx(1, abs=0.01)
    assert sum(sent["hp_lost"]["chances"]) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("game", GAMES)
def test_what_cannot_be_forecast_is_refused(game):
    party, name = roll_party(game, 1, seed=1), COMMON[game]

    for characters, foes, message in (
        (party * 101, {name: 1}, "too big to forecast: 101 against 1"),
        (party, [group(game, name, 101)] * 2, "The limit is 100 characters against 200 foes"),
        (party, {}, "no foes"),
        (party, {name: -1}, "Group 1, count: .* greater than or equal to 1"),
        (party, {"Gazebo": 1}, "no monster called 'Gazebo'"),
        ([], {name: 1}, "needs at least one"),
        ([party[0] | {"paper": True}], {name: 1}, "needs at least one"),
        ([party[0] | {"hp": 0}], {name: 1}, "needs at least one"),
    ):
        with pytest.raises(ValueError, match=message):
            forecast(game, characters, foes, book=book(game))


@pytest.mark.parametrize(
    ("game", "rolled_for", "monster", "message"),
    [
        ("reavers", "reavers", {"name": "Thug"}, "Group 1, monster, hd"),
        ("reavers", "reavers", {"name": "Thug", "hd": 0}, "Group 1, monster, hd"),
        ("adventurous", "adventurous", {"name": "Imp", "hp": 3}, "Group 1, monster, attacks"),
        ("adventurous", "reavers", BRUTE, "Character 1"),
    ],
)
def test_a_faulty_record_is_named(game, rolled_for, monster, message):
    with pytest.raises(ValueError, match=message):
        forecast(game, roll_party(rolled_for, seed=1), [{"monster": monster, "count": 1}])


def test_the_screens_expect_what_the_lab_gives():
    assert (screen._SHARP, find._WANTED) == (engine.MARGIN, finder.WANTED)


def test_unknown_games_and_options_are_named():
    with pytest.raises(ValueError, match="one of adventurous, reavers"):
        forecast("chess", [], {})
    with pytest.raises(ValueError, match="no option 'luck'"):
        house_book("reavers", luck=True)


def test_the_examples_in_the_manual_run(capsys):
    examples = re.findall(r"```python\n(.*?)```", Path("docs/forecast.md").read_text("utf-8"), re.S)
    exec("\n".join(examples), {})
    printed = capsys.readouterr().out
    assert re.match(rf"({'|'.join(DANGERS)}): victory \d+% ±2%\n", printed)
    assert printed.count("\n") == 6
