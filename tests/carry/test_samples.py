"""Every release must open these files whole. Never edit one: when a format grows, add another."""

import json
import random

import pytest

from site_src.app import routes, ui
from site_src.app.carry import exporting
from site_src.app.carry.shapes import Backup
from site_src.app.parts import app_module
from site_src.app.store import records
from site_src.app.table import actions
from site_src.app.table.play import current
from site_src.bundler.schema import checker, json_schema
from tests.carry.samples import BACKUP, SAMPLES, read, unfilled, without_dates

EXPORTS = sorted(path for path in SAMPLES.glob("*/*.json") if "tableside" in read(path))


def exported():
    return without_dates(json.loads(json.dumps(exporting.everything())))


def test_between_them_the_samples_fill_every_field():
    schema = json_schema(checker(Backup))
    assert unfilled(schema, map(read, EXPORTS)) == []
    assert unfilled(schema, [read(SAMPLES / "format-1/reavers-character.json")]) != []


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/backup*.json")), ids=str)
def test_a_backup_imports_and_exports_unchanged(desk, path):
    assert desk.take(read(path)) == []
    assert exported() == without_dates(read(path))


def test_the_stored_records_open_as_the_same_backup(open_desk):
    open_desk(read(SAMPLES / "format-1/stored.json"))
    assert exported() == without_dates(read(BACKUP))
    assert records.unreadable == {}


@pytest.mark.parametrize("game", routes.GAMES)
@pytest.mark.parametrize("kind", ["character", "encounter"])
def test_a_lone_character_or_encounter_arrives_whole(desk, game, kind):
    file = read(SAMPLES / f"format-1/{game}-{kind}.json")
    desk.take(file)
    desk.go(f"#/{game}")
    assert list(current().state[kind + "s"].values()) == [file[game][kind]]


@pytest.mark.parametrize("game", routes.GAMES)
def test_the_open_question_can_be_answered_and_every_screen_draws(open_desk, game):
    desk = open_desk(read(SAMPLES / "format-1/stored.json"), f"#/{game}")
    assert 'aria-label="Question"' in desk.regions["panel"]
    while waiting := actions.pending(current()):
        desk.do("table.actions.answer", value={"faces": [5] * waiting["asked"][-1]["count"]})
    own = app_module(game).SCREENS
    for screen in ("", "log", "more", "campaigns", "deleted", "share", *own):
        for key in ("", *current().state["characters"], *current().state["encounters"]):
            desk.go(f"#/{game}/{screen}/{key}")
            assert desk.alert == ""
    checker(Backup).validate_python(exported())


@pytest.mark.parametrize("game", routes.GAMES)
def test_whatever_question_a_fight_leaves_open_survives_a_backup(open_desk, game):
    dice, desk = random.Random(game), open_desk(address=f"#/{game}")
    desk.do("table.party.sample")
    desk.do("navigation.use_real_dice", wanted=True)
    saves = []
    for _ in range(2000):
        controls = desk.regions["panel"] + desk.regions["offers"] or desk.regions["main"]
        calls = [each.partition("'")[0] for each in controls.split("data-tap='")[1:]]
        calls = [each for each in calls if "end_fight" not in each and "cancel" not in each]
        name, _, args = dice.choice(calls or ["table.party.sample {}"]).partition(" ")
        desk.do(name, **json.loads(args.replace("&#39;", "'")))
        if not current().state["fight"]:
            desk.do("table.actions.cancel")
            desk.do("table.party.sample")
        elif ui.result_buttons is None and actions.pending(current()):
            saves.append(exported())
        if len(saves) == 30:
            break
    assert len(saves) == 30
    for save in saves:
        assert open_desk().take(save) == []
        assert exported() == save
