"""For everyone: axe on every screen, small screens, large text, and the keyboard."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_src.app import parts, routes

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
    ({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 140)}`))"""
SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
# Links within a sentence are exempt, and a checkbox's label is its target.
SMALL = """[...document.querySelectorAll(`button, select, summary, input:not([type=checkbox], [type=file]), a`)]
    .filter((each) => each.checkVisibility() && !each.matches(".tag"))
    .filter((each) => getComputedStyle(each).display !== "inline")
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 43)
    .map((each) => `${each.offsetWidth}x${each.offsetHeight} ${each.outerHTML.slice(0, 100)}`)"""
ABOUT_A_CHARACTER = {"pc", "shop", "edit", "level", "share", "print"}


def tour(player, game):
    """Visit every screen of a game in mid-fight, or every other screen, yielding each one's name."""
    if not game:
        for name in routes.TOP:
            player.open(f"#/{name}")
            yield name
        player.open("#/dice").page.get_by_role("textbox", name="Dice").fill("4d6kh3 + d20")
        player.tap("Roll")
        yield "a roll"
        player.open("#/odds").main.locator("svg").first.wait_for(timeout=90_000)
        yield "charts"
        return
    player.open(f"#/{game}")
    yield "welcome"
    player.tap("Try a sample party and fight")
    who = next(iter(player.state(game)["characters"]))
    for name in [*routes.IN_GAME, *parts.app_module(game).SCREENS, "homebrew/monsters/new"]:
        player.open(f"#/{game}/{name}/{who if name in ABOUT_A_CHARACTER else ''}")
        if name == "forecast":
            expect(player.main).to_contain_text("±", timeout=90_000)
        yield name
    player.open(f"#/{game}/foes").tap(player.main.locator(".add").first)
    yield "chosen foes"
    player.open(f"#/{game}").tap(player.main.locator(".stat").first)
    yield "a result"
    player.tap(re.compile(" HP$"))
    yield "HP keys"
    player.tap("Real dice").tap(player.main.locator(".stat").first)
    yield "a question"


@pytest.mark.parametrize("game", ["", *routes.GAMES])
def test_every_screen_suits_everyone(new_player, game):
    player = new_player(
        viewport={"width": 320, "height": 640}, is_mobile=False, reduced_motion="reduce"
    )
    page, faults = player.page, []
    page.add_init_script(AXE)
    for screen in tour(player, game):
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            faults += [f"{screen}, {theme}: {each}" for each in page.evaluate(VIOLATIONS)]
        faults += [f"{screen}: small target {each}" for each in page.evaluate(SMALL)[:2]]
        for size in ("200%", ""):
            page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
            if page.evaluate(SIDEWAYS):
                faults.append(f"{screen}: scrolls sideways at {size or '100%'}")
        assert page.evaluate("document.getAnimations().length") == 0
    assert not faults, "\n".join(faults)


def tab_to(page, name):
    for _ in range(80):
        page.keyboard.press("Tab")
        if re.search(
            name,
            page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText"),
        ):
            return
    pytest.fail(f"the keyboard never reached {name}")


def test_the_keyboard_plays_and_keeps_its_place(new_player):
    player = new_player(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    page = player.open("#/adventurous").page
    tab_to(page, "Roll a character")
    page.keyboard.press("Enter")
    expect(player.main).to_be_focused()

    tab_to(page, "STR")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("STR")
    expect(player.main.locator(".stat").first).to_be_focused()

    badge = player.main.locator(".hp")
    badge.press("Enter")
    expect(player.panel.locator(".panel")).to_be_focused()
    tab_to(page, "Damage 2")
    page.keyboard.press("Enter")
    expect(badge).to_be_focused()
    expect(badge).to_contain_text("8 of 10")

    badge.press("Enter")
    page.keyboard.press("Escape")
    expect(player.panel).to_be_empty()
    expect(badge).to_be_focused()

    player.control("Real dice").press("Enter")
    player.main.locator(".stat").first.press("Enter")
    expect(player.panel.locator(".question")).to_be_focused()
    tab_to(page, "Weak")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Weak")
    expect(player.main.locator(".stat").first).to_be_focused()
