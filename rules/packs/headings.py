"""The dice that a pasted table's title, header row or footnote says to roll."""

from rules.packs.tables import totals

_BEFORE_AMOUNTS = "EVERY AFTER WITHIN LAST LASTS TAKE TAKES DEAL DEALS COST COSTS WORTH"
_AFTER_AMOUNTS = (
    "ROUNDS TURNS MINUTES HOURS WATCHES DAYS NIGHTS WEEKS MONTHS YEARS FEET FT YARDS MILES HEXES "
    "ROOMS TIMES APPEAR APPEARING DAMAGE HP XP GP SP GOLD COINS"
)


def dice_in(heading: str) -> list[str]:
    """In order, without amounts such as "every 1D4 turns"."""
    for mark in "()[]:,;–":
        heading = heading.replace(mark, " | ")
    for mark in "*_`":
        heading = heading.replace(mark, " ")
    words = [word.rstrip(".") for word in heading.upper().replace(" + ", "+").split()[:24]]
    return [
        word
        for before, word, after in zip([""] + words, words, words[1:] + [""])
        if "D" in word
        and not word.strip("0123456789D+%")
        and not (before and before in _BEFORE_AMOUNTS.split())
        and not (before and after in _AFTER_AMOUNTS.split())
        and totals(word)
    ]


def dice_named(headings: list[str]) -> list[str]:
    """The likeliest first, as a header row comes after the title."""
    return [dice for heading in reversed(headings[:5]) for dice in dice_in(heading)]
