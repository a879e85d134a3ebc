import tomllib

import pytest

from site_src.ratings import threat, with_threats
from tests.lab.forecast.scenes import GAMES, book

PACK = """name = "House"

[[monsters]]
name = "Rat"
hd = 1  # Kept.
threat = 9

[[monsters]]
name = "The King's man"
attacks = [
  { name = "Rat" },
]
"""


def test_ratings_are_written_in_and_nothing_else_changes():
    threats = {"Rat": 1, "The King's man": 4}
    written = with_threats(PACK, threats)
    assert {each["name"]: each["threat"] for each in tomllib.loads(written)["monsters"]} == threats
    assert with_threats(written, threats) == written
    assert written.replace("threat = 1\n", "").replace("threat = 4\n", "") == PACK.replace(
        "threat = 9\n", ""
    )


def test_the_scale_runs_from_the_harmless_to_the_unbeatable():
    assert threat("adventurous", {"name": "Post", "hp": 1, "attacks": [{"name": "Stand"}]}) == 1
    doom = {"name": "Doom", "kind": "area", "damage": [99, 99], "targets": 20}
    assert threat("adventurous", {"name": "End", "hp": 999, "attacks": [doom]}) == 10


@pytest.mark.parametrize("game", GAMES)
def test_house_monsters_are_rated_across_the_scale(game):
    assert {monster["threat"] for monster in book(game)["monsters"]} >= {1, 5, 10}
