"""Several campaigns, bringing things back, and reminders."""

import pytest

from site_src.app import ui
from site_src.app.carry import exporting, startup
from site_src.app.store import campaigns, history, settings
from site_src.app.table import actions
from site_src.app.table.play import current

DAY = 24 * 60 * 60


@pytest.fixture
def party(desk):
    desk.go("#/reavers")
    actions.run("add_paper_character", {"name": "Ash"})
    return desk


def members():
    return [each["name"] for _, each in sorted(current().state["characters"].items())]


def test_each_campaign_has_its_own_party_and_options(party):
    first = current().id
    party.do("table.more.set_option", name="armour_can_fail", value=True)
    party.do("carry.campaigns.create", name=" Second ")
    assert (current().campaign["name"], current().campaign["options"]) == ("Second", {})
    assert members() == []
    party.do("carry.campaigns.switch", key=first)
    assert members() == ["Ash"]
    party.do("navigation.undo")
    assert current().campaign["name"] == "Second"


def test_a_first_campaign_can_be_renamed_or_joined_by_another_before_any_play(desk):
    desk.go("#/reavers/campaigns")
    desk.do("carry.campaigns.create", name="Second")
    desk.go("#/adventurous/campaigns")
    desk.do("carry.campaigns.rename", key=current().id, value="Fens")
    assert [each["name"] for each in campaigns.of_game("reavers")] == ["My campaign", "Second"]
    assert [each["name"] for each in campaigns.of_game("adventurous")] == ["Fens"]
    desk.do("carry.campaigns.rename", key=current().id, value=" ")
    assert desk.alert == "A name cannot be empty."


def test_a_deleted_campaign_comes_back_whole_and_an_erased_one_leaves_nothing(party):
    key, before = current().id, party.records()
    party.do("carry.campaigns.delete", key=key)
    assert members() == []
    party.do("carry.campaigns.bring_back", key=key)
    assert party.records() == before
    party.do("carry.campaigns.delete", key=key)
    party.do("carry.campaigns.erase", key=key)
    assert party.records() == {}
    for _ in range(2):
        party.do("navigation.undo")
    assert party.records() == before


def test_a_deleted_character_comes_back_beside_a_copy_that_has_come_since(party):
    [(who, ash)] = current().state["characters"].items()
    actions.run("remove_character", {"who": who})
    party.take(exporting.alone("reavers", "character", ash | {"notes": "Newer"}))
    party.go("#/reavers/deleted")
    party.do("carry.deleted.bring_back", key=who)
    assert members() == ["Ash", "Ash (copy)"]
    assert current().state["characters"][who]["notes"] == "Newer"
    assert "wait here" in party.regions["main"]


def test_erasing_what_was_deleted_can_be_undone(party):
    actions.run("remove_character", {"who": min(current().state["characters"])})
    before = party.records()
    party.do("carry.deleted.erase_all")
    assert [key for key in party.records() if "/deleted/" in key] == []
    party.do("navigation.undo")
    assert party.records() == before


@pytest.mark.parametrize(
    ("played", "backed_up", "reminded"),
    [
        ([0], None, False),
        ([1], None, True),
        ([30, 0], 3, False),
        ([30, 0], 8, True),
        ([30, 20], 8, False),
    ],
    ids=["first day", "second day", "recent backup", "old backup", "no play since"],
)
def test_the_reminder_comes_only_when_play_is_at_risk(desk, played, backed_up, reminded):
    now, campaign = startup.now(), campaigns.new("reavers", "Old")
    entries = [{"at": now - days * DAY, "lines": []} for days in played]
    history.save({f"{campaign['id']}/log/{place}": each for place, each in enumerate(entries)})
    history.save(campaigns.unsaved_start(campaign))
    settings.put("last-backup", backed_up and now - backed_up * DAY)
    startup.run()
    assert ("backup" in ui.notices) is reminded
    ui.notices.clear()
    startup.run()
    assert "backup" not in ui.notices


def test_persistent_storage_is_asked_for_only_once_there_is_something_to_keep(desk):
    startup.run()
    assert "carry-storage.persistOrPrompt" not in desk.requests
    desk.go("#/reavers")
    actions.run("roll_characters", {})
    startup.run()
    assert "carry-storage.persistOrPrompt" in desk.requests
