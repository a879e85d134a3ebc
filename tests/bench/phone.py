"""The phone profile, and campaigns to time."""

from functools import cache

from rules.common.records import clone
from rules.dice.table import Table
from site_src.app import parts
from site_src.app.store.campaigns import by_key
from site_src.app.store.records import encode
from tests.browser.hosting import PHONE
from tests.browser.player import Player
from tests.rules.content import house_book
from tests.rules.tables import seeded

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
USUAL = {"characters": 6, "foes": 10, "log": 200}


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    return session


@cache
def saves(game, scale):
    """A campaign in mid-fight, as stored texts, at some multiple of the usual size."""
    setup = parts.module(f"rules.{game}.campaign")
    actions = parts.module(f"rules.{game}.actions").ACTIONS
    book, table = house_book(game, setup.DEFAULT_OPTIONS), Table(seeded(scale))
    state = {
        "party": setup.new_party(),
        "fight": None,
        "characters": {},
        "foes": {},
        "encounters": {},
    }
    for _ in range(USUAL["characters"] * scale):
        actions["roll_characters"](state, book, table)
    lines = parts.app_module(f"{game}.wording").lines(table.events[-1:])
    groups = [
        {"monster": clone(each), "count": USUAL["foes"] * scale // 5}
        for each in book["monsters"][8:13]
    ]
    actions["add_foes"](state, book, table, groups=groups)
    lines.append(
        {"text": "A second line of about the usual length", "title": "Hit", "dice": "6* 5* 2"}
    )
    records = by_key("bench", state)
    records["campaigns/bench"] = {"id": "bench", "game": game, "name": "Bench", "options": {}}
    for number in range(USUAL["log"] * scale):
        records[f"bench/log/{number:013}"] = {"at": 1_800_000_000 + number, "lines": lines}
    return {key: encode(data) for key, data in records.items()}


def seeded_player(browser, url, scale, game="adventurous", slow=True):
    context = browser.new_context(**PHONE)
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    player = Player(context.new_page(), url).open(f"#/{game}")
    player.store(saves(game, scale))
    # Time enough for the idle work that follows any start.
    player.reload().page.wait_for_timeout(2000)
    player.page.set_default_timeout(120_000)
    if slow:
        slow_down(player.page)
    return player
