"""A page, driven as a player would drive it."""

import json
import re

from site_src.app.store.campaigns import FOLDERS, SINGLES, by_key
from site_src.app.store.records import encode
from site_src.bundler.schema import adapter

STORED = """() => Object.fromEntries(Object.entries(localStorage).map(
    ([key, text]) => [key.slice(key.indexOf(":", 10) + 1), text]))"""


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.taps = 0
        self.errors = []
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.set_default_timeout(20_000)
        self.status = page.locator("#status")
        self.alert = page.locator("#alert")
        self.main = page.locator("#main")
        self.panel = page.locator("#panel")

    def open(self, address=""):
        self.page.goto(self.url + address)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until Python is ready, and has drawn the screen at the current address."""
        self.page.wait_for_function(
            "() => document.documentElement.dataset.ready !== undefined"
            " && document.documentElement.dataset.address === location.hash"
        )
        return self

    def control(self, name, within=None, role=None):
        """The button or link with exactly this name, or whose name matches this pattern."""
        scope = within or self.page
        exact = not isinstance(name, re.Pattern)
        if role:
            return scope.get_by_role(role, name=name, exact=exact)
        button = scope.get_by_role("button", name=name, exact=exact)
        return button.or_(scope.get_by_role("link", name=name, exact=exact))

    def tap(self, target, within=None):
        """Tap a locator, or the first `control` of that name, and count the tap."""
        named = isinstance(target, str | re.Pattern)
        (self.control(target, within).first if named else target).click()
        self.taps += 1
        return self.settle()

    def fill(self, label, text):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.blur()

    def enter(self, *faces):
        """Tap in real dice."""
        for face in faces:
            self.tap(f"Face {face}")

    def stored(self):
        """Every stored text, by its key within the site."""
        return self.page.evaluate(STORED)

    def records(self):
        texts = self.stored().items()
        return {
            key: json.loads(text)["data"] for key, text in texts if text.startswith('{"format":1,')
        }

    def state(self, game):
        """The saved state of the game's campaign in play."""
        records = self.records()
        chosen = records.get(f"settings/campaign-{game}")
        own = [c["id"] for c in campaigns_in(records) if c["game"] == game]
        return state_in(records, chosen or (own[0] if own else ""))

    def seed(self, game, state):
        """Replace the saves with one campaign in this state, and reload."""

        campaign = {"id": "seeded", "game": game, "name": "Seeded", "options": {}}
        records = by_key("seeded", state) | {"campaigns/seeded": campaign}
        self.store({key: encode(data) for key, data in records.items()})
        return self.reload()

    def store(self, texts):
        self.page.evaluate(
            """texts => { localStorage.clear();
            for (const key in texts) tableside.call("write", key, texts[key]) }""",
            texts,
        )

    def check_saves(self):
        """Whatever was played, each campaign must pass the schema that an import would apply."""
        records = self.records()
        for campaign in campaigns_in(records):
            state = state_in(records, campaign["id"])
            if state["party"] is not None:
                adapter(campaign["game"], "State").validate_python(state)


def campaigns_in(records):
    return [data for key, data in sorted(records.items()) if key.startswith("campaigns/")]


def state_in(records, campaign_id):
    state = {name: records.get(f"{campaign_id}/{name}") for name in SINGLES}
    for name in FOLDERS:
        start = f"{campaign_id}/{name}/"
        found = sorted(key for key in records if key.startswith(start))
        state[name] = {key.removeprefix(start): records[key] for key in found}
    return state
