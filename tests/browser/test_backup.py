"""Export, import, and the offline file with a campaign inside."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.carrying import NAMES, choose, confirm, downloaded, exported, kept, paste
from tests.browser.test_saves import BLOCKED, FULL, REFUSING
from tests.carry.samples import BACKUP, SAMPLES, read, without_dates

HP = re.compile(r" HP$")


def test_every_field_survives_an_export_and_an_import_into_an_empty_profile(anywhere, new_player):
    anywhere.open("#/backup").store(read(SAMPLES / "format-1/stored.json"))
    file = downloaded(anywhere.reload(), "Export")
    expect(anywhere.main).to_contain_text("Last backup: today")
    assert without_dates(read(file)) == without_dates(read(BACKUP))
    assert file.read_text("utf-8").startswith('{\n  "tableside": "backup",\n  "format": 1,\n')
    other = confirm(choose(new_player(anywhere.url), file))
    assert without_dates(exported(other.reload())) == without_dates(read(BACKUP))
    expect(other.open("#/reavers").panel.get_by_label("Question")).to_be_visible()
    expect(other.main).to_contain_text(NAMES[0])
    expect(choose(other, file).main).to_contain_text("nothing new")
    expect(other.tap("Undo").status).to_contain_text("Undone")
    assert kept(other) == {}


def test_a_file_may_escape_the_dragon_and_start_with_a_byte_order_mark(player):
    file = read(SAMPLES / "format-1/reavers-character.json")
    text = json.dumps(file, indent="\t").replace("\n", "\r\n")
    assert "\\ud83d\\udc09" in text
    confirm(choose(player, text.encode("utf-8-sig")))
    assert list(player.state("reavers")["characters"].values()) == [file["reavers"]["character"]]


def test_a_bad_file_takes_the_last_preview_away_and_can_be_chosen_again(player, tmp_path):
    path, file = tmp_path / "ash.json", read(SAMPLES / "format-1/reavers-character.json")
    expect(choose(player, file).control("Confirm")).to_be_visible()
    path.write_text(json.dumps(file)[:-20])
    field = player.page.get_by_label("Import", exact=True)
    field.set_input_files(path)
    expect(player.alert).to_contain_text("Nothing was imported")
    expect(player.control("Confirm")).to_have_count(0)
    expect(field).to_have_value("")


def test_one_campaign_travels_alone_as_pasted_text(player, new_player):
    confirm(choose(player, BACKUP))
    player.page.get_by_label("Campaign", exact=True).select_option(
        label="Under the mill (Dungeon Reavers)"
    )
    text = downloaded(player, "Save as JSON").read_text("utf-8")
    other = confirm(paste(new_player(), text))
    expect(other.page.get_by_label("Or paste a link, code or backup")).to_have_value("")
    assert other.state("reavers") == player.state("reavers")
    assert exported(other)["adventurous"]["campaigns"] == []


def test_export_works_over_plain_http_and_what_is_withheld_is_not_offered(new_player, host):
    player = new_player(host.url(name="table.test")).open("#/reavers").tap("Roll a character")
    assert not player.page.evaluate("isSecureContext")
    expect(player.tap("Share").page.get_by_label("Link", exact=True)).to_be_visible()
    expect(player.control(re.compile("(Copy|Send) link"))).to_have_count(0)
    [campaign] = exported(player)["reavers"]["campaigns"]
    assert campaign["characters"] == player.state("reavers")["characters"]
    expect(player.main).to_contain_text("makes no promise")
    expect(player.control("Ask it to keep them")).to_have_count(0)


@pytest.mark.parametrize("fault", [FULL, REFUSING, BLOCKED], ids=["full", "refusing", "blocked"])
def test_export_and_import_work_when_nothing_can_be_saved(player, fault):
    player.page.add_init_script(fault)
    player.open("#/adventurous").tap("Roll a character").tap(HP).tap("Damage 3")
    confirm(choose(player, SAMPLES / "format-1/reavers-character.json"))
    backup = exported(player)
    [character] = backup["adventurous"]["campaigns"][0]["characters"].values()
    assert character["hp"] == 7
    assert len(backup["reavers"]["campaigns"][0]["characters"]) == 1
    expect(player.page.locator("#notices")).to_contain_text("Not saved")
    player.page.close()


def test_an_import_too_big_for_storage_loses_nothing(player):
    before = player.open("#/reavers").tap("Roll a character").stored()
    entry = {"at": 1, "lines": [{"text": "x" * 3000}]}
    big = {
        "id": "big",
        "name": "Big",
        "options": {},
        "log": {f"{n:04}": entry for n in range(2000)},
    }
    choose(player, {"tableside": "backup", "format": 1, "reavers": {"campaigns": [big]}})
    expect(player.tap("Confirm").alert).to_contain_text("no room")
    assert player.stored() == before
    expect(player.page.locator("#notices")).not_to_contain_text("Not saved")
    player.tap("Open it without saving")
    expect(player.page.locator("#notices")).to_contain_text("Not saved")
    assert exported(player)["reavers"]["campaigns"][-1]["log"] == big["log"]
    assert len(player.reload().state("reavers")["characters"]) == 1


def with_a_campaign_inside(player, path):
    path.write_bytes(downloaded(player.open("#/backup"), "Download").read_bytes())
    return path.as_uri()


def test_a_downloaded_file_offers_its_campaign_once(anywhere, new_player, site, tmp_path):
    anywhere.open("#/reavers").tap("Roll a character").fill("Name", NAMES[-1])
    anywhere.open("#/reavers/campaigns").fill("Campaign's name", NAMES[-1])
    url = with_a_campaign_inside(anywhere, tmp_path / "first.html")
    guest = new_player(url, offline=True).open()
    notices = guest.page.locator("#notices")
    expect(notices).to_contain_text(NAMES[-1])
    assert kept(guest) == {}
    assert kept(confirm(guest)) == kept(anywhere)

    # A copy made from that file holds only the campaign as it is now.
    guest.open("#/reavers").tap(HP).tap("Damage 1")
    again = with_a_campaign_inside(guest, tmp_path / "second.html")
    assert (tmp_path / "second.html").read_text("utf-8").count('id="carried"') == 1
    assert (tmp_path / "second.html").stat().st_size < len(site["tableside.html"]) + 100_000
    assert kept(confirm(new_player(again, offline=True).open())) == kept(guest)

    played = kept(guest)
    expect(guest.reload().control("See the campaign inside this file")).to_be_visible()
    expect(guest.tap("See the campaign inside this file").main).to_contain_text("as a copy")
    expect(notices).to_be_empty()
    expect(guest.control("Replace")).to_have_count(0)
    assert kept(guest) == played


def test_a_downloaded_campaign_never_overwrites_a_save(new_player, offline_url, tmp_path):
    player = new_player(offline_url, offline=True).open("#/adventurous").tap("Roll a character")
    url = with_a_campaign_inside(player, tmp_path / "older.html")
    played = kept(player.open("#/adventurous").tap(HP).tap("Damage 3"))
    later = confirm(new_player(url, beside=player).open())
    assert played.items() < kept(later).items()
    expect(later.control(re.compile("10 of 10 HP"))).to_be_visible()

    # A phone that cannot run the file can still import it.
    assert len(kept(confirm(choose(new_player(), tmp_path / "older.html")))) > 1


def test_persistent_storage_is_asked_for_and_its_state_shown(player):
    player.page.add_init_script("""navigator.storage.persisted = async () => !!window.granted;
        navigator.storage.persist = async () => { window.asked = true; return !!window.granted }""")
    player.open("#/reavers").tap("Roll a character").reload()
    player.page.wait_for_function("() => window.asked")
    expect(player.open("#/backup").main).to_contain_text("may clear your saves")
    player.page.evaluate("window.granted = true")
    expect(player.tap("Ask it to keep them").main).to_contain_text("has promised")


def test_the_reminder_backs_up_in_one_tap(player):
    stored = read(SAMPLES / "format-1/stored.json")
    player.page.clock.set_system_time(read(BACKUP)["made"] + 10 * 24 * 60 * 60)
    player.open().store({key: text for key, text in stored.items() if "last-backup" not in key})
    notices = player.reload().page.locator("#notices")
    expect(notices).to_contain_text("not been backed up")
    assert without_dates(read(downloaded(player, "Back up"))) == without_dates(read(BACKUP))
    expect(notices).to_be_empty()


def test_campaigns_and_characters_are_deleted_and_brought_back(player):
    player.open("#/reavers").tap("Roll a character").fill("Name", "Ash")
    player.tap("Delete").tap("More").tap(re.compile("^Deleted")).tap("Bring back")
    player.tap("More").tap(re.compile("^Campaigns")).fill("New campaign's name", "Second")
    expect(player.tap("Start").main).not_to_contain_text("Ash")
    player.open("#/reavers/campaigns").tap("Delete").reload().tap("Bring back").tap("Play")
    expect(player.main).to_contain_text("Ash")
