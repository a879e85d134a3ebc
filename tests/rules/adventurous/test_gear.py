import pytest

from rules.adventurous.bonuses import armour_points
from rules.adventurous.gear import hands_full, slots_used
from rules.common.checks import RuleError
from tests.rules.adventurous.scene import Scene


@pytest.mark.parametrize("name", ["Great sword", "Maul", "Shield", "Tent", "Alchemy kit"])
def test_large_items_take_two_slots(name):
    assert slots_used(Scene().pc(items=[name], supplies=1)) == 3


def test_a_ninth_item_fills_the_hands_and_a_tenth_gets_a_reminder():
    scene = Scene()
    pc = scene.pc(supplies=5, coins=100_000)
    assert not hands_full(pc)
    scene.do("add_item", who=pc["id"], name="Crowbar")
    assert hands_full(pc) and scene.reminders() == ["hands full"]
    scene.do("add_item", who=pc["id"], name="Supply")
    assert (pc["supplies"], scene.reminders()) == (6, ["overloaded"])


def test_a_sheet_holds_nine_supplies_at_most():
    scene = Scene()
    pc = scene.pc(items=[], supplies=9)
    with pytest.raises(RuleError, match="at most 9 Supplies"):
        scene.do("add_item", who=pc["id"], name="Supply")


def test_a_bulky_thing_fills_the_hands_and_no_slot():
    scene = Scene()
    pc = scene.pc(items=["Chest"], supplies=0)
    assert hands_full(pc) and slots_used(pc) == 0
    scene.do("add_item", who=pc["id"], name="Barrel of ale")
    assert scene.reminders() == ["overloaded"]


@pytest.mark.parametrize(
    "name, kept",
    [
        ("Torch", True),
        ("Rope", True),
        ("Lock pick", True),
        ("Nails", True),
        ("Chalk", True),
        ("Ammunition", False),
        ("Armour repair kit", False),
        ("Food and water", False),
        ("Bandages", False),
    ],
)
def test_a_supply_becomes_a_common_item(name, kept):
    scene = Scene()
    pc = scene.pc(items=[])
    scene.do("spend_supply", who=pc["id"], name=name)
    assert (pc["supplies"], [item["name"] for item in pc["items"]]) == (1, [name] * kept)


@pytest.mark.parametrize(
    "name",
    [
        "Antidote",
        "Flask of oil",
        "Crowbar",
        "Healing potion",
        "Long pole",
        "Climbing gear",
        "Mirror",
    ],
)
def test_what_a_supply_cannot_become(name):
    scene = Scene()
    with pytest.raises(RuleError, match="not a common item"):
        scene.do("spend_supply", who=scene.pc()["id"], name=name)


def test_supplies_run_out_and_can_be_handed_over():
    scene = Scene()
    empty, stocked = scene.pc(supplies=0), scene.pc()
    with pytest.raises(RuleError, match="no Supplies"):
        scene.do("spend_supply", who=empty["id"])
    scene.do("give_item", who=stocked["id"], to=empty["id"])
    assert (empty["supplies"], stocked["supplies"]) == (1, 1)


def test_buying_and_selling():
    scene = Scene()
    pc = scene.pc(items=[])
    scene.do("buy", who=pc["id"], name="Tent")
    scene.do("buy", who=pc["id"], name="Supply")
    assert (pc["coins"], pc["supplies"], len(pc["items"])) == (0, 3, 1)
    with pytest.raises(RuleError, match="costs 20 c"):
        scene.do("buy", who=pc["id"], name="Sword")
    scene.do("drop_item", who=pc["id"], item=0, sell=True)
    assert (pc["coins"], pc["items"]) == (10, [])


@pytest.mark.parametrize(
    "items, abilities, points",
    [
        ([], [], 0),
        (["Light armour", "Light armour"], [], 1),
        (["Light armour", "Mail"], [], 2),
        (["Sword", "Mail", "Shield"], [], 3),
        (["Great sword", "Mail", "Shield"], [], 2),
        (["Plate", "Shield"], ["Old scars"], 3),
        (["Ring of the tortoise"], [], 0),
    ],
)
def test_armour_points_stop_at_three(items, abilities, points):
    assert armour_points(Scene().pc(items, abilities)) == points


def test_a_magic_item_works_only_for_whoever_is_attuned():
    scene = Scene()
    pc, other = scene.pc(["Ring of the tortoise"]), scene.pc([])
    scene.do("attune", who=pc["id"], item=0, on=True)
    assert armour_points(pc) == 1
    scene.do("give_item", who=pc["id"], to=other["id"], item=0)
    assert (armour_points(pc), armour_points(other)) == (0, 0)


@pytest.mark.parametrize("points", [0, 1, 2, 3])
def test_armour_can_be_set_by_hand_whatever_is_worn(points):
    scene = Scene()
    pc = scene.pc(["Plate", "Shield"], ["Old scars"])
    scene.do("edit_character", who=pc["id"], field="ap", value=points)
    assert armour_points(pc) == points


def test_editing_an_item_leaves_the_book_alone():
    scene = Scene()
    pc, other = scene.pc(), scene.pc()
    scene.do("edit_item", who=pc["id"], item=0, field="strong", value="9")
    assert (pc["items"][0]["damage"], other["items"][0]["damage"]) == ([4, 9], [4, 8])
    assert scene.pc()["items"][0]["damage"] == [4, 8]
