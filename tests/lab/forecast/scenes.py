from functools import cache
from random import Random

from rules.adventurous.characters import learn
from rules.adventurous.gear import stow
from rules.dice.table import Table
from site_src.app.forecast.asking import SECTIONS
from site_src.lab.forecast import house_book, roll_party, state_of
from site_src.lab.forecast.engine import batches

GAMES = ("adventurous", "reavers")
book = cache(house_book)
CLUB = {"name": "Club", "damage": [3, 6]}
BRUTE = {"name": "Brute", "hp": 12, "ap": 1, "fearless": True, "attacks": [CLUB]}
THUG = {"name": "Thug", "hd": 1, "hp": 4, "fearless": True}


def entry(game, section, name):
    return next(each for each in book(game)[section] if each["name"] == name)


def group(game, name, count, **more):
    return {"monster": entry(game, "monsters", name), "count": count, **more}


def campaign(game, size=4, seed=1):
    return state_of(game, roll_party(game, size, book=book(game), seed=seed))


def table(seed=0):
    return Table(Random(seed).randrange)


def fighter(abilities=(), items=(), **changes):
    """STR 3, KNO 2, 1 AP and a W4/S8 weapon."""
    pc = roll_party("adventurous", 1, book=book("adventurous"), seed=1)[0]
    pc |= {"items": [], "abilities": [], "extra_ap": 1, "supplies": 0}
    pc["attributes"] = {"STR": 3, "DEX": 1, "WILL": 3, "KNO": 2, "CHA": 1}
    for name in ("Sword", *items):
        stow(pc, entry("adventurous", "items", name))
    for ability in abilities:
        learn(pc, ability)
    return pc | changes


def reaver(*items, **changes):
    """10 in each stat, 6 HP and a proper weapon that does not wear."""
    made = roll_party("reavers", 1, book=book("reavers"), seed=1)[0]
    sword = {"name": "Sword", "kind": "sword", "ud": 2, "lasting": True, "in_use": True}
    made |= {
        "hp": 6,
        "max_hp": 6,
        "items": [sword, *items],
        "stats": dict.fromkeys(made["stats"], 10),
    }
    return made | {"purse": {"cp": 0, "sp": 0, "gp": 0}} | changes


def sent(game):
    """As much of the book as the page sends to the lab."""
    return {name: book(game).get(name) for name in (*SECTIONS, "monsters")}


def last(game, state, groups=None, margin=0.05, seed=1):
    return list(batches(game, state, sent(game), groups, margin, seed))[-1]
