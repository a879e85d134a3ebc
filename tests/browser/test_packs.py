"""Packs, homebrew and random tables, as a player meets them."""

import re
import tomllib

from playwright.sync_api import expect

from site_src.bundler.paths import ROOT
from site_src.bundler.site import build_site
from tests.browser.hosting import Host

FENLANDS = ROOT / "docs/packs/fenlands-adventurous.toml"
SALTWORKS = ROOT / "docs/packs/saltworks-reavers.toml"
NASTY = "Ёжик 🐉 </script><img src=x onerror=alert(1)>"


def choose(player, data):
    file = {"name": "pack.toml", "mimeType": "text/plain", "buffer": data.encode()}
    player.page.get_by_label("Choose a pack file").set_input_files(file)


def add(player, data):
    choose(player.open("#/packs"), data)
    player.tap("Add pack")


def packs(player):
    return [data for key, data in sorted(player.records().items()) if key.startswith("packs/")]


def box(player, label, within=None):
    return (within or player.main).get_by_label(label, exact=True).first


def test_a_pack_is_previewed_played_with_and_removed(anywhere):
    player = anywhere.open("#/packs")
    choose(
        player,
        "\ufeff" + SALTWORKS.read_text("utf-8").replace("true", "TRUE").replace("\n", "\r\n"),
    )
    expect(box(player, "Preview")).to_contain_text("Cured Man")
    assert packs(player) == []
    player.tap("Add pack").tap("Play Dungeon Reavers").tap("Roll a character")
    expect(player.main).to_contain_text("Brawn")
    sheet = player.page.evaluate("location.hash")
    (reaver,) = player.state("reavers")["characters"].values()
    assert reaver["vocation"]["name"] in ("Brine boiler", "Salt seer")

    player.open("#/packs").tap("Remove The Saltworks").open(sheet)
    expect(player.main).to_contain_text(reaver["vocation"]["name"])
    expect(player.main).not_to_contain_text("Brawn")
    player.tap("Undo")
    expect(player.main).to_contain_text("Brawn")


def test_a_fault_is_named_and_the_mended_file_is_taken(player):
    text = FENLANDS.read_text("utf-8")
    choose(player.open("#/packs"), text.replace("hp = 18", 'hp = "lots"'))
    expect(player.alert).to_have_text("monster 1, Fen Lurker: hp must be a number")
    assert packs(player) == []
    choose(player, text)
    player.tap("Add pack")
    choose(player, text.replace("hp = 18", "hp = 19"))
    player.tap("Replace pack")
    assert [pack["monsters"][0]["hp"] for pack in packs(player)] == [19]


def test_a_pasted_pack_stays_in_its_box_when_refused(player):
    player.open("#/packs").main.get_by_text("Or type or paste one").click()
    example = box(player, "Pack text").input_value()
    box(player, "Pack text").fill(example.replace("hd = 4", "hd = four"))
    player.tap("Preview")
    expect(player.alert).to_contain_text("Line 6 is not valid TOML")
    expect(box(player, "Pack text")).to_have_value(re.compile("hd = four"))
    box(player, "Pack text").fill(example)
    player.tap("Preview").tap("Add pack")
    assert packs(player)[0]["tables"][0]["dice"] == "D3"


def test_names_match_in_any_alphabet_and_case(player):
    add(
        player,
        'name = "A"\ngame = "Adventurous"\n[[abilities]]\nname = "Ёжик"\n[[abilities]]\nname = "ガ"\n'
        '[[abilities]]\nname = "カ"\n[[classes]]\nname = "B"\nabilities = ["ЁЖИК"]',
    )
    assert packs(player)[0]["classes"][0]["abilities"] == ["Ёжик"]


def test_a_monster_made_from_the_picker_goes_straight_into_the_fight(anywhere):
    player = anywhere.open("#/adventurous").tap("Roll a character")
    player.open("#/adventurous/foes").tap("Make a monster")
    box(player, "Name").fill(NASTY)
    box(player, "HP").fill("lots")
    player.tap("Another attack")
    second = box(player, "Attack 2")
    box(player, "Name", second).fill("Hex")
    second.get_by_text("More", exact=True).click()
    box(player, "Causes", second).select_option("Stuck")
    player.tap("6", second).tap("Save monster")
    expect(player.alert).to_have_text("HP must be a number.")
    expect(box(player, "HP")).to_be_focused()
    box(player, "HP").fill("14")
    player.tap("Save monster").tap("Start the fight")
    (foe,) = player.state("adventurous")["foes"].values()
    assert (foe["name"], foe["hp"]) == (NASTY, 14)
    assert foe["monster"]["attacks"][1] == {
        "name": "Hex",
        "damage": [2, 5],
        "inflicts": "stuck",
        "roll": [6],
    }
    expect(player.main).to_contain_text(NASTY)


