import re

import pytest
from playwright.sync_api import expect

from site_src.app.routes import GAMES
from tests.browser.printed import PAPERS, print_out
from tests.paper.campaigns import Campaign

WORDS = [f"w{number:04}" for number in range(2800)]
LONG_NOTES = "\n".join(" ".join(WORDS[at : at + 70]) for at in range(0, len(WORDS), 70))
HOSTILE = "<img src=x onerror=alert(1)> **Ёжик**"


def showing(player, campaign, what=""):
    player.open().seed(campaign.game, campaign.state)
    return player.open(f"#/{campaign.game}/print/{what}".rstrip("/"))


def choose(player, label):
    player.page.get_by_label("What to print").select_option(label=label)


def note_words(pages):
    """A line cut by a page break would be on both pages, and one cut off on neither."""
    return re.findall(r"w\d{4}", " ".join(pages))


@pytest.fixture
def dark(new_player):
    return new_player(color_scheme="dark")


@pytest.mark.parametrize("game", GAMES)
def test_long_notes_print_whole_and_dark_on_white_from_the_dark_theme(dark, game):
    campaign = Campaign(game, 2)
    first, second = campaign.characters
    first["notes"] = LONG_NOTES + "\n" + "m" * 400
    showing(dark, campaign).page.evaluate("tableside.call('setTheme', 'dark')")
    for paper in PAPERS:
        pages = print_out(dark.page, paper)
        assert note_words(pages) == WORDS
        assert "m" * 400 in "".join(pages).replace(" ", "")
        assert first["name"] in pages[0]
        assert pages[-1].startswith(GAMES[game])
        assert second["name"] in pages[-1]
        assert not re.search("What to print|Undo|Real dice", " ".join(pages))


@pytest.mark.parametrize("game", GAMES)
def test_each_sheet_takes_one_page_filled_or_blank(dark, game):
    campaign = Campaign(game, 5)
    campaign.characters[4]["dead"] = True
    showing(dark, campaign)
    for paper in PAPERS:
        pages = print_out(dark.page, paper)
        assert len(pages) == 4
        for character, page in zip(campaign.characters, pages, strict=False):
            assert character["name"] in page
            assert all(item["name"] in page for item in character["items"])
    choose(dark, "A blank sheet")
    for paper in PAPERS:
        (page,) = print_out(dark.page, paper)
        assert all(heading in page for heading in ("STR", "CHA", "Gear", "Notes"))
        assert campaign.characters[0]["name"] not in page


