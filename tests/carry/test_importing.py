"""What an import changes, and what it refuses."""

import json

import pytest

from site_src.app import ui
from site_src.app.carry import slimming
from site_src.app.store import campaigns, records
from site_src.app.table import actions
from site_src.app.table.play import current
from tests.carry.samples import BACKUP, SAMPLES, read


def fens(backup, game="adventurous"):
    return backup[game]["campaigns"][0]


def first(folder):
    return folder[min(folder)]


def settled_backup():
    backup = read(BACKUP)
    for game in ("adventurous", "reavers"):
        del fens(backup, game)["pending"]
    return backup


def names(game):
    return sorted(each["name"] for each in campaigns.of_game(game))


def test_the_preview_changes_nothing_and_undo_takes_the_import_back(desk):
    desk.paste(read(BACKUP))
    assert desk.stored == {}
    desk.do("carry.preview.confirm")
    assert names("reavers") == ["Under the mill"]
    desk.do("navigation.undo")
    assert desk.stored == {}


def test_a_file_imported_twice_doubles_nothing(desk):
    desk.take(read(BACKUP))
    before = dict(desk.stored)
    desk.paste(read(BACKUP))
    assert "nothing new" in desk.regions["main"]
    assert "Confirm" not in desk.regions["main"]
    assert desk.stored == before


def test_replacing_a_campaign_warns_and_keeps_its_newer_characters_as_deleted(desk, monkeypatch):
    backup = settled_backup()
    desk.take(backup)
    desk.go("#/adventurous")
    monkeypatch.setitem(desk._calls, "now", lambda: str((backup["made"] + 60) * 1000))
    actions.run("add_paper_character", {"name": "Latecomer"})
    played = desk.records()
    assert desk.take(backup) == ["The campaign here has been played since this file was made."]
    desk.go("#/adventurous/deleted")
    assert current().state["characters"] == fens(backup)["characters"]
    assert "Latecomer" in desk.regions["main"]
    assert "nothing new" in desk.paste(backup).regions["main"]
    desk.do("navigation.undo")
    assert desk.records() == played


def test_keep_both_leaves_the_original_alone_and_the_copy_its_own_open_question(desk):
    backup = read(BACKUP)
    desk.take(backup)
    before = desk.records()
    first(fens(backup)["foes"])["name"] = "Changed"
    desk.take(backup, campaign="Keep both")
    assert before.items() <= desk.records().items()
    assert names("adventurous") == ["The Fens", "The Fens (copy)"]
    desk.go("#/adventurous")
    assert current().campaign["name"] == "The Fens (copy)"
    assert all(key.startswith(current().id) for key in actions.pending(current())["base"])


def test_what_is_skipped_stays_out(desk):
    desk.take(read(BACKUP), campaign="Skip", pack="Skip")
    assert {key.split("/")[0] for key in desk.records()} == {"dice"}


def test_a_friends_homebrew_does_not_take_the_place_of_ours_by_default(desk):
    def file(monster):
        pack = {"game": "reavers", "name": "Homebrew", "monsters": [{"name": monster, "hd": 1}]}
        return {"tableside": "campaign", "format": 1, "reavers": {"packs": {"zzreavers": pack}}}

    desk.take(file("Ours"))
    assert desk.take(file("Theirs")) == ["The one here has 1 entry that this lacks."]
    desk.go("#/reavers")
    assert {"Ours", "Theirs"} <= {each["name"] for each in current().book["monsters"]}
    assert "nothing new" in desk.paste(file("Theirs")).regions["main"]


def test_a_preview_that_has_gone_stale_is_shown_again(desk):
    file = read(SAMPLES / "format-1/reavers-character.json")
    desk.take(file)
    file["reavers"]["character"]["notes"] = "New"
    desk.paste(file).do("navigation.undo")
    desk.do("carry.preview.confirm")
    assert "changed since this preview" in desk.alert
    assert "Will be added" in desk.regions["main"]
    assert desk.records() == {}


def test_a_character_updates_the_campaign_that_holds_its_earlier_copy(desk):
    backup, file = settled_backup(), read(SAMPLES / "format-1/adventurous-character.json")
    desk.take(backup)
    desk.go("#/adventurous")
    desk.do("carry.campaigns.create", name="Another")
    character = file["adventurous"]["character"]
    character |= {"hp": 1, "away": True}
    assert "Will update the copy in “The Fens”: now away, HP" in desk.paste(file).regions["main"]
    desk.take(file)
    desk.go("#/adventurous")
    assert current().state["characters"][character["id"]] == character
    assert character["id"] in fens(backup)["fight"]["order"]
    assert character["id"] not in current().state["fight"]["order"]


