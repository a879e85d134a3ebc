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


def _part_of(module: str) -> str:
    return module.split(".")[0] if "." in module else "core"


def later_part(folder: str) -> str:
    """The part with a folder's other screens, which a party and its sheets do not wait for."""
    return folder + "-screens"


def parts_for(game: str, name: str) -> list[str]:
    """What must have arrived before a screen is shown."""
    module = (IN_GAME if game else TOP).get(name)
    needed = [game, "table"] if game else []
    if game and name not in ("", "pc"):
        needed += [later_part(game), later_part("table")]
    if module and _part_of(module) not in needed:
        needed.append(_part_of(module))
    return needed
