"""Getting the site: from a static host, with no network, after an update, and as one file."""

import json
import re

import pytest
from playwright.sync_api import expect

from site_src.bundler.site import build_site
from tests.browser.hosting import Host

CACHED = """async () => (await Promise.all((await caches.keys()).map(
    async (name) => (await (await caches.open(name)).keys()).map((request) => request.url)))).flat()"""


@pytest.fixture
def own_host(site):
    running = Host({"/play/": site})
    yield running
    running.close()


def installed(player):
    expect(player.open().page.locator("#offline-state")).to_have_text("Everything works offline.")
    return player


def cut_off(player, host):
    host.sites.clear()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.context.set_offline(True)


def test_after_one_visit_it_works_with_no_network_and_asks_no_other_host(new_player, own_host):
    player = new_player(own_host.url(), service_workers="allow")
    asked = []
    player.page.context.on("request", lambda request: asked.append(request.url))
    installed(player)
    cut_off(player, own_host)
    player.page.goto("about:blank")
    player.open("index.html?from=chat#/reavers").tap("Roll a character")
    expect(player.page.get_by_role("textbox", name="Name", exact=True)).not_to_be_empty()
    assert [url for url in asked if not url.startswith((own_host.url(), "data:", "blob:"))] == []


def test_an_update_is_offered_and_then_only_the_new_files_load(
    new_player, own_host, site, tmp_path
):
    pack = tmp_path / "next.toml"
    pack.write_text('name = "Next"\ngame = "reavers"\nreplace = ["names"]\nnames = ["Newcomer"]\n')
    release = build_site([pack])
    player = installed(new_player(own_host.url(), service_workers="allow"))
    saved = player.open("#/reavers").tap("Roll a character").state("reavers")

    own_host.sites["/play/"] = release
    player.page.evaluate("window.stillHere = document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.control("Update")).to_be_visible()
    assert player.page.evaluate("window.stillHere")
    with player.page.expect_navigation():
        player.control("Update").click()
    player.settle()

    cut_off(player, own_host)
    assert player.reload().state("reavers") == saved
    player.tap("Party").tap("Roll a character")
    expect(player.page.get_by_role("textbox", name="Name", exact=True)).to_have_value(
        re.compile("Newcomer")
    )
    cached = {url.removeprefix(own_host.url()) for url in player.page.evaluate(CACHED)}
    assert site.keys() - release.keys()
    assert {name for name in release if name.startswith("assets/")} <= cached <= {"", *release}


def test_two_sites_on_one_origin_leave_each_other_alone(new_player, own_host, site):
    own_host.sites = {"/play/other/": site, "/play/": site}
    first = installed(new_player(own_host.url(), service_workers="allow"))
    first.open("#/reavers").tap("Roll a character")
    second = installed(new_player(own_host.url("/play/other/"), beside=first))
    expect(second.open("#/reavers").main).to_contain_text("New here?")
    assert len(first.page.evaluate("caches.keys()")) == 2
    cut_off(first, own_host)
    expect(first.reload().tap("Party").main.locator(".member")).to_have_count(1)


def test_plain_http_plays_and_does_not_offer_what_the_browser_withholds(new_player, host):
    player = new_player(host.url(name="table.test")).open("#/adventurous")
    assert not player.page.evaluate("isSecureContext")
    player.tap("Roll a character").tap(player.main.locator(".stat").first)
    expect(player.status.locator(".die").first).to_be_visible()
    expect(player.tap("More").main).to_contain_text("This device")
    expect(player.main).not_to_contain_text(re.compile("Keep the screen on|offline"))


def test_it_can_be_installed(player, site):
    session = player.open().page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert all(icon["src"] in site for icon in json.loads(manifest["data"])["icons"])


def test_the_download_link_gives_the_offline_file(player, site):
    with player.open().page.expect_download() as download:
        player.tap("Download")
    assert download.value.suggested_filename == "tableside.html"
    assert download.value.path().read_bytes() == site["tableside.html"]


def test_without_scripts_the_offline_file_says_what_to_do(browser, offline_url):
    page = browser.new_page(java_script_enabled=False)
    page.goto(offline_url)
    expect(page.get_by_role("main")).to_contain_text("Add to Home Screen")
    page.close()


def test_a_tap_made_before_python_is_ready_is_answered(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.url + "#/reavers", wait_until="commit")
    player.control("Roll a character").click()
    assert player.page.locator("html[data-ready]").count() == 0
    held[0].continue_()
    expect(player.page.get_by_role("textbox", name="Name", exact=True)).not_to_be_empty()


def test_a_link_to_any_screen_is_ready_only_with_that_screen(player):
    player.page.add_init_script(
        """new MutationObserver(() => { window.first ??= document.title })
            .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
    )
    assert player.open("#/reavers/fight").page.evaluate("first") == "Fight · Tableside"


def test_a_failed_install_is_tried_again(new_player, own_host, site):
    own_host.sites["/play/"] = {name: data for name, data in site.items() if "-rules" not in name}
    player = new_player(own_host.url(), service_workers="allow").open()
    expect(player.page.locator("#offline-state")).to_contain_text("keep trying")
    own_host.sites["/play/"] = site
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.page.locator("#offline-state")).to_have_text("Everything works offline.")
    player.errors.clear()


def test_a_start_that_fails_says_so(player):
    player.page.route("**/core.*.txt", lambda route: route.abort())
    player.page.goto(player.url)
    expect(player.alert).to_contain_text("could not start")
    player.errors.clear()


@pytest.mark.parametrize("address", ["#/nowhere", "#/reavers/nowhere", "#/constructor", "#/%"])
def test_an_unknown_address_leads_back(player, address):
    player.open(address).tap("Start again")
    expect(player.main).to_contain_text("Pick a game")
