"""Start-up, beside two empty PyScript pages: "plain" on MicroPython, and "stock" on Pyodide."""

import tempfile
from pathlib import Path
from statistics import median

from tests.bench.phone import saves, slow_down
from tests.browser.hosting import PHONE, launch_options
from tests.browser.player import Player

MODULES = Path(__file__).parents[2] / "node_modules"
ROUNDS = 3
RETURNS = 3

EMPTY = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="core.css"><script type="module" src="core.js"></script><h1>Empty</h1>
<script type="{kind}" config='{{"interpreter": "./{module}"}}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""

NOTE_READY = """new MutationObserver(() => {
    if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now()
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""

FIGURES = """() => window.readyAt && {
    ready: readyAt / 1000,
    paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime / 1000,
    bytes: [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter((entry) => entry.startTime < readyAt).reduce((sum, entry) => sum + entry.transferSize, 0),
}"""


def measure(playwright, host, offline):
    host.sites["/plain/"] = _empty_page(
        "mpy", "@micropython/micropython-webassembly-pyscript", "micropython.mjs"
    )
    host.sites["/stock/"] = _empty_page("py", "pyodide", "pyodide.mjs")
    pages = {
        "plain": (host.url("/plain/"), None),
        "home": (host.url(), ("adventurous", 1)),
        "Adventurous": (host.url() + "#/adventurous", ("adventurous", 1)),
        "Reavers": (host.url() + "#/reavers", ("reavers", 1)),
        "Adventurous at 10x": (host.url() + "#/adventurous", ("adventurous", 10)),
    }
    runs = {name: [] for name in pages}
    for _ in range(ROUNDS):
        for name, (url, campaign) in pages.items():
            runs[name].append(_visits(playwright, url, campaign))
    runs["stock"] = [_visits(playwright, host.url("/stock/"), None)]
    first = {
        name: {key: median(run[0][key] for run in each) for key in each[0][0]}
        for name, each in runs.items()
    }
    again = {
        name: median(visit["ready"] for run in each for visit in run[1:])
        for name, each in runs.items()
    }
    for name in ("plain", "stock"):
        yield name, f"first visit {first[name]['ready']:.2f} s, return {again[name]:.2f} s"
    for name in list(pages)[1:]:
        ready = first[name]["ready"]
        if "10x" not in name:
            yield f"{name}: first paint (goal 0.6 s)", f"{first[name]['paint']:.2f} s"
            yield f"{name}: download until ready (380 KB)", f"{first[name]['bytes'] / 1000:.0f} KB"
            yield (
                f"{name}: first visit (0.9, 1/15)",
                _ratios(ready, first["plain"]["ready"], first["stock"]["ready"]),
            )
        yield (
            f"{name}: return visit (0.6, 1/15)",
            _ratios(again[name], again["plain"], again["stock"]),
        )
    yield _after_the_cache_expires(playwright, host, *pages["Adventurous"])
    opened = _visits(playwright, offline.as_uri() + "#/adventurous", ("adventurous", 1))
    seconds = median(visit["ready"] for visit in opened)
    yield "offline file (10 MB, 1.5 s)", f"{offline.stat().st_size / 1e6:.1f} MB, {seconds:.2f} s"


def _after_the_cache_expires(playwright, host, url, campaign):
    """The next evening's visit, when a page with no service worker must ask the host again."""
    usual, host.max_age = host.max_age, 0
    ours, plain, stock = (
        median(visit["ready"] for visit in _visits(playwright, *page)[1:])
        for page in ((url, campaign), (host.url("/plain/"), None), (host.url("/stock/"), None))
    )
    host.max_age = usual
    return "Adventurous: return after the host's cache time", _ratios(ours, plain, stock)


def _ratios(seconds, plain, stock):
    return f"{seconds:.2f} s = {seconds / plain:.2f} of plain, 1/{stock / seconds:.1f} of stock"


def _empty_page(kind, package, module):
    paths = [*(MODULES / "@pyscript/core/dist").iterdir(), *(MODULES / package).iterdir()]
    files = {path.name: path.read_bytes() for path in paths if path.is_file()}
    return files | {"index.html": EMPTY.format(kind=kind, module=module).encode()}


def _visits(playwright, url, campaign):
    """A first visit and some returns, each in a new tab of one new profile."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **PHONE
        )
        context.add_init_script(NOTE_READY)
        visits = []
        for number in range(1 + RETURNS):
            page = context.new_page()
            session = slow_down(page)
            page.goto(url, wait_until="commit")
            visits.append(
                page.wait_for_function(FIGURES, timeout=180_000, polling=250).json_value()
            )
            session.detach()
            if campaign and not number:
                Player(page, url).store(saves(*campaign))
            # Lets the caches, and a service worker if there is one, finish their work.
            page.wait_for_timeout(1000 if number else 3000)
            page.close()
        context.close()
        return visits
