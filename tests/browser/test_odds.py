import re

import pytest
from playwright.sync_api import expect


def figure(player, name):
    figures = player.page.locator(".figures > div")
    return figures.filter(has=player.page.get_by_text(name, exact=True)).locator("dd")


def test_odds_of_typed_dice_are_compared(anywhere):
    player = anywhere.open("#/dice")
    player.fill("Dice", "2d6")
    player.tap("Odds")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    expect(figure(player, "Mean")).to_have_text("7")
    player.tap("Higher total")
    expect(figure(player, "At least 8")).to_have_text("41.7%")
    expect(figure(player, "At most 8")).to_have_text("72.2%")
    for place, text in ((2, "d12"), (3, "d6!"), (4, "3d6+9>20")):
        player.tap("Compare with other dice").fill(f"Dice {place}", text)
    expect(figure(player, "Mean")).to_have_text(["7", "6.5", "4.2"])
    expect(player.main).to_contain_text("Success 37.5%")
    expect(player.main).to_contain_text("cut off after 7 explosions")
    expect(player.control("Compare with other dice")).to_have_count(0)


def test_refusals_leave_the_lab_working(player):
    player.open("#/odds").fill("Dice", "1000d1000")
    expect(player.main.get_by_role("alert")).to_contain_text("too big")
    player.fill("Dice", "4d6>=5")
    player.tap(re.compile("^Count the dice"))
    expect(figure(player, "Mean")).to_have_text("1.33")
    player.page.get_by_role("slider").press("End")
    expect(figure(player, "Exactly 4")).to_have_text("1.2%")


@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "not the lab"}], ids=str)
def test_a_lab_that_cannot_load_says_so_and_can_be_tried_again(player, answer):
    player.page.route("**/*wasm*.bin", lambda route: route.fulfill(**answer), times=1)
    player.open("#/odds")
    expect(player.main.get_by_role("alert")).to_contain_text("could not load")
    player.tap("Try again")
    expect(figure(player, "Mean")).to_have_text("10.5")
    player.errors.clear()


def test_a_silent_worker_is_replaced(player):
    player.page.clock.install()
    player.open("#/odds")
    expect(figure(player, "Mean")).to_have_text("10.5")
    player.page.workers[0].evaluate("self.onmessage = null")
    player.fill("Dice", "2d6")
    player.page.clock.run_for(32_000)
    expect(player.main.get_by_role("alert")).to_contain_text("stopped answering")
    player.tap("Try again")
    expect(figure(player, "Mean")).to_have_text("7")


def test_adventurous_odds(player):
    player.open("#/adventurous/odds")
    expect(player.main).to_contain_text("Advantage adds 9.9 points")
    player.tap("Attribute: less").tap("Attribute: less")
    expect(player.main).to_contain_text("Advantage adds 22.2 points")
    player.page.get_by_label("Weapon", exact=True).select_option("Bare hands")
    expect(figure(player, "Mean damage")).to_have_text("0.3")


def test_reavers_odds(player):
    player.open("#/reavers/odds")
    expect(player.page.locator(".bars b")).to_have_text(["4.6%", "50%", "50%", "50%", "95.4%"])
    expect(player.main).to_contain_text("Foe hurt 50%")
    player.page.get_by_label("The foe is surprised").check()
    expect(player.main).to_contain_text("Foe hurt 95%")