def test_a_reaver_who_arrives_in_mid_fight_takes_a_place_in_the_order(desk):
    desk.go("#/reavers")
    desk.do("table.party.sample")
    file = read(SAMPLES / "format-1/reavers-character.json")
    desk.take(file)
    desk.go("#/reavers/fight")
    assert file["reavers"]["character"]["id"] in current().state["fight"]["order"]


def test_a_character_for_the_other_game_says_so_and_joins_its_own(desk):
    desk.go("#/adventurous")
    warnings = desk.take(read(SAMPLES / "format-1/reavers-character.json"))
    assert warnings == ["This is for Dungeon Reavers, not Adventurous."]
    assert (names("adventurous"), names("reavers")) == ([], ["My campaign"])


def test_text_that_this_version_lacks_comes_from_the_earlier_copy_or_is_named(desk, monkeypatch):
    file = read(SAMPLES / "format-1/adventurous-character.json")
    ability = file["adventurous"]["character"]["abilities"][0]
    ability["text"] = "Built in to some other release."
    with monkeypatch.context() as other_release:
        other_release.setitem(slimming._entries, "adventurous", {ability["name"]: [ability]})
        slim = slimming.without_text("adventurous", file)
    assert "other release" not in json.dumps(slim)
    assert desk.take(slim) == ["This version lacks 1 description. Ask for the link."]
    desk.take(file)
    assert "nothing new" in desk.paste(slim).regions["main"]


def test_an_entry_that_differs_in_this_version_is_never_guessed(desk):
    desk.go("#/adventurous")
    monster = current().book["monsters"][0]
    encounter = {"id": "e", "name": "E", "notes": "", "groups": [{"count": 1, "monster": monster}]}
    brief = slimming.without_entries("adventurous", encounter)
    assert slimming.with_entries("adventurous", brief) == encounter
    brief["groups"][0]["monster"]["\x1a"] = "0"
    desk.paste({"tableside": "encounter", "format": 1, "adventurous": {"encounter": brief}})
    assert f"whose {monster['name']} differs" in desk.alert


def _twice(backup):
    fens(backup, "reavers")["id"] = fens(backup)["id"]


def _foe_as_character(backup):
    key = min(fens(backup)["characters"])
    fens(backup)["foes"][key] = first(fens(backup)["foes"]) | {"id": key}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda b: first(fens(b)["characters"]).update(hp="ten"), "🐉: hp must be a number"),
        (lambda b: first(fens(b)["characters"]).update(id="x"), "The Fens, character 1, Ёжик"),
        (lambda b: first(fens(b)["deleted"])["record"].update(id="x"), "that it is listed under"),
        (lambda b: first(b["dice"]["saved"]).update(id="x"), "that it is listed under"),
        (lambda b: fens(b)["characters"].update({"a/b": {}}), "The Fens"),
        (lambda b: fens(b).update(id="undo"), "id is already in use"),
        (_twice, "Under the mill: id is already in use"),
        (_foe_as_character, "is also a character's"),
        (lambda b: fens(b)["options"].update(momentum=1), "options.momentum must be "),
        (lambda b: fens(b)["options"].update(luck=True), "luck is not an option of Adventurous"),
        (lambda b: first(fens(b)["log"])["lines"][0].update(dice='"><b'), "log entry 1"),
        (
            lambda b: first(fens(b)["encounters"])["groups"].extend(
                [first(fens(b)["encounters"])["groups"][0]] * 100
            ),
            "has 202 foes, and the limit is 200",
        ),
        (
            lambda b: first(b["reavers"]["packs"]).update(replace=["x"]),
            "pack 1, Homebrew: replace names",
        ),
        (lambda b: b.update(format=2, novelty=1), "newer version"),
        (lambda b: b.update(reavers=b["adventurous"]), "campaign 1, The Fens"),
        (lambda b: b.pop("tableside"), "not a Tableside backup"),
    ],
)
def test_a_fault_names_its_place_and_nothing_changes(desk, spoil, message):
    backup = read(BACKUP)
    spoil(backup)
    assert message in desk.paste(backup).alert
    assert "arrival" not in ui.local
    assert desk.stored == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "Paste a link"),
        ("hello there", "not a backup or a link"),
        ("[1, 2]", "not a backup or a link"),
        ('{"tableside": "backup", "form', "JSON"),
        ('{"tableside": "backup", "format": 1}', "empty"),
        ('{"a":' * 100 + "1" + "}" * 100, "nested"),
    ],
)
def test_other_text_gets_a_clear_message(desk, text, message):
    assert message in desk.paste(text).alert


