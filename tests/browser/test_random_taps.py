from pathlib import Path

import pytest
from playwright.sync_api import expect

MONKEY = Path(__file__).with_name("monkey.js").read_text().partition("export default ")[2]


def tap_at_random(player, taps, seed):
    """The last few taps and the message, if one of them raised an unexpected exception."""
    return player.page.evaluate(MONKEY.strip().removesuffix(";"), {"taps": taps, "seed": seed})


@pytest.mark.parametrize("game", ["adventurous", "reavers"])
def test_two_thousand_random_taps_raise_no_error_and_leave_a_save_that_opens(player, game):
    player.open(f"#/{game}").tap("Try a sample party and fight")
    for seed in range(10):
        assert tap_at_random(player, 200, seed) == []
        player.check_saves()
        player.open(f"#/{game}/fight" if seed % 2 else f"#/{game}")
    saved = player.state(game)
    assert player.reload().state(game) == saved
    expect(player.alert).to_be_empty()
    expect(player.page.locator("#notices .bad")).to_have_count(0)
