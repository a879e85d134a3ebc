"""A campaign to play actions on, with scripted dice."""

from rules.common.turns import active
from rules.reavers.actions import ACTIONS
from rules.reavers.campaign import DEFAULT_OPTIONS, new_party
from rules.reavers.characters import blank
from rules.reavers.gear import stow
from tests.rules.content import house_book
from tests.rules.tables import Scripted

HOUSE = house_book("reavers", DEFAULT_OPTIONS)
# Rolls with no 1 and no 6, by their sum.
PLAIN = {
    6: [2, 2, 2],
    7: [2, 2, 3],
    8: [2, 3, 3],
    9: [3, 3, 3],
    10: [3, 3, 4],
    11: [3, 4, 4],
    12: [4, 4, 4],
    13: [4, 4, 5],
    14: [4, 5, 5],
    15: [5, 5, 5],
}


def item(kind, ud=2, **more):
    return {"name": kind, "kind": kind, "ud": ud} | more


class Scene:
    def __init__(self, **options):
        self.book = HOUSE | {"options": DEFAULT_OPTIONS | options}
        self.state = {
            "party": new_party(),
            "fight": None,
            "characters": {},
            "foes": {},
            "encounters": {},
        }
        self.table = Scripted()

    def do(self, action, *script, **arguments):
        """Play an action, which must use up the script. Gives the table."""
        self.table.script, self.table.events, self.table.offered = list(script), [], []
        ACTIONS[action](self.state, self.book, self.table, **arguments)
        assert not self.table.script, f"{action} left {self.table.script} unused"
        return self.table

    def reaver(self, who="a", *items, **more):
        """One with 10 in every stat and 6 HP."""
        reaver = blank(who, who) | {"hp": 6, "max_hp": 6} | more
        reaver["stats"] = dict.fromkeys(reaver["stats"], 10)
        for each in items:
            stow(reaver, each)
        self.state["characters"][who] = reaver
        return reaver

    def foes(self, count=1, surprised=False, **monster):
        """Unless told otherwise they have 1 HD, so DL 20, and 20 HP."""
        known = set(self.state["foes"])
        entry = {"name": "Foe", "hd": 1, "hp": 20} | monster
        self.do("add_foes", groups=[{"monster": entry, "count": count, "surprised": surprised}])
        return [self.state["foes"][who] for who in sorted(set(self.state["foes"]) - known)]

    def attack(self, foe, *script, who="a", **arguments):
        return self.do("attack", *script, who=who, target=foe["id"], **arguments)

    @property
    def fight(self):
        return self.state["fight"]

    @property
    def active(self):
        return active(self.fight)


def duel(*items, options=None, **monster):
    scene = Scene(**(options or {}))
    reaver = scene.reaver("a", *items)
    return scene, reaver, scene.foes(**monster)[0]
