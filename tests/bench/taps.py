"""Taps on the phone profile, from the click to the end of the frame that shows its result."""

from collections import defaultdict
from statistics import median, quantiles

from tests.browser.test_random_taps import tap_at_random

REPEATS = 10
FIGHT_TAPS = 80

TAP = """async ([selectors, text]) => {
    await new Promise((done) => setTimeout(done, 80));
    const control = selectors.map((each) => document.querySelector(each)).find(Boolean);
    const start = performance.now();
    if (text === null) control.click();
    else { control.value = text; control.dispatchEvent(new Event("input", {bubbles: true})) }
    // A link is answered in a later task.
    if (control.hash) await new Promise((done) => addEventListener("hashchange", done, {once: true}));
    await new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
    }));
    return performance.now() - start;
}"""

UNDO = ("undo", "#undo")
AGAIN = {
    "": [("a test", ".stat"), ("open HP keys", ".hp"), ("change HP", "#panel .keys .bad"), UNDO],
    "/log": [("turn a page of the log", ".pager button:last-child")],
    "/more": [
        ("open the party", "#nav a"),
        ("open a sheet", ".member a"),
        ("a test from the sheet", ".stat"),
        ("open the fight", "#nav a:nth-child(2)"),
    ],
}
OWN = {
    "adventurous": {
        "/fight": [("initiative", "#turn .primary"), UNDO],
        "/": [("roll a character", ".makers .primary"), UNDO, ("open the party", "#nav a")],
    },
    "reavers": {
        "/batch": [("roll 50 reavers", '[aria-label="Roll 50"]'), ("undo 50 reavers", "#undo")]
    },
}
NEXT_IN_FIGHT = [
    "#panel button[data-tap*=target]",
    "#turn .primary:enabled",
    "#turn button[data-tap*=attack]",
    "#turn button[data-tap*=defend]",
    "#turn .tall",
    "#turn button[data-tap*=next_turn]",
]


def measure(new_player, scales=(1, 10)):
    for game in OWN:
        times = {scale: _play(new_player(scale, game), game) for scale in scales}
        yield (
            f"{game}: median / 95th percentile, ms (goal 50)",
            "".join(f"{f'{scale}x':>14}" for scale in scales),
        )
        for each in times.values():
            each["all taps"] = [time for found in each.values() for time in found]
        for label in times[1]:
            yield f"  {label}", "".join(summary(times[scale][label]) for scale in scales)


def measure_memory(new_player):
    player = new_player(1, slow=False)
    for thousand in (1, 2, 3, 4):
        for seed in range(5):
            assert tap_at_random(player, 200, 5 * thousand + seed) == []
        megabytes = player.page.evaluate(
            "async () => (await tableside.python)._module.HEAPU8.length / 1e6"
        )
        yield f"interpreter memory after {thousand},000 random taps (64 MB)", f"{megabytes:.0f} MB"


def _play(player, game):
    times = defaultdict(list)

    def tap(label, *selectors, text=None):
        times[label].append(player.page.evaluate(TAP, [selectors, text]))
        assert player.alert.inner_text() == "", label

    for address, steps in (AGAIN | OWN[game]).items():
        player.open(f"#/{game}{address}")
        for label, selector in steps * REPEATS:
            tap(label, selector)
    player.open(f"#/{game}/foes")
    for word in ("wolf", "the dead", "giant r"):
        for length in range(1, len(word) + 1):
            tap("search the monsters", "[type=search]", text=word[:length])
    player.open(f"#/{game}/fight")
    for _ in range(FIGHT_TAPS):
        if player.page.locator(
            "#turn [data-tap*=end_fight], #turn [data-tap*=roll_one], .makers"
        ).count():
            break
        tap("the turns of a fight", *NEXT_IN_FIGHT)
    if game == "adventurous":
        _face_an_area_attack(player)
        for _ in range(REPEATS):
            tap("an area attack on six", "#turn .primary")
            tap(*UNDO)
    player.open("#/dice").page.get_by_role("textbox", name="Dice").fill("4d6kh3 + 2")
    for _ in range(REPEATS):
        tap("typed dice", "#main form .primary")
    player.page.context.close()
    return times


def _face_an_area_attack(player):
    state = player.state("adventurous")
    for character in state["characters"].values():
        character |= {"hp": 10, "dead": False, "conditions": []}
    foe = next(iter(state["foes"].values()))
    foe |= {"hp": foe["max_hp"], "conditions": []}
    foe["monster"]["attacks"][0] |= {"kind": "area", "targets": 6, "weak": 3, "strong": 6}
    state["fight"] |= {
        "round": 1,
        "order": [foe["id"]],
        "turn": 0,
        "incoming": {"foe": foe["id"], "attack": 0},
    }
    player.seed("adventurous", state).page.wait_for_timeout(6000)


def summary(times):
    return f"{f'{median(times):.0f} / {quantiles(times, n=20, method="inclusive")[-1]:.0f}':>14}"
