"""A visit to the site in any engine, with real clicks and keys."""

import re
import time
from pathlib import Path
from urllib.parse import quote

PATIENCE_SECONDS = 60
LISTENER = Path(__file__).with_name("listen.js")

CONTROL = r"""(within, pattern) => {
    const controls = document.querySelectorAll(`${within} :is(a, button, input, textarea)`);
    const found = [...controls].find((each) => {
        const name = each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).innerText;
        return each.checkVisibility() && !each.disabled && !each.closest("[inert]")
            && new RegExp(pattern).test(name.replace(/\s+/g, " ").trim());
    });
    // Clear of the dock, as a thumb would scroll it.
    found?.scrollIntoView({ block: "center" });
    return found ?? null;
}"""
SETTLED = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const { ready, address } = document.documentElement.dataset;
    return ready !== undefined && address === location.hash;
}"""
TEXTS = r"""(selector) => [...document.querySelectorAll(selector)].map(
    (each) => (each.matches("input") ? each.value : each.innerText).replace(/\s+/g, " ").trim())"""


def listening(page):
    """The page with listen.js at its start. Its policy allows a data: script."""
    script = f'<script src="data:text/javascript,{quote(LISTENER.read_bytes())}"></script>'
    return page.replace(b"<title>", script.encode() + b"<title>", 1)


def until(look, wanted):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {wanted}"
        time.sleep(0.1)
    return found


class Visit:
    def __init__(self, engine, url):
        self.engine = engine
        self.url = url
        self.heard = []

    def open(self, address=""):
        """Load the page anew, as a link from elsewhere would."""
        self.leave()
        self.engine.go(self.url + address)
        return self.settle()

    def leave(self):
        self.heard += self.engine.run("() => window.name").splitlines()
        self.engine.run("() => { window.name = '' }")
        self.engine.go("about:blank")

    def forget(self):
        """Become a browser that has never been here."""
        self.engine.run("() => localStorage.clear()")
        return self

    def settle(self):
        until(lambda: self.engine.run(SETTLED), "Python to draw the screen")
        return self

    def find(self, name, within="body"):
        """The first control in reach with this name, or with a name that matches this pattern."""
        pattern = name.pattern if isinstance(name, re.Pattern) else f"^{re.escape(name)}$"
        return self.engine.find(CONTROL, within, pattern)

    def control(self, name, within="body"):
        return until(lambda: self.find(name, within), f"the control {name}")

    def tap(self, *names, within="body"):
        for name in names:
            self.control(name, within).click()
            self.settle()
        return self

    def fill(self, name, text):
        field = self.control(name, "main")
        self.engine.run("(field) => { field.focus(); field.select() }", field)
        self.engine.type(field, text)
        self.engine.run("(field) => field.blur()", field)
        return self

    def choose_file(self, name, path):
        self.engine.choose_file(self.control(name), path)
        return self

    def download(self, name):
        return self.engine.download(lambda: self.tap(name), until)

    def texts(self, selector):
        return self.engine.run(TEXTS, selector)

    def sees(self, pattern, within="main"):
        """Wait for words that match, and give the match."""
        return until(
            lambda: re.search(pattern, " ".join(self.texts(within))), f"{pattern} in {within}"
        )
