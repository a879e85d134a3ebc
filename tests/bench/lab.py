"""The lab's goals, timed through the real page once the lab has started, with no slowdown."""

from random import Random
from statistics import median
from time import perf_counter

from site_src.lab.forecast import house_book, roll_party, state_of
from site_src.lab.forecast.engine import trial_of
from site_src.lab.forecast.tally import Tally
from tests.browser.hosting import PHONE
from tests.browser.player import Player

# An even fight needs the most plays, so the first of each game is the hardest case for the goal.
FOES = {"adventurous": ("Orc raider", "Goblin"), "reavers": ("Cutthroat",)}
SIZES = (("usual size", 6, 10), ("ten times", 60, 100))
DICE = (
    "3D6", "3D6 x10", "D66", "d%", "3d6+-2", "-1d6", "0d6", "2+3*4", "(1d6+1)*2", "7/2", "4d6kh3",
    "4d6dl1", "2d20kl1", "d6!", "d6r1", "d6ro1", "8d4kh4!", "4d6cs>=5", "3d6+9>20", "3d6+9>=20",
    "3d6 + 2 [STR] # bash the door", "6x 2d6+3",
)  # fmt: skip
RUNS = 3
RATE_SECONDS = 3

# Notes when each of the worker's messages has been drawn. `timed` acts, and waits for a job to end.
WATCH = """
delete Navigator.prototype.serviceWorker;
let hear = () => {};
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) =>
      requestAnimationFrame(() => setTimeout(() => hear(data))));
  }
};
window.timed = (act, limit = Infinity) => new Promise((resolve, reject) => {
  const start = performance.now(), values = [];
  hear = ({ kind, value, message }) => {
    const seconds = (performance.now() - start) / 1000;
    if (kind === "value") values.push({ seconds, fights: value.fights, offers: value.offers?.length });
    if (kind === "error") reject(new Error(message));
    if (values.length && (kind === "done" || (seconds > limit && values.length > 1))) resolve(values);
  };
  act();
});
"""
VISIT = "([address, limit]) => timed(() => { location.hash = address }, limit ?? Infinity)"
CLICK = "button => timed(() => button.click())"
TYPE = """(field, text) => timed(() => {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def measure(browser, host) -> list[tuple[str, str]]:
    context = browser.new_context(**PHONE)
    context.add_init_script(WATCH)
    player = Player(context.new_page(), host.url()).open("#/dice")
    rows = []
    for game, names in FOES.items():
        _seed(player, game, 4, [(name, 6) for name in names])
        rows += [
            row for place, name in enumerate(names) for row in _forecast(player, game, place, name)
        ]
        rows.append(_find(player, game))
        rows += [_rate(player, game, *size) for size in SIZES]
    rows.append(_odds(player))
    context.close()
    assert player.errors == []
    return rows


def _seed(player, game, size, encounters):
    """Saves a party and its encounters, and starts the lab."""
    book = house_book(game)
    monsters = {each["name"]: each for each in book["monsters"]}
    state = state_of(game, roll_party(game, size, book=book, seed=1))
    for place, (name, count) in enumerate(encounters):
        groups = [{"monster": monsters[name], "count": count}]
        state["encounters"][f"e{place}"] = {
            "id": f"e{place}",
            "name": name,
            "notes": "",
            "groups": groups,
        }
    player.open("#/dice").seed(game, state)
    player.page.evaluate(VISIT, ["#/odds", None])
    return state, book


def _visit(player, address, limit=None):
    player.open("#/dice")
    # Lets a cancelled job's last messages pass.
    player.page.wait_for_timeout(500)
    return player.page.evaluate(VISIT, [address, limit])


def _forecast(player, game, place, name):
    runs = [_visit(player, f"#/{game}/forecast/e{place}") for _ in range(RUNS)]
    label = f"{game}: forecast of 4 against 6 × {name}"
    seconds, fights = (median(run[-1][key] for run in runs) for key in ("seconds", "fights"))
    first = [run[0]["seconds"] for run in runs]
    return [
        (f"{label}, to ±2 (goal 2 s)", f"{seconds:.2f} s, {fights} fights"),
        (
            f"{label}, first estimate (goal 0.3 s)",
            f"{median(first):.2f} s, at worst {max(first):.2f} s",
        ),
    ]


def _find(player, game):
    runs = [_visit(player, f"#/{game}/find")]
    for danger in ("Easy", "Hard", "Deadly", "Fair") * 2:
        runs.append(player.control(danger).evaluate(CLICK))
    seconds = [run[-1]["seconds"] for run in runs]
    whole = sum(run[-1]["offers"] == 3 for run in runs)
    figure = f"{median(seconds):.2f} s, at worst {max(seconds):.2f} s; three found in {whole} of {len(runs)}"
    return f"{game}: Find a fight (goal 5 s)", figure


def _rate(player, game, label, size, count):
    state, book = _seed(player, game, size, [(FOES[game][0], count)])
    first, *_, last = _visit(player, f"#/{game}/forecast/e0", RATE_SECONDS)
    pyodide = (last["fights"] - first["fights"]) / (last["seconds"] - first["seconds"])
    tally = Tally(trial_of(game)(state, book, state["encounters"]["e0"]["groups"], Random(1)))
    start = perf_counter()
    while perf_counter() - start < 1:
        tally.play()
    cpython = tally.fights / (perf_counter() - start)
    figure = f"Pyodide {pyodide:,.0f}, CPython {cpython:,.0f}"
    return f"{game}: fights a second, {label} ({size} against {count})", figure


def _odds(player):
    _visit(player, "#/odds")
    field = player.page.get_by_label("Dice", exact=True)
    seconds = {text: field.evaluate(TYPE, text)[-1]["seconds"] for text in DICE}
    worst = max(seconds, key=seconds.get)
    figure = f"{median(seconds.values()):.3f} s, at worst {seconds[worst]:.3f} s ({worst})"
    return f"exact odds of {len(DICE)} expressions (goal 0.2 s)", figure
