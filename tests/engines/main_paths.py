"""The main paths in Firefox, WebKit and Chromium, hosted and from the offline file: `make engines`.

The file is not named test_*, so `make test` leaves it out.
"""

import io
import json
import re
from contextlib import ExitStack

import pytest
import zxingcpp
from PIL import Image

from site_src.app.routes import GAMES
from site_src.bundler.paths import ROOT
from site_src.bundler.site import build_site
from tests.browser.hosting import Host
from tests.engines.engines import ENGINES
from tests.engines.visit import Visit, listening, until

SITE_URL = "https://example.org/tableside/"
NAME = "Ёжик O'Néil <b>李"
HP = re.compile(r": \d+ of \d+ HP$")
STAT = re.compile("^STR")
# What presses a fight on, best first: the main button, an attack with its odds, a target.
MOVES = [re.compile(name) for name in ("^(Roll|Defend|Attack)", r"\d%", r"\d HP", "^End turn")]


@pytest.fixture(scope="session")
def site():
    files = build_site(site_url=SITE_URL)
    return files | {name: listening(files[name]) for name in ("index.html", "tableside.html")}


@pytest.fixture(scope="session", params=ENGINES)
def engine(request, tmp_path_factory):
    with ExitStack() as stack:
        yield ENGINES[request.param](tmp_path_factory.mktemp(request.param), stack)


@pytest.fixture
def host(site):
    """Each test has its own port, and so its own saves and service worker."""
    running = Host({"/play/": site})
    yield running
    running.close()


@pytest.fixture(params=["hosted", "offline"])
def visit(request, engine, host, site, tmp_path):
    file = tmp_path / "tableside.html"
    file.write_bytes(site["tableside.html"])
    visit = Visit(engine, host.url() if request.param == "hosted" else file.as_uri())
    yield visit
    (tmp_path / "last.png").write_bytes(engine.screenshot())
    alerts = visit.texts("#alert")
    visit.forget().leave()
    assert (visit.heard, alerts) == ([], [""])


def roll_named(visit, game):
    return visit.open(f"#/{game}").tap("Roll a character").fill("Name", NAME)


def hp(visit):
    return int(visit.texts("main .hp b")[0])


def test_errors_are_heard(visit):
    visit.open().engine.run("() => tableside.call('logError', 'A trial')")
    assert visit.open().heard.pop() == "A trial"


@pytest.mark.parametrize("game", GAMES)
def test_a_character_is_rolled_renamed_hurt_and_found_again(visit, game):
    full = hp(roll_named(visit, game))
    visit.tap(HP, "Damage 1").open(f"#/{game}")
    assert (visit.texts(".member h2"), hp(visit)) == ([NAME], full - 1)
    assert hp(visit.tap("Undo")) == full


def test_an_adventurous_test_with_either_dice(visit):
    visit.open("#/adventurous").tap("Roll a character", STAT).sees("Failure|Weak|Strong", "#status")
    dice = len(visit.texts("#status .die"))
    visit.tap("Real dice", STAT, *["Face 5"] * dice).sees(
        "Strong" if dice > 1 else "Weak", "#status"
    )


def test_a_reavers_roll_with_either_dice(visit):
    visit.open("#/reavers").tap("Roll a character", STAT).sees("against DL 20", "#status")
    assert len(visit.texts("#status .die")) == 3
    stat = int(visit.texts(".stat b")[0])
    visit.tap("Real dice", STAT, "Face 3", "Face 4", "Face 5").sees(rf"\b{stat + 12}\b", "#status")


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_draws_blood_and_is_undone(visit, game):
    visit.open(f"#/{game}").tap("Try a sample party and fight").sees("HP", ".order")
    before = visit.texts(".order .hp")
    taps = 0
    while visit.texts(".order .hp") == before:
        assert taps < 60, "Nobody was hurt"
        within = "#panel" if visit.texts("#panel .panel") else "#turn"
        visit.tap(next(name for name in MOVES if visit.find(name, within)), within=within)
        taps += 1
    assert visit.tap("Undo").texts(".order .hp") == before
    assert visit.tap("Redo").texts(".order .hp") != before


def test_typed_dice(visit):
    visit.open("#/dice").fill("Dice", "4D1kh3 x10 [gold]").tap("Roll").sees("30 .*gold", "#status")
    assert len(visit.texts("#status .dropped")) == 1
    visit.fill("Dice", "2d6+hello").tap("Roll")
    assert visit.texts("#alert mark") == ["hello"]
    visit.tap("Hide message")


def test_exact_odds_and_a_forecast(visit):
    visit.open("#/dice").fill("Dice", "4d6kh3").tap("Odds").sees(r"12\.24", ".figures")
    visit.tap("Games", re.compile("Dungeon Reavers"), "Try a sample party and fight", "Forecast")
    assert float(visit.sees(r"Accurate to ±([\d.]+)")[1]) <= 2


def test_export_and_import(visit, tmp_path):
    sheet = roll_named(visit, "reavers").texts(".stat")
    backup = tmp_path / "backup.json"
    backup.write_bytes(visit.open("#/backup").download("Export"))
    assert json.loads(backup.read_bytes())["tableside"] == "backup"
    visit.forget().open("#/backup").choose_file("Import", backup).tap("Confirm")
    assert visit.open("#/reavers").tap(re.compile("^Ёжик.*[^P]$")).texts(".stat") == sheet


def test_a_qr_code_holds_a_link_that_brings_the_character(visit):
    roll_named(visit, "adventurous").tap("Share")
    visit.sees("^https://", ".carry-link")
    picture = Image.open(io.BytesIO(visit.engine.screenshot()))
    [code] = zxingcpp.read_barcodes(picture)
    for link in (code.text, *visit.texts(".carry-link")):
        visit.forget().open(link.removeprefix(SITE_URL)).tap("Confirm")
        assert visit.open("#/adventurous").texts(".member h2") == [NAME]


def test_a_pack(visit):
    pack = ROOT / "docs/packs/saltworks-reavers.toml"
    visit.open("#/packs").choose_file("Choose a pack file", pack).tap("Add pack")
    visit.open("#/reavers").tap("Roll a character").sees("Brawn")
    visit.sees("Brine boiler|Salt seer")


def test_the_offline_file_is_downloaded_with_a_campaign(visit, tmp_path):
    copy = tmp_path / "copy.html"
    copy.write_bytes(roll_named(visit, "reavers").open("#/backup").download("Download"))
    visit.forget().url = copy.as_uri()
    assert visit.open().tap("Confirm").open("#/reavers").texts(".member h2") == [NAME]
    visit.open("#/odds").sees(r"10\.5", ".figures")


@pytest.mark.parametrize("visit", ["hosted"], indirect=True)
def test_it_works_with_the_server_gone(visit, host):
    visit.open().sees("Everything works offline")
    until(lambda: visit.engine.run("() => !!navigator.serviceWorker.controller"), "the worker")
    host.sites.clear()
    host.close()
    # An address that was never fetched, so the browser's own cache cannot answer for it.
    visit.url += "index.html?from=chat"
    assert roll_named(visit, "adventurous").open("#/adventurous").texts(".member h2") == [NAME]
    visit.open("#/odds").sees(r"10\.5", ".figures")
