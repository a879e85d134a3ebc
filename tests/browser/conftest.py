import pytest
from playwright.sync_api import expect, sync_playwright

from site_src.bundler.site import build_site
from tests.browser.hosting import PHONE, Host, launch
from tests.browser.player import Player

SITE_URL = "https://example.org/tableside/"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    return build_site(site_url=SITE_URL)


@pytest.fixture(scope="session")
def host(site):
    running = Host({"/play/": site})
    yield running
    running.close()


@pytest.fixture(scope="session")
def offline_url(site, tmp_path_factory):
    path = tmp_path_factory.mktemp("offline") / "tableside.html"
    path.write_bytes(site["tableside.html"])
    return path.as_uri()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_player(browser, host):
    """Opens a page: in a fresh phone profile, or as another tab `beside` a player.

    Afterwards the console must hold no error (clear `errors` where one is meant), and the saves
    must pass the schema.
    """
    players = []

    def make(url=None, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**PHONE | options)
        if not beside and "service_workers" not in options:
            # Spares each test the download of the lab.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        players.append(Player(context.new_page(), url or (beside.url if beside else host.url())))
        return players[-1]

    yield make
    try:
        for each in players:
            assert each.errors == []
            if not each.page.is_closed() and each.page.url.startswith(each.url):
                each.check_saves()
    finally:
        for each in players:
            each.page.context.close()


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(params=["hosted", "offline"])
def anywhere(request, new_player):
    """A player on the hosted site, and then one on the offline file with no network."""
    if request.param == "hosted":
        return new_player()
    return new_player(request.getfixturevalue("offline_url"), offline=True)
