import pytest

from rules.common.checks import RuleError
from rules.common.packs import merge_section
from rules.common.records import clone, find, present
from rules.reavers.order import too_soon_to_cast
from tests.rules.reavers.scene import HOUSE, PLAIN, Scene, duel, item

WITCH = {"name": "Witch", "stat": "WIS", "magic": True}


def batch(scene, count=50):
    scene.do("roll_candidates", count=count)
    return [each for each in scene.state["characters"].values() if each.get("candidate")]


def test_generated_numbers_follow_their_dice():
    rows = {each["d66"]: each["name"] for each in HOUSE["items"] if "d66" in each}
    reavers = batch(Scene())
    assert len({reaver["name"] for reaver in reavers}) == 50
    for reaver in reavers:
        dice = reaver["rolled"]
        for stat, value in reaver["stats"].items():
            assert (len(dice[stat]), value) == (2, sum(dice[stat]) + 3)
        assert [reaver["hp"] - 2] == [reaver["max_hp"] - 2] == dice["hp"]
        assert len(dice["coins"]) == 3
        assert reaver["purse"] == {"cp": sum(dice["coins"]) * 10, "sp": 0, "gp": 0}
        gear = [(rows[dice["gear"][at] * 10 + dice["gear"][at + 1]], 2) for at in (0, 2, 4)]
        assert [(each["name"], each["ud"]) for each in reaver["items"]] == gear


def test_no_background_fits_the_items_better_than_the_one_given():
    for reaver in batch(Scene()):
        names = {each["name"] for each in reaver["items"]}
        given = find(HOUSE["backgrounds"], reaver["background"]["name"])
        best = max(len(names & set(each["items"])) for each in HOUSE["backgrounds"])
        assert len(names & set(given["items"])) == best >= 1


def test_candidates_wait_until_picked_and_a_new_batch_replaces_the_rest():
    scene = Scene()
    picked = batch(scene, "5")[0]
    assert present(scene.state["characters"]) == []
    scene.do("pick_candidate", who=picked["id"])
    batch(scene, 2)
    assert len(scene.state["characters"]) == 3
    scene.do("dismiss_candidates")
    assert list(scene.state["characters"].values()) == [picked]


@pytest.mark.parametrize("count", [0, 51, "many"])
def test_a_batch_is_1_to_50(count):
    with pytest.raises(RuleError, match="from 1 to 50"):
        batch(Scene(), count)


@pytest.mark.parametrize(
    "part, keys",
    [
        ("name", ["name"]),
        ("DEX", ["stats"]),
        ("hp", ["hp", "max_hp"]),
        ("coins", ["purse"]),
        ("gear", ["background", "items"]),
        ("background", ["background"]),
        ("vocation", ["vocation"]),
    ],
)
def test_a_reroll_changes_only_its_part(part, keys):
    scene = Scene()
    reaver = batch(scene, 1)[0]
    before, changed = clone(reaver), set()
    for _ in range(5):
        scene.do("reroll", who=reaver["id"], part=part)
        changed |= {key for key in before if reaver[key] != before[key]}
    assert sorted(changed - {"rolled"}) == keys


def test_a_pack_takes_over_rows_and_names():
    scene = Scene()
    sides = range(1, 7)
    wares = [{"name": f"Ware {a}{b}", "d66": a * 10 + b} for a in sides for b in sides]
    scene.book["items"] = merge_section(HOUSE["items"], {"name": "P", "items": wares}, "items")
    scene.book["names"] = ["Only"]
    scene.book["stat_names"] = {"STR": "Might"}
    for reaver in batch(scene, 3):
        assert reaver["name"] == "Only"
        assert {each["source"] for each in reaver["items"]} == {"P"}
    table = scene.do("gamble", PLAIN[9], who=reaver["id"], stat="STR")
    assert table.events[0]["stat_name"] == "Might"


