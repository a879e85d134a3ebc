import pytest

from rules.adventurous.encounters import places, random_encounter, random_treasure
from rules.common.checks import RuleError
from rules.common.records import find
from tests.rules.adventurous.scene import HOUSE, Scene
from tests.rules.tables import Scripted


def test_there_is_enough_and_it_is_labelled():
    classes = sorted(each["name"] for each in HOUSE["classes"])
    assert classes == ["Cleric", "Druid", "Rogue", "Warrior", "Wizard"]
    assert all(len(each["talents"]) >= 5 for each in HOUSE["classes"])
    assert len(HOUSE["monsters"]) >= 36 and len(set(HOUSE["names"])) >= 100
    for section in ("monsters", "items", "abilities", "classes"):
        assert {entry["source"] for entry in HOUSE[section]} == {"House"}


def test_every_name_refers_to_an_entry():
    for each in HOUSE["classes"]:
        assert find(HOUSE["kits"], each["kit"])
        assert all(find(HOUSE["abilities"], name) for name in each["abilities"] + each["talents"])
    for kit in HOUSE["kits"]:
        assert all(find(HOUSE["items"], name) for name in kit["items"] + kit["weapons"])
    for monster in HOUSE["monsters"]:
        for attack in monster["attacks"]:
            assert find(HOUSE["monsters"], attack.get("summons", monster["name"]))


def test_every_attack_table_covers_the_d6_once():
    for monster in HOUSE["monsters"]:
        faces = [face for attack in monster["attacks"] for face in attack["roll"]]
        assert sorted(faces) == [1, 2, 3, 4, 5, 6], monster["name"]


def test_an_encounter_comes_from_its_place():
    table = Scripted()
    for place in places(HOUSE) * 10:
        met = random_encounter(HOUSE, table, place)
        monster = met["group"]["monster"]
        assert place in monster["places"] and met["doing"] in monster["doing"]
        assert 1 <= met["group"]["count"] <= monster.get("number", 1)


def test_a_pack_monster_turns_up_with_something_to_do():
    mole = {"name": "Mole", "hp": 1, "places": ["garden"], "attacks": [{"name": "Nip"}]}
    met = random_encounter(HOUSE | {"monsters": HOUSE["monsters"] + [mole]}, Scripted(), "Garden")
    assert met["group"]["monster"] == mole and met["doing"]
    with pytest.raises(RuleError, match="No monster is met in Garden"):
        random_encounter(HOUSE, Scripted(), "Garden")


def test_a_hoard_holds_2d6_times_its_coins_and_magic():
    table = Scripted()
    for _ in range(20):
        found = random_treasure(HOUSE, table, "Hoard")
        assert found["coins"] % 120 == 0 and 2 <= found["coins"] // 120 <= 12
        assert find(HOUSE["items"], found["things"][-2])["magic"]


def test_shared_coins_are_all_handed_out():
    scene = Scene()
    party = [scene.pc(coins=0) for _ in range(3)]
    scene.state["party"]["found"] = {"coins": 11, "things": []}
    scene.do("share_coins")
    scene.do("share_coins")
    assert [pc["coins"] for pc in party] == [4, 4, 3]


def test_a_thing_is_handed_out_once():
    scene = Scene()
    pc = scene.pc(items=())
    scene.state["party"]["found"] = {"coins": 0, "things": ["Bow", "A long tale. " * 20]}
    for _ in range(2):
        scene.do("take_treasure", who=pc["id"], thing=0)
    assert [item["name"][:6] for item in pc["items"]] == ["Bow", "A long"]
    with pytest.raises(RuleError):
        scene.do("take_treasure", who=pc["id"], thing=0)


def test_coins_past_the_limit_are_refused_and_not_lost():
    scene = Scene()
    pc = scene.pc(coins=9_999_990)
    scene.do("change_coins", who=pc["id"], by=9)
    with pytest.raises(RuleError, match="at most 9999999"):
        scene.do("change_coins", who=pc["id"], by=1)
