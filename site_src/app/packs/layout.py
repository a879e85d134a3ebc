"""How the forms order and word the schema's keys. A key that is not named here still gets a field."""

from site_src.app.widgets import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

SECTIONS = ("monsters", "items", "abilities", "tables")

STARTERS: dict[str, dict[str, Any]] = {
    "adventurous monsters": {"hp": 8, "attacks": [{"name": "Strike", "damage": [2, 5]}]},
    "adventurous attacks": {"damage": [2, 5]},
    "adventurous abilities": {"target": "foe", "test": "WILL"},
    "reavers monsters": {"hd": 2},
}

_EFFECT = (
    "targets range weapon damage heal sixes pierce cures inflicts inflicts_on turns until quick"
)

# By shape: the keys in view, with "+" between those that share a line, then the folded ones.
_ORDER = {
    "Monster": (
        "name hp+ap+hd description attacks",
        "places number fewest most threat pace defence reaction big fearless armed ranged "
        "regenerates doing hide resists regrows rises spines rusts mob frenzy lurks savage "
        "pierces drains maims starves snuffs steals special",
    ),
    "Attack": (
        "name damage",
        "text kind roll targets pierce inflicts inflicts_on drains spoils heal charge retreats summons",
    ),
    "Item": ("name kind size+price", "magic damage range two_handed pierce instant"),
    "Ware": ("name kind description", "improvised lasting worth d66"),
    "Ability": ("name text target+test", _EFFECT + " uses per momentum"),
    "Effect": ("target+test heal damage", _EFFECT),
    "Bonus": (
        "ap advantage melee_damage ranged_damage magic_damage healing camping inflicts sneak",
        "",
    ),
    "RandomTable": ("name rows", "dice"),
}
# What comes into view once a choice is made.
_THEN = {
    ("Item", "melee"): "damage two_handed text",
    ("Item", "ranged"): "damage range two_handed text",
    ("Item", "armour"): "bonus.ap text",
    ("Item", "shield"): "bonus.ap text",
    ("Item", None): "text",
    ("Ability", "foe"): "damage uses+per",
    ("Ability", "ally"): "heal uses+per",
    ("Ability", "self"): "heal uses+per",
}
_LABELS = {
    "hp": "HP",
    "ap": "AP",
    "hd": "Hit Dice",
    "text": "Description",
    "places": "Where it is met",
    "number": "Most met at once",
    "fewest": "Fewest met",
    "most": "Most met",
    "doing": "What it may be doing",
    "special": "Anything else",
    "roll": "D6 faces",
    "pierce": "Ignores armour",
    "inflicts": "Causes",
    "inflicts_on": "Causes it on",
    "heal": "Healing",
    "spoils": "Spoils a Supply",
    "retreats": "Retreats to",
    "two_handed": "Two-handed",
    "instant": "Used up at once",
    "use": "When used up",
    "d66": "D66 row",
    "target": "Used on",
    "sixes": "On two sixes",
    "momentum": "Needs Momentum",
    "advantage": "Advantage on",
    "sneak": "Sneak attacks",
}
# In place of the schema's description, where the label or the empty field already says it.
_HINTS = {
    "damage": "",
    "special": "For the GM to rule on.",
    "pierce": "",
    "inflicts": "",
    "number": "In a random encounter.",
    "fewest": "",
    "most": "",
    "targets": "How many it can affect at once.",
    "threat": "From 1 to 10, for filtering the list.",
    "big": "Tests morale on losing half its own HP.",
    "pace": "Its place in the order of action.",
    "defence": "The stat for a defence roll against it.",
}
# What a field means when it is left empty.
_UNSET = {
    "Monster.hp": "Rolled",
    "Monster.ap": "0",
    "pace": "Sword",
    "defence": "DEX",
    "reaction": "0",
    "big": "From 3 HD",
    "Attack.kind": "Melee",
    "Item.kind": "Gear",
    "Ware.kind": "Tool",
    "size": "Normal",
    "price": "Not sold",
    "Ability.target": "Always on",
    "Effect.target": "Self",
    "test": "No test",
    "uses": "No limit",
    "per": "Fight",
    "inflicts_on": "Weak",
    "targets": "1",
    "number": "1",
    "fewest": "1",
    "dice": "From the rows",
}
THREE_WAY = ("big",)
"""Flags whose absence does not mean "no"."""


def arranged(
    shape: Mapping[str, Any], entry: Mapping[str, Any]
) -> tuple[list[list[str]], list[str]]:
    """The lines of keys in view, and the keys that are folded away."""
    title, known = shape["title"], shape["properties"]
    first, folded = _ORDER.get(title, ("name", ""))
    choice = entry.get("kind", entry.get("target"))
    first += " " + _THEN.get((title, choice), _THEN.get((title, None), ""))
    if title == "Monster" and "hd" in known:
        first = first.replace("hp+ap+hd", "hd+hp")
    lines = [
        [key for key in line.split("+") if key.split(".")[0] in known] for line in first.split()
    ]
    placed = {key for line in lines for key in line} | {"source"}
    rest = []
    for key in folded.split() + sorted(known):
        if key in known and key not in placed:
            placed.add(key)
            rest.append(key)
    return [line for line in lines if line], rest


def label(key: str) -> str:
    return _LABELS.get(key) or capital(key.replace("_", " "))


def hint(key: str, node: Mapping[str, Any]) -> str:
    return _HINTS.get(key, node.get("description", ""))


def unset(title: str, key: str) -> str:
    return _UNSET.get(f"{title}.{key}") or _UNSET.get(key, "")
