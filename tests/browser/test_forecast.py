import re

import pytest
from playwright.sync_api import expect

from rules.reavers.fights import add_foes
from site_src.app.store.records import encode
from site_src.lab.forecast import state_of
from tests.lab.forecast.scenes import THUG, book, campaign, group, reaver, table

SHARP = "Accurate to ±2 points"
NAME = "<img src=x onerror=alert(1)> Ёжик 🐉"


def prepared(player, game, state, *groups):
    state["encounters"]["e1"] = {"id": "e1", "name": NAME, "notes": "", "groups": list(groups)}
    return player.open("#/dice").seed(game, state).open(f"#/{game}/forecast/e1")


def chance(player, name):
    figure = player.main.locator(".figures > div").filter(has_text=name).locator("dd")
    return int(figure.inner_text().strip("<>%"))


def test_a_prepared_encounter_is_forecast_and_nothing_changes(anywhere):
    state = campaign("adventurous")
    state["characters"]["pc0000"]["name"] = NAME
    state["characters"]["pc0003"] |= {"paper": True, "name": "Pat"}
    player = prepared(anywhere, "adventurous", state, group("adventurous", "Dragon", 2))
    saved = player.stored()
    expect(player.page.get_by_role("progressbar", name="Loading the lab")).to_be_visible()
    expect(player.main).to_contain_text(SHARP)
    expect(player.main.get_by_role("status")).to_contain_text("Hopeless: victory 0%")
    expect(player.main.locator(".forecast-risks li")).to_have_count(3)
    expect(player.main.locator(".forecast-risks li").first).to_contain_text(NAME)
    expect(player.main).to_contain_text("On paper, so without numbers: Pat.")
    expect(player.main).to_contain_text("The party never runs.")
    expect(player.page.get_by_role("img", name=re.compile("^Rounds: "))).to_be_visible()
    assert player.stored() == saved
    player.tap("Start the fight")
    assert len(player.state("adventurous")["foes"]) == 2


def test_the_fight_under_way_is_followed_as_it_changes(new_player):
    state = state_of("reavers", [reaver()])
    add_foes(state, book("reavers"), table(), [{"monster": THUG, "count": 1}])
    player = new_player().open("#/dice").seed("reavers", state).open("#/reavers/forecast")
    expect(player.main).to_contain_text(SHARP)
    # The duel's chance is 84%. The page is not seeded, so this allows five standard errors.
    assert 79 <= chance(player, "Victory") <= 89 and 11 <= chance(player, "Any fall") <= 21
    who, foe = next(iter(state["foes"].items()))
    other_tab = new_player(beside=player).open("#/dice").page
    stronger = [f"seeded/foes/{who}", encode(foe | {"dl": 40})]
    other_tab.evaluate("([key, text]) => tableside.call('write', key, text)", stronger)
    expect(player.main.get_by_role("status")).to_contain_text("Hopeless")


def test_a_long_forecast_can_be_stopped_and_left(player):
    prepared(player, "reavers", campaign("reavers", 60), group("reavers", "Ghoul", 100))
    expect(player.main).to_contain_text("Sharpening")
    player.tap("Stop")
    progress = player.main.locator(".forecast-progress")
    expect(progress).to_contain_text("Stopped at")
    stopped = progress.inner_text()
    player.tap("Next page")
    expect(player.main).to_contain_text("9–16 of 60")
    player.page.wait_for_timeout(600)
    assert progress.inner_text() == stopped
    player.tap("Run again")
    expect(player.control("Stop")).to_be_visible()
    player.tap("Dice").fill("Dice", "2+3")
    player.tap("Roll")
    expect(player.status).to_contain_text("5")


def test_a_forecast_that_is_too_big_is_refused(player):
    prepared(player, "reavers", campaign("reavers", 101), group("reavers", "Ghoul", 1))
    expect(player.main.get_by_role("alert")).to_contain_text("The limit is 100 characters")


@pytest.mark.parametrize(
    ("address", "message"),
    [("forecast", "needs a party"), ("find", "needs a party"), ("forecast/gone", "no longer here")],
)
def test_with_nothing_to_forecast_the_screen_says_what_to_do(player, address, message):
    expect(player.open(f"#/reavers/{address}").main).to_contain_text(message)


def test_a_fight_is_found_kept_and_started(anywhere):
    player = anywhere.open("#/dice").seed("adventurous", campaign("adventurous"))
    player.open("#/adventurous/find").tap("Hard")
    player.page.get_by_label("Place").select_option("Crypt")
    expect(player.main.get_by_role("status")).to_contain_text("Found 3 fights")
    offers = player.main.get_by_role("article")
    expect(offers.locator(".forecast-gauge")).to_have_text(["Hard"] * 3)
    titles = offers.get_by_role("heading").all_inner_texts()
    assert len(set(titles)) == 3

    player.tap("Keep", offers.nth(1))
    (kept,) = player.state("adventurous")["encounters"].values()
    assert kept["name"] == titles[1]
    assert all("Crypt" in each["monster"]["places"] for each in kept["groups"])
    player.tap("Forecast", offers.nth(1))
    expect(player.main).to_contain_text("fights played")
    player.page.go_back()
    expect(offers.get_by_role("heading")).to_have_text(titles)

    player.tap("Start", offers.nth(1))
    foes = player.state("adventurous")["foes"]
    assert len(foes) == sum(each["count"] for each in kept["groups"])


def test_a_packs_monster_is_found_and_handed_to_the_picker(player):
    player.open("#/dice").seed("reavers", state_of("reavers", [reaver()] * 4))
    pack = {"name": "Mine", "game": "reavers", "monsters": [THUG]}
    player.page.evaluate("text => tableside.call('write', 'packs/mine', text)", encode(pack))
    player.reload().open("#/reavers/find")
    player.page.get_by_label("Monster").select_option("Thug")
    expect(player.main.get_by_role("status")).to_contain_text("Found 3 fights")
    expect(player.main.get_by_role("article").get_by_role("heading")).to_contain_text(["Thug"] * 3)
    player.tap("Adjust")
    expect(player.page.get_by_role("region", name="Chosen foes")).to_contain_text("Thug")