def test_candidates_print_six_to_a_page(dark):
    campaign = Campaign("reavers")
    campaign.do("roll_candidates", count=50)
    batch = campaign.characters[1:]
    showing(dark, campaign, "candidates")
    for paper in PAPERS:
        pages = print_out(dark.page, paper)
        assert [page.count("slots") for page in pages] == [6] * 8 + [2]
        assert all(each["name"] in pages[place // 6] for place, each in enumerate(batch))


def test_cards_stay_whole_with_full_packs_and_long_notes(dark):
    campaign = Campaign("reavers", 7)
    for place, reaver in enumerate(campaign.characters):
        reaver["name"], reaver["training"] = f"Top{place}", [f"Foot{place}"]
        reaver["items"] *= place
    campaign.characters[2]["notes"] = LONG_NOTES
    showing(dark, campaign).tap("6 to a page")
    for paper in PAPERS:
        pages = print_out(dark.page, paper)
        assert note_words(pages) == WORDS
        for place in range(7):
            assert f"Foot{place}" in next(page for page in pages if f"Top{place}" in page)


@pytest.mark.parametrize("count", [12, 25, 50])
@pytest.mark.parametrize(("game", "listed"), [("adventurous", "abilities"), ("reavers", "items")])
def test_a_crowded_sheet_runs_on_without_printing_over_itself(dark, game, listed, count):
    campaign = Campaign(game, 2)
    more = {"ud": 2} if listed == "items" else {"text": "It goes on, and on. " * 5, "uses": 2}
    campaign.characters[0][listed] = [{"name": word} | more for word in WORDS[:count]]
    campaign.characters[0]["notes"] = " ".join(WORDS[count:200])
    showing(dark, campaign)
    for paper in PAPERS:
        assert note_words(print_out(dark.page, paper)) == WORDS[:200]


@pytest.mark.parametrize("game", GAMES)
def test_stat_cards_stay_whole_with_a_box_for_each_foe(dark, game):
    campaign = Campaign(game)
    monsters = campaign.book["monsters"]
    groups = [
        {
            "monster": monster | {"name": f"Kind{place:02}", "hp": 900 + place},
            "count": place % 7 + 1,
        }
        for place, monster in enumerate(monsters)
    ]
    groups.append({"monster": monsters[0] | {"hp": 899}, "count": 200})
    campaign.state["encounters"]["horde"] = {
        "id": "horde",
        "name": "Horde",
        "notes": LONG_NOTES,
        "groups": groups,
    }
    showing(dark, campaign, "horde")
    expect(dark.main.locator(".paper-foes > li")).to_have_count(
        sum(each["count"] for each in groups)
    )
    for paper in PAPERS:
        pages = print_out(dark.page, paper)
        assert note_words(pages) == WORDS
        for place, group in enumerate(groups[:-1]):
            (page,) = [page for page in pages if f"Kind{place:02}" in page]
            assert page.count(f"{900 + place} HP") >= group["count"]
            assert sum(f"{900 + place} HP" in page for page in pages) == 1


def test_the_fight_prints_as_it_stands(player):
    campaign = Campaign("reavers")
    campaign.do("add_foes", groups=[{"monster": {"name": "Eel", "hd": 1, "hp": 6}, "count": 2}])
    second = list(campaign.state["foes"].values())[1]
    second.update(hp=4, dl=23)
    showing(player, campaign, "fight")
    expect(player.main.locator(".paper-foes > li")).to_have_text(["16 HP", "24 of 6 HPDL 23"])


def test_print_is_two_taps_from_a_sheet(anywhere):
    anywhere.open("#/adventurous").tap("Roll a character")
    anywhere.fill("Name", HOSTILE)
    anywhere.page.evaluate(
        "addEventListener('beforeprint', () => document.body.dataset.printed = 'yes')"
    )
    anywhere.tap("Print").tap("Print")
    expect(anywhere.page.locator("body")).to_have_attribute("data-printed", "yes")
    expect(anywhere.main.locator(".paper-name > p")).to_have_text(HOSTILE)
    anywhere.tap("Back")
    expect(anywhere.page.get_by_label("Name", exact=True)).to_have_value(HOSTILE)


def test_markdown_goes_to_the_clipboard(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    campaign = Campaign("reavers", 2)
    reaver = campaign.characters[1]
    reaver["name"] = HOSTILE
    showing(player, campaign, reaver["id"]).tap("Copy as Markdown")
    expect(player.status).to_contain_text("Copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[0] == r"## \<img src=x onerror=alert(1)\> \*\*Ёжик\*\*"
    assert copied.count("## ") == 1


@pytest.mark.parametrize(
    "browser_that",
    [
        "delete Navigator.prototype.clipboard",
        "Clipboard.prototype.writeText = () => Promise.reject(Error('no'))",
    ],
    ids=["has none", "refuses"],
)
def test_without_a_clipboard_the_markdown_is_shown(player, browser_that):
    player.page.add_init_script(browser_that)
    campaign = Campaign("adventurous")
    campaign.characters[0].update(name="Ash", notes="</textarea> Ёжик 🐉")
    showing(player, campaign).tap("Copy as Markdown")
    text = player.page.get_by_label("Markdown to copy")
    expect(text).to_have_value(re.compile(r"^## Ash\n[^>]*> \\</textarea\\> Ёжик 🐉$"))


def test_something_deleted_leaves_the_rest_to_print(player):
    showing(player, Campaign("reavers"), "gone")
    expect(player.main).to_contain_text("not in this campaign")
    expect(player.control("Print")).to_be_disabled()
    choose(player, "The whole party (1)")
    expect(player.control("Print")).to_be_enabled()
