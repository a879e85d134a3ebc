"""Nothing is lost: tabs that close, tabs side by side, and storage that fails."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

GAMES = ["adventurous", "reavers"]
HP = re.compile(r" HP$")
NAMES = ["Ёжик O'Néil 🐉", "李", "שָׁלוֹם", "<img src=x onerror=alert(1)>", '</script>"\\']


def with_a_character(player, game="adventurous"):
    player.open(f"#/{game}").tap("Roll a character")
    return player


def characters(player, game="adventurous"):
    return list(player.state(game)["characters"].values())


@pytest.mark.parametrize("game", GAMES)
def test_a_character_is_there_after_the_tab_closes(anywhere, new_player, game):
    with_a_character(anywhere, game)
    [rolled] = characters(anywhere, game)
    anywhere.tap(HP).tap("Damage 2")
    # Typed, and the field never left.
    anywhere.page.get_by_role("textbox", name="Name", exact=True).fill("Ash")
    later = new_player(beside=anywhere)
    anywhere.page.goto("about:blank")
    later.open(f"#/{game}")
    expect(later.control(f"Ash: {rolled['hp'] - 2} of {rolled['max_hp']} HP")).to_be_visible()


def test_any_name_stays_text(player):
    with_a_character(player)
    for name in NAMES:
        player.fill("Name", name)
        player.reload().tap("Party")
        expect(player.main.get_by_role("heading").first).to_have_text(name)
        player.tap(player.main.get_by_role("heading").first)
    assert player.page.locator("img").count() == 0


def test_typing_survives_back_and_never_swallows_the_next_tap(player):
    notes = with_a_character(player).page.get_by_role("textbox", name="Notes")
    player.tap(HP)
    notes.fill("one\0two")
    player.tap("Damage 3")
    notes.press_sequentially("!")
    player.page.go_back()
    [saved] = characters(player.settle())
    assert (saved["hp"], saved["notes"].replace("!", "")) == (7, "one\ufffdtwo")
    assert "!" in saved["notes"]


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("Notes", "x" * 20_001, "limit"), ("Name", "\u00a0", "empty")],
    ids=["long", "blank"],
)
def test_refused_text_stays_in_view_with_its_message(player, field, text, cause):
    box = with_a_character(player).page.get_by_role("textbox", name=field, exact=True)
    box.fill(text)
    expect(player.tap("Party").alert).to_contain_text(cause)
    expect(box).to_have_value(text)


def test_undo_asks_again_even_once_real_dice_are_off(player):
    player.open("#/adventurous").tap("Try a sample party and fight")
    player.tap("Real dice").tap("Roll initiative")
    asked = player.panel.get_by_role("heading").inner_text()
    player.tap(player.panel.locator(".keys button").first).tap("Real dice").tap("Undo")
    expect(player.panel.get_by_role("heading")).to_have_text(asked)


def test_undo_does_not_reach_into_the_other_game(player):
    with_a_character(player).open("#/reavers").tap("Undo")
    expect(player.alert).to_contain_text("in Adventurous")
    assert len(characters(player)) == 1


def test_an_open_question_is_there_on_reopening(player):
    with_a_character(player).tap("Real dice").tap(player.main.locator(".stat").first)
    asked = player.panel.get_by_role("heading").inner_text()
    expect(player.reload().panel.get_by_role("heading")).to_have_text(asked)
    player.tap("Undo")
    expect(player.panel).to_be_empty()
    assert len(characters(player)) == 1


def test_undoing_from_the_dice_screen_leaves_an_open_question_alone(player):
    with_a_character(player).tap("Real dice").tap(player.main.locator(".stat").first)
    expect(player.tap("Dice").tap("Undo").alert).to_contain_text("A roll is waiting")
    expect(player.tap("Party").tap("Weak").status).to_contain_text("Weak")


def test_two_tabs_keep_both_their_changes_and_stay_in_step(player, new_player):
    with_a_character(player).tap("Party")
    other = new_player(beside=player).open("#/adventurous")
    player.tap(HP).tap("Damage 3")
    expect(other.control(re.compile("7 of 10 HP"))).to_be_visible()
    other.tap("Roll a character")
    expect(player.main.locator(".member")).to_have_count(2)
    for tab in (player, other):
        assert [each["hp"] for each in characters(tab.reload())] == [7, 10]


def test_undo_refuses_once_another_tab_has_changed_the_same_character(player, new_player):
    with_a_character(player).tap(HP).tap("Damage 3")
    other = new_player(beside=player).open("#/adventurous")
    other.tap(HP).tap("Damage 1")
    expect(player.control(re.compile("6 of 10 HP"))).to_be_visible()
    expect(player.tap("Undo").alert).to_contain_text("another tab")
    assert characters(player)[0]["hp"] == 6


FULL = """for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)) } catch { size /= 2 } }"""
REFUSING = "Storage.prototype.setItem = () => { throw new DOMException('no', 'SecurityError') }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"


@pytest.mark.parametrize("fault", [FULL, REFUSING, BLOCKED], ids=["full", "refusing", "blocked"])
def test_play_goes_on_when_nothing_can_be_saved(player, fault):
    player.page.add_init_script(fault)
    with_a_character(player).tap(HP).tap("Damage 3").tap(HP).tap("Damage 1").tap("Undo")
    expect(player.control(re.compile("7 of 10 HP"))).to_be_visible()
    expect(player.tap("Dice").page.locator("#notices")).to_contain_text("Not saved")
    player.page.close()


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("hp", "h", "damaged"), ('"format":1', '"format":2', "newer version")]
)
def test_an_unreadable_save_is_named_kept_and_offered(player, old, new, cause):
    stored = with_a_character(player).tap("Party").stored()
    [key] = [key for key in stored if "/characters/" in key]
    stored[key] = stored[key].replace(old, new)
    player.store(stored)
    expect(player.reload().page.locator("#notices")).to_contain_text(cause)
    player.tap("Roll a character")
    with player.page.expect_download() as download:
        player.tap("Download them")
    assert json.loads(Path(download.value.path()).read_text("utf-8")) == {key: stored[key]}
    assert player.stored()[key] == stored[key]
    player.tap("Set aside").reload()
    expect(player.page.locator("#notices")).not_to_contain_text("cannot be read")
    assert any(json.dumps(stored[key])[1:40] in text for text in player.stored().values())


def test_an_unexpected_exception_loses_nothing_and_leaves_the_page_usable(player):
    before = with_a_character(player).state("adventurous")
    badge = player.control(HP).first
    call = 'table.actions.perform {"do": "change_hp", "who": "nobody", "by": []}'
    badge.evaluate("(button, call) => { button.dataset.tap = call }", call)
    expect(player.tap(badge).alert).to_contain_text("Something went wrong")
    assert player.state("adventurous") == before
    assert "Traceback" in player.errors.pop()
    player.tap("Party").tap(HP).tap("Damage 1")
    assert characters(player)[0]["hp"] == 9