def test_editing_by_hand():
    scene = Scene()
    reaver = batch(scene, 1)[0]
    who = reaver["id"]
    scene.do("set_number", who=who, field="STR", value=" 17 ")
    scene.do("set_number", who=who, field="max_hp", value="1")
    assert (reaver["stats"]["STR"], reaver["hp"], "STR" in reaver["rolled"]) == (17, 1, False)
    scene.do("set_trait", who=who, which="vocation", name="Witch")
    assert reaver["vocation"] == WITCH
    scene.do("set_trait", who=who, which="vocation", stat="CHA", magic=False)
    assert reaver["vocation"] == {"name": "Witch", "stat": "CHA"}
    scene.do("add_tie", who=who, which="affiliations", name="Toshers")
    scene.do("add_tie", who=who, which="training", name="Letters")
    scene.do("remove_tie", who=who, which="training", name="Letters")
    assert (reaver["affiliations"], reaver["training"]) == (["Toshers"], [])


@pytest.mark.parametrize("dice, success", [(6, False), (7, True)])
def test_a_spell_is_rolled_at_the_gms_dl(dice, success):
    scene = Scene()
    scene.reaver(vocation=WITCH)
    event = scene.do("cast", PLAIN[dice], who="a", dl=16).events[0]
    assert (event["roll"]["stat"], event["roll"]["success"]) == ("WIS", success)
    assert not event["ungifted"]


def test_a_spell_is_paid_for_even_when_it_fails():
    scene = Scene()
    reaver = scene.reaver("a", item("scroll"), background=WITCH)
    scene.do("cast", PLAIN[6], who="a", cost="2")
    scene.do("cast", PLAIN[6], who="a", scroll=0)
    assert (reaver["hp"], reaver["items"]) == (4, [])
    with pytest.raises(RuleError, match="costs 5 HP"):
        scene.do("cast", who="a", cost=5)
    assert scene.do("cast", PLAIN[6], who="a", cost=4).told("fall")


def test_a_spell_without_the_gift_gets_a_reminder_and_its_damage_is_not_doubled():
    scene, _, foe = duel(item("sword"))
    assert scene.do("cast", PLAIN[13], who="a", target=foe["id"]).events[0]["ungifted"]
    assert foe["hp"] == 17


@pytest.mark.parametrize(
    "surprised, more, dl", [(False, {}, 24), (True, {}, 15), (False, {"dl": 18}, 18)]
)
def test_a_spell_at_a_foe_must_beat_its_dl_unless_the_gm_sets_another(surprised, more, dl):
    scene, _, foe = duel(hd=5, hp=99, surprised=surprised)
    scene.do("cast", PLAIN[15], who="a", target=foe["id"], **more)
    assert foe["hp"] == 99 - (25 - dl)


def test_a_caster_can_wait_for_quicker_reavers_in_the_middle_of_a_round():
    scene = Scene()
    scene.reaver("a", item("dagger"))
    witch = scene.reaver("w", item("sword"), vocation=WITCH)
    scene.reaver("p", item("polearm"))
    [foe] = scene.foes(hp=99)
    scene.attack(foe, PLAIN[10])
    assert (scene.active, too_soon_to_cast(scene.state, "w")) == ("w", True)
    scene.do("set_pace", who="w", pace="spell")
    scene.attack(foe, PLAIN[10], who=scene.active)
    assert (scene.active, scene.fight["round"]) == ("w", 1)
    assert not too_soon_to_cast(scene.state, "w")
    scene.attack(foe, PLAIN[10], who="w")
    assert "pace" not in witch


def test_a_batch_has_fair_dice():
    scene, seen = Scene(), [0] * 7
    for _ in range(6):
        for reaver in batch(scene):
            for faces in reaver["rolled"].values():
                for face in faces:
                    seen[face] += 1
    # 1,100 of each are expected, give or take 30.
    assert (sum(seen), seen[0]) == (6600, 0)
    assert all(1000 < count < 1200 for count in seen[1:])


def test_an_advance_drops_the_dice_that_no_longer_add_up():
    scene = Scene()
    reaver = scene.reaver(falls=1, rolled={"STR": [3, 4], "DEX": [3, 4], "hp": [4]})
    scene.do("advance", [1], who="a")
    assert reaver["rolled"] == {"DEX": [3, 4]}


def test_surprise_never_raises_a_dl():
    scene, _, foe = duel(surprised=True)
    scene.do("edit_foe", who=foe["id"], field="dl", value="12")
    assert scene.attack(foe, PLAIN[10]).events[0]["roll"]["dl"] == 12
