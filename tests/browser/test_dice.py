import re

from playwright.sync_api import expect


def box(player):
    return player.page.get_by_role("textbox", name="Dice")


def roll(player, text):
    box(player).fill(text)
    player.tap("Roll")


def log(player):
    return player.page.locator(".dice-log > li")


def test_roll_again_and_undo(anywhere):
    player = anywhere.open("#/dice")
    roll(player, "4D1kh3 x10 [gold] # <img src=x onerror=alert(1)> 🐉")
    expect(player.status.locator("b")).to_have_text("30")
    expect(player.status).to_contain_text("<img src=x onerror=alert(1)> 🐉")
    expect(player.status.get_by_role("img", name="1 dropped")).to_have_count(1)
    player.tap(re.compile("^Again"))
    expect(log(player)).to_have_count(2)
    player.reload().tap("Undo")
    expect(log(player)).to_have_count(1)


def test_the_keypad_needs_no_keyboard(player):
    player.open("#/dice")
    for key in ("d6", "d6", "Minus", "1"):
        player.tap(key)
    expect(box(player)).to_have_value("2d6−1")
    player.tap("Roll")
    expect(player.status.locator(".pips")).to_have_count(2)
    player.tap("d20")
    expect(box(player)).to_have_value("d20")


def test_a_fault_is_pointed_at_and_stays_in_the_field(player):
    player.open("#/dice")
    roll(player, "2d6+hello")
    expect(player.alert.locator("mark")).to_have_text("hello")
    expect(box(player)).to_have_value("2d6+hello")
    roll(player, "(" * 500 + "1" + ")" * 500)
    expect(player.alert).to_contain_text("nested")
    expect(log(player)).to_have_count(0)


def test_the_limits_can_be_reached(player):
    player.open("#/dice")
    roll(player, "-(1+2*" * 15 + "0" + ")" * 15)
    expect(player.status.locator("b")).to_have_text("−10,923")
    roll(player, "1000d1kh999")
    expect(player.status.locator("b")).to_have_text("999")
    expect(player.status.locator(".die")).to_have_count(1000)


def test_a_doubt_is_settled_in_one_tap(player):
    player.open("#/dice")
    roll(player, "4d1>=1")
    player.tap(re.compile("^Count the dice"))
    expect(box(player)).to_have_value("4d1cs>=1")
    expect(player.status.locator("b")).to_have_text("4")


def test_a_saved_roll_lasts_until_it_is_removed(player):
    player.open("#/dice")
    box(player).fill("2d1+3")
    player.tap("Save").fill("Name", "Ёжик's axe")
    player.tap("Keep it").reload().tap(re.compile("^Ёжик's axe"))
    expect(player.status).to_contain_text("5 Ёжик's axe")
    player.tap("Edit").tap("Remove Ёжик's axe")
    expect(player.page.locator(".saved-rolls")).to_have_count(0)
    player.tap("Undo")
    expect(player.page.locator(".saved-rolls")).to_contain_text("2d1+3")
