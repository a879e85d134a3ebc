"""Export, import and links, from the tap or the chosen file to what it brings."""

from functools import partial
from statistics import median

from tests.browser.carrying import downloaded

REPEATS = 3
SCALES = (1, 10)

# The page times itself, so that the driver's own delays are left out.
WATCH = """([event, selector, text]) => { window.timed = new Promise((done) => {
    addEventListener(event, () => {
        const start = performance.now();
        const look = () => document.querySelector(selector)?.textContent.includes(text)
            ? done(performance.now() - start) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, { once: true, capture: true }) }) }"""


def measure(new_player):
    runs = [_run(new_player(scale)) for scale in SCALES]
    rows = [("median, ms", "".join(f"{f'{scale}x':>10}" for scale in SCALES))]
    for label in runs[0]:
        rows.append((f"  {label}", "".join(f"{median(run[label]):>10.0f}" for run in runs)))
    return rows


def _run(player):
    times = {}

    def timed(label, event, selector, text, action):
        player.page.evaluate(WATCH, [event, selector, text])
        result = action()
        times.setdefault(label, []).append(player.page.evaluate("timed"))
        return result

    def tap(label, button, text):
        timed(label, "click", "#status", text, lambda: player.tap(button))

    def choose(file):
        player.page.get_by_label("Import", exact=True).set_input_files(file)

    who = min(player.state("adventurous")["characters"])
    for _ in range(REPEATS):
        player.open("#/backup")
        export = partial(downloaded, player, "Export")
        file = timed("export everything", "click", "#status", "Exported", export)
        times.setdefault("the exported file, in KB", []).append(file.stat().st_size / 1000)

        share = partial(player.open, f"#/adventurous/share/{who}")
        timed("make a link and a QR code", "hashchange", "#main", "As a link", share)
        link = player.page.get_by_label("Link", exact=True).input_value()

        player.store({})
        player.open("#/backup").reload().page.wait_for_timeout(3000)
        timed("import: check and preview", "change", "#main", "Confirm", partial(choose, file))
        tap("import: confirm", "Confirm", "Imported")
        follow = partial(player.open, link[link.index("#") :])
        timed("open a link", "hashchange", "#main", "Already here", follow)
    player.page.context.close()
    return times
