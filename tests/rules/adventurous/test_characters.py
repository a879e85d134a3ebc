import pytest

from rules.adventurous.characters import can_level
from rules.adventurous.gear import slots_used
from rules.common.checks import RuleError
from rules.common.records import find, in_order
from tests.rules.adventurous.scene import Scene

SCORES = {"STR": 4, "DEX": 2, "WILL": 1, "KNO": 2, "CHA": 1}


def built(scene, **changes):
    draft = {
        "name": " Ada ",
        "class_name": "Warrior",
        "attributes": SCORES,
        "kit": "Adventurer",
        "weapon": "Axe",
    }
    scene.do("build_character", draft=draft | changes)
    return in_order(scene.state["characters"])[-1]


def test_rolled_characters_are_legal_and_suit_their_class():
    scene = Scene()
    scene.do("roll_characters", count=50)
    party = in_order(scene.state["characters"])
    assert len({pc["name"] for pc in party}) == 50
    assert len({pc["class_name"] for pc in party[:5]}) == 5
    for pc in party:
        scores = pc["attributes"]
        needs = find(scene.book["classes"], pc["class_name"])["favours"][0]
        assert sum(scores.values()) == 10 and min(scores.values()) >= 1
        assert scores[needs] >= 3 and scores[needs] == max(scores.values())
        assert (pc["hp"], pc["coins"], pc["level"], pc["xp"]) == (10, 25, 1, 0)


def test_the_adventurer_kit():
    pc = built(Scene())
    axe, bow, armour = pc["items"]
    assert (pc["name"], pc["attributes"], pc["supplies"], slots_used(pc)) == ("Ada", SCORES, 4, 7)
    assert (axe["name"], axe["damage"], axe.get("two_handed")) == ("Axe", [4, 8], None)
    assert (bow["damage"], bow["range"]) == ([3, 6], ["near", "far", "distant"])
    assert armour["bonus"] == {"ap": 1}


def test_the_skulker_kit():
    pc = built(Scene(), kit="Skulker")
    poison = "Burning blood poison"
    names = [item["name"] for item in pc["items"]]
    assert names == ["Axe", poison, poison, "Light armour", "Grappling hook"]
    assert (pc["supplies"], slots_used(pc)) == (3, 8)


@pytest.mark.parametrize(
    "changes, message",
    [
        ({"attributes": SCORES | {"CHA": 2}}, "exactly 5"),
        ({"attributes": SCORES | {"STR": 3}}, "exactly 5"),
        ({"attributes": {"STR": 6, "DEX": 1, "WILL": 1, "KNO": 1, "CHA": 1}}, "from 1 to 5"),
        ({"name": " "}, "cannot be empty"),
        ({"class_name": "Bard"}, "Choose a class"),
        ({"weapon": "Maul"}, "kit's weapons"),
    ],
)
def test_an_illegal_build_is_refused(changes, message):
    with pytest.raises(RuleError, match=message):
        built(Scene(), **changes)


def test_from_level_1_to_5_with_the_class_gone_from_the_book():
    scene = Scene()
    pc = built(scene)
    scene.book = scene.book | {"classes": [], "abilities": []}
    pc["xp"] = 2
    assert not can_level(scene.book, pc)
    pc["xp"] = 35
    for talent, left in (("Old scars", 32), ("Sunder", 26), ("Hamstring", 16)):
        scene.do("level_up", who=pc["id"], attributes=["DEX"], talent=talent)
        assert (pc["xp"], pc["abilities"][-1]["name"]) == (left, talent)
        assert find(pc["talents"], talent) is None
    scene.do("level_up", who=pc["id"], attributes=["CHA", "CHA"])
    assert pc["attributes"] == SCORES | {"DEX": 5, "CHA": 3}
    assert (pc["level"], pc["xp"], len(pc["abilities"]), pc["max_hp"]) == (5, 1, 5, 10)
    pc["xp"] = 99
    assert not can_level(scene.book, pc)


@pytest.mark.parametrize(
    "xp, attributes, talent, message",
    [
        (2, ["DEX"], "Sunder", "not earned"),
        (3, ["DEX", "DEX"], "Sunder", "the point"),
        (3, ["STR"], "Sunder", "above 5"),
        (3, ["DEX"], "Fireball", "Choose a talent"),
    ],
)
def test_an_illegal_level_is_refused(xp, attributes, talent, message):
    scene = Scene()
    pc = built(scene, attributes=SCORES | {"STR": 5, "DEX": 1})
    pc["xp"] = xp
    with pytest.raises(RuleError, match=message):
        scene.do("level_up", who=pc["id"], attributes=attributes, talent=talent)


def test_a_pack_class_may_name_things_that_the_book_lacks():
    scene = Scene()
    bard = {"name": "Bard", "abilities": ["Lullaby"]}
    scene.book = scene.book | {"classes": [bard], "kits": [{"name": "Busker", "items": ["Lute"]}]}
    scene.do("roll_characters")
    pc = in_order(scene.state["characters"])[0]
    assert (pc["abilities"], pc["items"]) == ([{"name": "Lullaby"}], [{"name": "Lute"}])


def test_hp_never_passes_10():
    scene = Scene()
    pc = scene.pc(hp=8)
    scene.do("change_hp", who=pc["id"], by="5")
    assert pc["hp"] == 10
    with pytest.raises(RuleError, match="from 1 to 10"):
        scene.do("edit_character", who=pc["id"], field="max_hp", value=11)


def test_charisma_limits_attunement_and_hirelings():
    scene = Scene()
    pc = scene.pc(items=["Ogre's belt", "Lead circlet"])
    scene.do("edit_character", who=pc["id"], field="CHA", value="1")
    for place, expected in enumerate(([], ["attunement"])):
        scene.do("attune", who=pc["id"], item=place, on=True)
        assert scene.reminders() == expected
    for expected in ([], ["hirelings"]):
        scene.do("hire", who=pc["id"], name="A porter")
        assert scene.reminders() == expected


def test_a_paper_character_fights_by_called_results():
    scene = Scene()
    scene.do("add_paper_character", name="Pat")
    pc, foe = in_order(scene.state["characters"])[0], scene.foe()
    scene.attack(pc, foe, {"outcome": "strong", "sixes": 0})
    scene.defend(pc, foe, {"outcome": "failure", "sixes": 0})
    assert (foe["hp"], pc["hp"], pc["xp"]) == (12, 5, 1)
