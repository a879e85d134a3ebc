"""Runs the app on CPython with no browser: to paint the first screens at build, and in tests."""

import json
import secrets
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from site_src.app import main, routes, shell, ui
from site_src.app.browser import bridge
from site_src.app.store import history, records, storage
from site_src.bundler.errors import BuildError

PAINTED = ("header", "main", "nav")


class Headless:
    """Stands where the page's JavaScript does. Requests are noted and never answered."""

    def __init__(self, stored: dict[str, str] | None = None, address: str = "") -> None:
        self.stored = {} if stored is None else stored
        self.address = address
        self.regions: dict[str, str] = {}
        self.errors: list[str] = []
        self.requests: list[str] = []
        self._calls: dict[str, Callable[..., Any]] = {
            "keys": lambda prefix: json.dumps(
                sorted(k for k in self.stored if k.startswith(prefix))
            ),
            "read": self.read,
            "write": self._swap,
            "randomWords": lambda count: json.dumps([secrets.randbits(30) for _ in range(count)]),
            "now": lambda: str(time.time_ns() // 1_000_000),
            "when": lambda seconds, with_date: time.ctime(int(seconds)),
            "fold": lambda text: unicodedata.normalize("NFKD", text).lower(),
            "lower": str.lower,
            "facts": lambda: json.dumps(FACTS),
            "hasPart": lambda name: True,
            "hash": lambda: self.address,
            "go": lambda address, replace: setattr(self, "address", address),
            "draw": lambda region, markup, fresh: self.regions.update({region: markup}),
            "logError": self.errors.append,
            "request": lambda number, name, values: self.requests.append(name),
        }
        bridge.attach(self.call)
        storage.reset()
        records.forget(None)
        for module in (history, ui, shell):
            module.reset()
        main.open_page()

    def call(self, name: str, *values: object) -> Any:
        return self._calls[name](*values) if name in self._calls else None

    def read(self, key: str, length: int | None) -> str | None:
        return self.stored[key][:length] if key in self.stored else None

    def _swap(self, key: str, text: str | None) -> str | None:
        before = self.stored.get(key)
        self.write(key, text)
        return before

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text


FACTS: dict[str, object] = {
    "offline_file": False,
    "site_url": None,
    "version": "",
    "parts": [],
} | dict.fromkeys(("clipboard", "share", "wake_lock", "service_worker", "iphone"), False)


@dataclass
class Paint:
    game: str
    regions: dict[str, str]


def first_paints() -> dict[str, Paint]:
    """The screens that people open first, as they look with nothing saved."""
    paints = {}
    for route in ("", "dice", *routes.GAMES):
        page = Headless(address=f"#/{route}")
        if page.errors:
            raise BuildError(f"The screen at #/{route} cannot be drawn:\n{page.errors[0]}")
        regions = {region: " ".join(page.regions[region].split()) for region in PAINTED}
        paints[route] = Paint(route if route in routes.GAMES else "", regions)
    return paints | {"other": Paint("", paints[""].regions | {"main": ""})}