def test_a_copy_is_changed_and_exported_as_a_pack(anywhere):
    player = anywhere.open("#/reavers/foes").tap(re.compile("^Cur ")).tap("Copy and change")
    expect(box(player, "Name")).to_have_value("Cur (copy)")
    box(player, "Name").fill(NASTY)
    box(player, "Reaction").select_option("−3")
    player.tap("Save monster")
    expect(box(player, "Chosen foes")).to_contain_text(NASTY)
    player.open("#/reavers/homebrew").fill("Pack name", "Kennel")
    with player.page.expect_download() as download:
        player.tap("Export as a pack")
    assert download.value.suggested_filename == "kennel-reavers.toml"
    exported = tomllib.loads(download.value.path().read_text("utf-8"))
    assert [exported] == packs(player)
    assert (exported["monsters"][0]["name"], exported["monsters"][0]["reaction"]) == (NASTY, -3)


def test_an_item_and_an_ability_reach_the_book(player):
    player.open("#/adventurous/homebrew").tap("Items").tap("New item")
    box(player, "Name").fill("Bark mail")
    box(player, "Kind").select_option("Armour")
    box(player, "AP").fill("2")
    box(player, "Price").fill("30")
    player.tap("Save item").tap("Abilities").tap("New ability")
    box(player, "Name").fill("Spark")
    box(player, "Weak damage").fill("2")
    box(player, "Strong damage").fill("6")
    player.tap("Save ability")
    expect(player.status).to_contain_text("Saved Spark")
    (pack,) = packs(player)
    assert pack["items"] == [
        {"name": "Bark mail", "kind": "armour", "bonus": {"ap": 2}, "price": 30}
    ]
    assert pack["abilities"] == [
        {"name": "Spark", "target": "foe", "test": "WILL", "damage": [2, 6]}
    ]


def test_a_pasted_table_rolls_in_one_tap_and_is_logged(anywhere):
    player = anywhere.open("#/reavers/tables")
    expect(player.main.locator("li").first).to_contain_text("House")
    player.tap("Type or paste a table")
    box(player, "Name").fill("Omens")
    box(player, "Rows").fill("d100\tOmen\n01–05\tCrows on the\nroof\n\n06-00\tCrows on the roof\n")
    expect(box(player, "How it reads")).to_contain_text("D100 · 2 rows")
    player.tap("Save table").tap("Roll Omens")
    expect(player.status).to_contain_text("Crows on the roof")
    expect(player.open("#/reavers/log").main).to_contain_text("Crows on the roof")


def test_a_pack_can_be_built_into_the_site(new_player):
    host = Host({"/play/": build_site([SALTWORKS])})
    try:
        player = new_player(host.url()).open("#/packs")
        expect(player.main).to_contain_text(re.compile(r"The Saltworks\s*Built in"))
        player.open("#/reavers").tap("Roll a character")
        expect(player.main).to_contain_text("Brawn")
        player.page.goto("about:blank")
    finally:
        host.close()


def test_an_unsaved_form_outlasts_a_reload_until_it_is_cancelled(player):
    player.open("#/reavers/homebrew/monsters/new")
    box(player, "Description").fill("Lives under the weir")
    box(player, "Name").fill("Bog Hag")
    player.reload()
    expect(box(player, "Name")).to_have_value("Bog Hag")
    expect(box(player, "Description")).to_have_value("Lives under the weir")
    player.tap("Cancel").reload().tap("New monster")
    expect(box(player, "Name")).to_have_value("")


def test_a_fault_in_a_shut_fold_is_brought_clear_of_the_alert(player):
    player.open("#/adventurous/homebrew/monsters/new")
    box(player, "Name").fill("Hag")
    fold = player.main.locator("summary").first
    fold.click()
    box(player, "Targets").fill("99")
    fold.click()
    player.tap("Save monster")
    field = box(player, "Targets")
    expect(field).to_be_focused()
    place = field.bounding_box()
    assert 0 < place["y"] < player.alert.bounding_box()["y"] - place["height"]
