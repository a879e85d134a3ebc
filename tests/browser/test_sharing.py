"""Links and QR codes."""

import base64
import io
import random
import re
import zlib

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from site_src.bundler.site import build_site
from tests.browser.carrying import NAMES, choose, confirm, downloaded, kept, paste
from tests.browser.conftest import SITE_URL
from tests.carry.samples import BACKUP, SAMPLES, read
from tests.rules.content import house_book

GAMES = ["adventurous", "reavers"]


def sample(game, kind="character"):
    return read(SAMPLES / f"format-1/{game}-{kind}.json")[game][kind]


def sharing(player, game, record, kind="character"):
    confirm(choose(player, {"tableside": kind, "format": 1, game: {kind: record}}))
    return player.open(f"#/{game}/share/{record['id']}")


def link_of(player):
    return player.page.get_by_label("Link", exact=True).input_value()


def scanned(player):
    picture = player.page.get_by_role("img", name="QR code").screenshot()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert len(code.bytes) <= 1200
    return code.text


def follow(player, link):
    assert link.startswith(SITE_URL + "#/open/")
    player.page.goto(player.url + link.removeprefix(SITE_URL))
    return player


def only(player, game, folder="characters"):
    [record] = player.state(game)[folder].values()
    return record


def noise(size):
    return random.Random(size).randbytes(size // 2).hex()


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_character_survives_a_link_which_reaches_no_server(new_player, host, game):
    characters = read(BACKUP)[game]["campaigns"][0]["characters"]
    character = characters[max(characters)] | {"name": NAMES[-1], "notes": "\n".join(NAMES)}
    character.pop("candidate", None)
    link = link_of(sharing(new_player(), game, character))
    gm = follow(new_player(), link)
    expect(gm.main).to_contain_text(NAMES[-1])
    assert kept(gm) == {}
    assert only(confirm(gm), game) == character
    assert gm.page.url.endswith(f"#/{game}/pc/{character['id']}")
    assert not any("TS1" in path for path in host.asked)
    gm.page.go_back()
    assert "open" not in gm.page.url


@pytest.mark.parametrize("game", GAMES)
def test_the_drawn_code_carries_a_new_character_whole(anywhere, new_player, game):
    anywhere.page.emulate_media(color_scheme="dark")
    anywhere.open(f"#/{game}").tap("Roll a character").fill("Name", NAMES[0])
    gm = confirm(follow(new_player(), scanned(anywhere.tap("Share"))))
    assert only(gm, game) == only(anywhere, game)


def test_a_veteran_fits_a_code_without_what_is_built_in(player, new_player):
    book = house_book("adventurous", {})
    veteran = sample("adventurous") | {
        "items": book["items"][-9:],
        "abilities": book["abilities"][:6],
    }
    veteran["items"][0] |= {"text": "A description of the player's own.", "attuned": True}
    code = scanned(sharing(player, "adventurous", veteran))
    expect(player.main).to_contain_text("leaves out built-in descriptions")
    assert only(confirm(follow(new_player(), code)), "adventurous") == veteran


@pytest.mark.parametrize("game", GAMES)
def test_an_encounter_travels_by_code_and_by_file(player, new_player, game):
    groups = [{"monster": each, "count": 2} for each in house_book(game, {})["monsters"][:6]]
    encounter = sample(game, "encounter") | {"groups": groups}
    code = scanned(sharing(player, game, encounter, "encounter"))
    gm = confirm(follow(new_player(), code))
    assert only(gm, game, "encounters") == encounter
    expect(choose(gm, downloaded(player, "Export")).main).to_contain_text("Already here")


def test_a_code_without_the_notes_updates_the_earlier_copy_and_keeps_its_notes(player, new_player):
    character = sample("adventurous")
    gm = sharing(new_player(), "adventurous", character | {"notes": "The GM's own."})
    code = scanned(sharing(player, "adventurous", character | {"notes": noise(4000), "xp": 77}))
    expect(player.main).to_contain_text("leaves out the notes")
    expect(follow(gm, code).main).to_contain_text(f"XP {character['xp']} → 77")
    assert only(gm.tap("Cancel"), "adventurous")["xp"] == character["xp"]
    assert "open" not in gm.page.url
    confirm(follow(gm, code))
    assert only(gm, "adventurous") == character | {"notes": "The GM's own.", "xp": 77}
    assert only(gm.tap("Undo"), "adventurous")["xp"] == character["xp"]


def test_what_no_code_can_hold_goes_by_link(player, new_player):
    items = [{"name": "Scroll", "ud": 1, "description": noise(990 - n * 2)} for n in range(4)]
    character = sample("reavers") | {"items": items}
    link = link_of(sharing(player, "reavers", character))
    expect(player.main).to_contain_text("Send the link or the file")
    expect(player.page.get_by_role("img", name="QR code")).to_have_count(0)
    assert only(confirm(follow(new_player(), link)), "reavers") == character


def test_the_link_is_copied_and_handed_to_the_share_sheet(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script(
        "Navigator.prototype.share = async (data) => { window.sent = data }"
    )
    link = link_of(sharing(player, "reavers", sample("reavers")))
    expect(player.tap("Copy link").status).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == link
    sent = player.tap("Send link").page.wait_for_function("() => window.sent").json_value()
    assert sent == {"title": NAMES[0], "url": link}


def code_for(data):
    text = base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    return f"{SITE_URL}#/open/TS1-{len(text)}-{text}z"


def test_a_spoilt_link_gets_a_clear_message_and_leaves_the_address(player):
    link = code_for((SAMPLES / "format-1/reavers-character.json").read_bytes())
    for spoilt, message in [
        (link[:-2], "cut short"),
        (link[:300], "cut short"),
        (link[: link.index("TS1") + 2], "cut short"),
        (link[:300] + link[300:310][::-1] + link[310:], "changed on its way"),
        (code_for(b" " * 30_000_000), "more than 1 MB"),
        (code_for(b'{"tableside":"character","format":2}'), "newer version"),
        (code_for(b'{"tableside":"character","format":1,"reavers":{"character":{}}}'), "missing"),
    ]:
        player.open("#/")
        expect(follow(player, spoilt).alert).to_contain_text(message)
        assert player.page.url.endswith("#/backup")
    expect(paste(player, link[:300] + "…").alert).to_contain_text("cut short")
    assert player.stored() == {}


def test_a_link_may_be_pasted_with_the_message_around_it(player):
    link = code_for((SAMPLES / "format-1/reavers-character.json").read_bytes())
    wrapped = "\r\n> ".join(re.findall(".{1,72}", link))
    confirm(paste(player, f'[19:02] Here she is: "{wrapped}". See you on Friday!'))
    assert only(player, "reavers") == sample("reavers")


def test_a_file_with_no_site_address_gives_a_code_to_paste(new_player, tmp_path):
    path = tmp_path / "tableside.html"
    path.write_bytes(build_site()["tableside.html"])
    player = sharing(new_player(path.as_uri(), offline=True), "reavers", sample("reavers"))
    code = player.page.get_by_label("Code", exact=True).input_value()
    assert code.startswith("TS1-")
    assert scanned(player) == code
    assert only(confirm(paste(new_player(), code)), "reavers") == sample("reavers")
