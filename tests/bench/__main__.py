"""`make bench`, or `make bench ONLY="startup taps"`. docs/speed.md has the method."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from site_src.bundler.site import build_site
from tests.bench import carry, lab, other_taps, python_api, startup, taps
from tests.bench.phone import seeded_player
from tests.browser.hosting import Host, launch

site = build_site()
host = Host({"/play/": site})

with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
    browser = launch(playwright)
    offline = Path(folder, "tableside.html")
    offline.write_bytes(site["tableside.html"])
    new_player = partial(seeded_player, browser, host.url())
    sections = {
        "startup": lambda: startup.measure(playwright, host, offline),
        "taps": lambda: taps.measure(new_player),
        "offline-taps": lambda: taps.measure(
            partial(seeded_player, browser, offline.as_uri()), [1]
        ),
        "other-taps": lambda: other_taps.measure(new_player),
        "memory": lambda: taps.measure_memory(new_player),
        "lab": lambda: lab.measure(browser, host),
        "carry": lambda: carry.measure(new_player),
        "python": python_api.measure,
    }
    for name in sys.argv[1:] or sections:
        print(f"\n{name} (Chromium {browser.version})", flush=True)
        for label, figure in sections[name]():
            print(f"  {label:<58} {figure}", flush=True)
        for context in browser.contexts:
            context.close()
