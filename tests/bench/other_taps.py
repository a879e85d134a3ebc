"""The heaviest taps outside play: forms, the rules, odds, printing and typed dice."""

from collections import defaultdict

from tests.bench import taps

FORM = [
    ("a chip in a monster's form", ".packs-chips .chip"),
    ("open or shut a fold", ".packs-form summary"),
    ("open or shut a fold", ".packs-form summary"),
    ("add an attack", "[data-tap*=add_part]"),
    ("remove an attack", "[data-tap*=remove_part]"),
]
OWN = {
    "adventurous": {"/homebrew/monsters/copy/20": FORM},
    "reavers": {"/homebrew/monsters/copy/20": FORM[:3]},
}
AGAIN = {
    "/odds": [
        ("step a number in the odds", '.picker [aria-label$=": more"]'),
        ("step it back", '.picker [aria-label$=": less"]'),
    ],
    "/more": [
        ("open the print preview", '#main [href$="/print"]'),
        ("go back to More", '#nav [href$="/more"]'),
        ("open the rules", '#main [href$="/rules"]'),
        ("go back to More", '#nav [href$="/more"]'),
        ("open the backup screen", '#main [href="#/backup"]'),
        ("go back to More", '#nav [href$="/more"]'),
        ("open the odds", '#main [href$="/odds"]'),
        ("go back to More", '#nav [href$="/more"]'),
    ],
}


def measure(new_player):
    for game in OWN:
        yield f"{game}: median / 95th percentile, ms (goal 50)", ""
        for label, times in _play(new_player(1, game), game).items():
            yield f"  {label}", taps.summary(times)


def _play(player, game):
    times = defaultdict(list)

    def tap(label, selector, text=None):
        times[label].append(player.page.evaluate(taps.TAP, [[selector], text]))
        assert player.alert.inner_text() == "", label

    for address, steps in (AGAIN | OWN[game]).items():
        player.open(f"#/{game}{address}")
        for label, selector in steps * taps.REPEATS:
            tap(label, selector)
    player.open(f"#/{game}/rules")
    for word in ("morale", "how does armour"):
        for length in range(1, len(word) + 1):
            tap("search the rules", "[type=search]", word[:length])
    player.open(f"#/{game}/homebrew/tables/new")
    for count in range(10, 20):
        rows = "\n".join(f"{row + 1} Weather of kind {row}" for row in range(count))
        tap("type in a table", "[name=rows]", rows)
    player.open("#/dice").page.get_by_role("textbox", name="Dice").fill("4d6kh3 + 2")
    for _ in range(taps.REPEATS * 3):
        tap("typed dice", "#main form .primary")
    player.page.context.close()
    return times