@pytest.mark.parametrize(
    "wrap",
    [
        "\ufeff{}",
        "```json\n{}\n```",
        "\r\n  {}\r\n",
        "# Mine\n{}",
        "/* Ash's\n game */\n{}",
        "Here's mine:\n```json\n{}\n```\nDon't lose it!",
    ],
)
def test_a_backup_may_be_pasted_as_it_comes(desk, wrap):
    file = read(SAMPLES / "format-1/reavers-character.json")
    file["reavers"]["character"]["notes"] = "See https://example.org/#/open/TS1-1-az"
    desk.take(wrap.replace("{}", json.dumps(file)))
    assert file["reavers"]["character"] in desk.records().values()


def test_a_pack_is_handed_to_the_packs_screen(desk):
    desk.paste('name = "Fen folk"\ngame = "reavers"\n[[monsters]]\nname = "Bog Hag"\nhd = 4')
    assert desk.address == "#/packs"
    assert "Add pack" in desk.regions["main"]


@pytest.mark.parametrize("game", ["adventurous", "reavers"])
def test_a_fight_goes_on_without_those_who_are_missing_from_the_file(desk, game):
    backup = settled_backup()
    campaign = fens(backup, game)
    fight, gone = campaign["fight"], min(campaign["foes"])
    del campaign["foes"][gone]
    left = [who for who in fight["order"] if who != gone]
    fight["order"] += ["nobody", left[-1]]
    [warning] = desk.take(backup)
    assert "goes on without them" in warning
    desk.go(f"#/{game}/fight")
    assert current().state["fight"]["order"] == left
    assert gone not in json.dumps(current().state["fight"])
    actions.run("next_turn", {})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda pending: pending.update(name="no_such_action"),
        lambda pending: pending.update(args={"who": 3}),
        lambda pending: pending["asked"][-1].update(key="roll 9 nothing"),
    ],
)
def test_an_open_question_that_the_game_would_not_ask_is_left_out(desk, spoil):
    backup = read(BACKUP)
    spoil(fens(backup, "reavers")["pending"])
    [warning] = desk.take(backup)
    assert "open question" in warning
    assert records.get(fens(backup, "reavers")["id"] + "/pending") is None


@pytest.mark.parametrize("stale", [{"count": 10**9}, {"about": {}}])
def test_an_open_question_takes_its_details_from_the_game(desk, stale):
    backup = read(BACKUP)
    campaign = fens(backup, "reavers")
    question = campaign["pending"]["asked"][-1]
    campaign["pending"]["asked"][-1] = question | stale
    assert desk.take(backup) == []
    assert records.get(campaign["id"] + "/pending")["asked"][-1] == question


def test_a_campaign_whose_own_record_was_damaged_can_be_recovered(open_desk):
    stored, campaign = read(SAMPLES / "format-1/stored.json"), fens(read(BACKUP), "reavers")
    stored["campaigns/" + campaign["id"]] += "?"
    desk = open_desk(stored, "#/backup")
    desk.do("notices.set_aside")
    assert "Recover it" in desk.regions["main"]
    desk.do("carry.rescue.recover", key=campaign["id"])
    desk.do("carry.rescue.download_set_aside")
    assert "Under the mill" in desk.downloads["tableside-set-aside.json"]
    desk.go("#/reavers")
    assert current().state["characters"] == campaign["characters"]


def test_a_pack_loaded_on_two_devices_is_one_pack(desk):
    def backup(key, monster):
        monsters = [{"name": monster, "hd": 4}]
        pack = {"format": 1, "name": "Fen folk", "game": "reavers", "monsters": monsters}
        return {"tableside": "backup", "format": 1, "reavers": {"packs": {key: pack}}}

    def held():
        return sorted((each["name"], each["monsters"][0]["name"]) for each in desk.packs.values())

    desk.take(backup("a1", "Hag"))
    desk.take(backup("b2", "Eel"), pack="Replace")
    assert held() == [("Fen folk", "Eel")]
    for monster in ("Toad", "Newt"):
        desk.take(backup("c3", monster))
    assert held() == [
        ("Fen folk", "Eel"),
        ("Fen folk (copy 2)", "Newt"),
        ("Fen folk (copy)", "Toad"),
    ]
    desk.paste(backup("d4", "Newt"))
    assert ui.local["arrival"].rows[0].choices == []


def test_two_links_pasted_together_are_not_taken_for_one(desk):
    desk.paste("Ada: https://example.org/#/open/TS1-412-eJyNUk1\nBo: TS1-388-eJx9Uctu")
    assert "2 links" in desk.alert
