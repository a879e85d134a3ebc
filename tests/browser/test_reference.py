import re

import pytest
from playwright.sync_api import expect

from site_src.app.routes import GAMES
from site_src.bundler.paths import ROOT
from site_src.bundler.reference import reference
from tests.browser.printed import PAPERS, print_out


def titles(game):
    return [topic["title"] for topic in reference(game, "#")["topics"]]


def shown(player):
    return player.page.locator(".rule > h2")


def test_a_result_leads_to_its_rule_and_back_to_the_result(anywhere):
    anywhere.open("#/adventurous").tap("Roll a character").tap(re.compile("^(Test |Roll )?STR"))
    sheet, result = anywhere.page.url, anywhere.status.inner_text()
    anywhere.tap("Rule: tests")
    expect(shown(anywhere)).to_have_text(["Tests"])
    expect(shown(anywhere)).to_be_in_viewport()
    anywhere.tap("Morale").tap("Back to the sheet")
    assert anywhere.page.url == sheet
    assert anywhere.status.inner_text() == result


def test_searching_as_you_type(anywhere):
    anywhere.open("#/reavers/rules")
    expect(shown(anywhere)).to_have_text(titles("reavers"))
    box = anywhere.page.get_by_label("Search the rules")
    box.press_sequentially("Forgót")
    expect(shown(anywhere)).to_have_text(["Forgotten slots"])
    expect(anywhere.main.locator("mark")).to_have_text(["forgotten"])
    expect(box).to_be_focused()
    box.fill("<b>xylophone")
    expect(anywhere.main).to_contain_text("Nothing in the rules matches")
    box.fill("")
    expect(shown(anywhere)).to_have_text(titles("reavers"))


def test_a_search_can_lead_back_to_the_topic_that_it_began_on(player):
    player.open("#/reavers/rules/usage").page.get_by_label("Search the rules").fill("shields")
    player.tap("usage die")
    expect(shown(player)).to_have_text(["Usage dice"])


def test_the_campaigns_own_reading_is_marked(player):
    chosen = player.main.get_by_role("listitem").filter(has_text="In this campaign")
    player.open("#/adventurous/rules/advantage")
    expect(chosen).to_contain_text("counts once")
    player.open("#/adventurous/more").tap("Add up").open("#/adventurous/rules/advantage")
    expect(chosen).to_contain_text("each source adds")


def test_an_unknown_topic_shows_them_all(player):
    player.open("#/adventurous/rules/grappling")
    expect(shown(player)).to_have_text(titles("adventurous"))


@pytest.mark.parametrize("game", GAMES)
def test_the_page_needs_no_javascript_and_no_other_host(new_player, game):
    reader = new_player(java_script_enabled=False, viewport={"width": 320, "height": 640})
    page, asked = reader.page, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(reader.url)
    page.get_by_role("link", name=GAMES[game]).click()
    expect(shown(reader)).to_have_text(titles(game))
    expect(page.locator("header")).to_contain_text("unofficial")
    page.get_by_role("navigation").get_by_role("link", name="Morale").click()
    expect(page.locator("#morale")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert all(url.startswith(reader.url) for url in asked)
    page.close()


@pytest.mark.parametrize("game", GAMES)
def test_both_print_dark_on_white_in_a_few_pages(new_player, game):
    player = new_player(color_scheme="dark")
    for address in (f"{game}-rules.html", f"#/{game}/rules"):
        player.page.goto(player.url + address)
        expect(shown(player)).to_have_text(titles(game))
        for paper in PAPERS:
            pages = print_out(player.page, paper)
            text = "".join(pages).replace(" ", "")
            assert len(pages) <= 4
            assert pages[0].startswith(f"{GAMES[game]} rules")
            assert all(title.replace(" ", "") in text for title in titles(game))
            assert "Search" not in text


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_pages(new_player, theme):
    reader = new_player(color_scheme=theme)
    for game in GAMES:
        reader.page.goto(f"{reader.url}{game}-rules.html")
        reader.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        assert reader.page.evaluate("axe.run().then((found) => found.violations)") == []
