"""Three browsers behind the few calls that a visit needs.

Each has `go`, `reload`, `run`, `find`, `type`, `choose_file`, `download` and `screenshot`.
`find` gives the driver's own element, which has a real `click`.
"""

import os
import shutil
import subprocess

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.hosting import PHONE, launch

WIDTH, HEIGHT = PHONE["viewport"].values()


def program(variable, *names):
    path = next(filter(None, map(shutil.which, (os.environ.get(variable, ""), *names))), None)
    if not path:
        pytest.fail(f"{names[0]} is not on PATH: see docs/browsers.md", pytrace=False)
    return path


class Chromium:
    def __init__(self, folder, stack):
        browser = launch(stack.enter_context(sync_playwright()))
        self.page = browser.new_page(**PHONE)
        self.page.set_default_timeout(120_000)
        self.go, self.reload = self.page.goto, self.page.reload
        self.screenshot = self.page.screenshot

    def run(self, function, *values):
        return self.page.evaluate(f"(values) => ({function})(...values)", list(values))

    def find(self, function, *values):
        return self.page.evaluate_handle(
            f"(values) => ({function})(...values)", list(values)
        ).as_element()

    def type(self, field, text):
        field.type(text)

    def choose_file(self, field, path):
        field.set_input_files(path)

    def download(self, start, until):
        with self.page.expect_download() as download:
            start()
        return download.value.path().read_bytes()


class WebDriver:
    """What Marionette and Selenium spell alike."""

    def run(self, function, *values):
        return self.script(f"return ({function})(...arguments)", values)

    find = run

    def type(self, field, text):
        field.send_keys(text)

    def choose_file(self, field, path):
        field.send_keys(str(path))


class Firefox(WebDriver):
    def __init__(self, folder, stack):
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.driver = Marionette(
            app="fxdesktop",
            bin=program("FIREFOX", "firefox", "firefox-esr"),
            port=free_port(),
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            app_args=["-remote-allow-system-access"],
            prefs={
                "browser.download.folderList": 2,
                "browser.download.dir": str(self.downloads),
                "browser.download.alwaysOpenPanel": False,
            },
        )
        stack.callback(self.driver.instance.close, clean=True)
        stack.callback(self.driver.cleanup)
        self.driver.start_session()
        self.go, self.reload = self.driver.navigate, self.driver.refresh
        self.driver.set_window_rect(width=600, height=HEIGHT + 200)
        # The window will not go as narrow as a phone, but the page inside it will.
        with self.driver.using_context("chrome"):
            size = f"max-width: {WIDTH}px; max-height: {HEIGHT}px"
            self.driver.execute_script(f"gBrowser.tabpanels.style = '{size}'")

    def script(self, text, values):
        return self.driver.execute_script(text, values, sandbox=None)

    def download(self, start, until):
        before = set(self.downloads.iterdir())
        start()

        def finished():
            new = set(self.downloads.iterdir()) - before
            return not any(path.suffix == ".part" for path in new) and b"".join(
                path.read_bytes() for path in new
            )

        return until(finished, "the download")

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)


class WebKit(WebDriver):
    """WebKitGTK's MiniBrowser, on a display of its own."""

    # It would ask where to save, in a dialogue that WebDriver cannot reach. So read the link.
    CATCH = """() => {
        window.caught = null;
        HTMLAnchorElement.prototype.click = async function () {
            window.caught = await (await fetch(this.href)).text();
        };
    }"""

    def __init__(self, folder, stack):
        command = [program("XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        # Its toolbar would keep the window wider than a phone.
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        service = Service(
            program("WEBKIT_DRIVER", "WebKitWebDriver"),
            env=os.environ | display | {"XDG_CONFIG_HOME": str(folder)},
        )
        self.driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        self.driver.set_window_size(WIDTH, HEIGHT + 30)
        self.go, self.reload = self.driver.get, self.driver.refresh
        self.screenshot = self.driver.get_screenshot_as_png

    def script(self, text, values):
        return self.driver.execute_script(text, *values)

    def download(self, start, until):
        self.run(self.CATCH)
        start()
        return until(lambda: self.run("() => window.caught"), "the download").encode()


ENGINES = {"firefox": Firefox, "webkit": WebKit, "chromium": Chromium}
