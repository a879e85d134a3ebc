"""Which module draws each address."""

GAMES = {"adventurous": "Adventurous", "reavers": "Dungeon Reavers"}

TOP = {
    "": "home",
    "dice": "dice.screen",
    "odds": "odds.screen",
    "backup": "carry.screen",
    "open": "carry.link",
    "packs": "packs.screen",
}
"""`#/<name>/...`"""

IN_GAME = {
    "": "table.party",
    "foes": "table.picker",
    "log": "table.log",
    "more": "table.more",
    "odds": "odds.game",
    "forecast": "forecast.screen",
    "find": "forecast.find",
    "campaigns": "carry.campaigns",
    "deleted": "carry.deleted",
    "share": "carry.share",
    "print": "paper.screen",
    "homebrew": "packs.homebrew",
    "tables": "packs.tables",
    "rules": "reference.screen",
}
"""`#/<game>/<name>/...`. A game adds its own in its package's `SCREENS`."""


def part_of(module: str) -> str:
    return module.split(".")[0] if "." in module else "core"


def later_part(game: str) -> str:
    """The part with a game's other screens, which its party and sheets do not wait for."""
    return game + "-screens"
