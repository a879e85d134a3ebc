"""A small campaign for tests to play in."""

from rules.adventurous.actions import ACTIONS
from rules.adventurous.campaign import DEFAULT_OPTIONS, new_party
from rules.common.turns import active
from tests.rules.content import house_book
from tests.rules.tables import Scripted

HOUSE = house_book("adventurous", DEFAULT_OPTIONS)

# Pools of three dice, and single dice for initiative.
FAIL, WEAK, STRONG, SIXES = [1, 2, 4], [5, 2, 4], [5, 6, 1], [6, 6, 1]
EARLY, LATE = [5], [4]


class Scene:
    def __init__(self, **options):
        self.book = HOUSE | {"options": DEFAULT_OPTIONS | options}
        self.table = Scripted()
        self.state = {
            "party": new_party(),
            "fight": None,
            "characters": {},
            "foes": {},
            "encounters": {},
        }

    def do(self, action, *script, **args):
        """Play an action, which must use exactly these answers."""
        self.table.script, self.table.events, self.table.offered = list(script), [], []
        ACTIONS[action](self.state, self.book, self.table, **args)
        assert not self.table.script, f"{action} left {self.table.script} unused"

    def pc(self, items=("Sword", "Bow", "Light armour"), abilities=(), **fields):
        """KNO 1 and 3 in all else, with 2 Supplies, and no abilities unless given."""
        self.do("roll_characters")
        pc = self.state["characters"][max(self.state["characters"])]
        pc["attributes"] = {"STR": 3, "DEX": 3, "WILL": 3, "KNO": 1, "CHA": 3}
        pc["items"], pc["abilities"], pc["supplies"] = [], [], 2
        for name in items:
            self.do("add_item", who=pc["id"], name=name)
        for name in abilities:
            self.do("add_ability", who=pc["id"], name=name)
        pc.update(fields)
        return pc

    def foes(self, count, zone="close", leader=False, attack=None, **fields):
        """Fearless, with 20 HP and one melee attack of W3/S6, unless given."""
        attacks = [{"name": "Claw", "damage": [3, 6]} | (attack or {})]
        monster = {"name": "Brute", "hp": 20, "fearless": True, "attacks": attacks} | fields
        group = {"monster": monster, "count": count, "zone": zone, "leader": leader}
        self.do("add_foes", groups=[group])
        return [self.state["foes"][who] for who in sorted(self.state["foes"])[-count:]]

    def foe(self, **given):
        return self.foes(1, **given)[0]

    def attack(self, pc, foe, *script, item=0, **tweaks):
        self.do("attack", *script, who=pc["id"], target=foe["id"], item=item, tweaks=tweaks)

    def defend(self, pc, foe, *script, **tweaks):
        self.do("monster_attack", [1], who=foe["id"])
        self.do("defend", *script, targets=[pc["id"]], tweaks=tweaks)

    def use(self, pc, targets, *script, ability=0):
        ids = [target["id"] for target in targets]
        self.do("use_ability", *script, who=pc["id"], ability=ability, targets=ids)

    def test(self, pc, *script, attribute="STR", **tweaks):
        self.do("roll_test", *script, who=pc["id"], attribute=attribute, tweaks=tweaks)
        return self.told("test")[0]

    def hurt(self, target, amount, *script):
        self.do("change_hp", *script, who=target["id"], by=-amount)

    def told(self, kind):
        return self.table.told(kind)

    def reminders(self):
        return [event["about"] for event in self.told("reminder")]

    def has_turn(self, creature):
        return active(self.state["fight"]) == creature["id"]

    def order_is(self, *creatures):
        return self.state["fight"]["order"] == [each["id"] for each in creatures]


def duel(**monster):
    scene = Scene()
    return scene, scene.pc(), scene.foe(**monster)
