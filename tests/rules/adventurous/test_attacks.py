import pytest

from tests.rules.adventurous.scene import EARLY, FAIL, LATE, SIXES, STRONG, WEAK, Scene, duel


@pytest.mark.parametrize(
    "faces, ap, sneak, dealt",
    [
        (FAIL, 0, False, 0),
        (WEAK, 0, False, 4),
        (STRONG, 1, False, 7),
        (WEAK, 9, False, 1),
        (WEAK, 2, True, 6),
        (STRONG, 0, True, 16),
    ],
)
def test_a_sword_blow(faces, ap, sneak, dealt):
    scene, pc, foe = duel(ap=ap)
    scene.attack(pc, foe, faces, sneak=sneak)
    assert (20 - foe["hp"], scene.reminders()) == (dealt, [])


def test_a_sneak_attack_needs_one_hand_and_a_foe_that_is_not_fighting():
    scene, pc, foe = duel(zone="near")
    scene.attack(pc, foe, WEAK, item=1, sneak=True)
    assert (foe["hp"], scene.reminders()) == (17, ["sneak needs one hand"])
    scene.do("next_turn", EARLY)
    scene.attack(pc, foe, WEAK, sneak=True)
    assert (foe["hp"], scene.reminders()) == (9, ["sneak in a fight"])


def test_each_attack_tests_its_attribute():
    scene = Scene()
    pc, foe = scene.pc(abilities=["Arcane dart"]), scene.foe()
    for item, attribute in ((0, "STR"), (1, "DEX"), (-1, "STR")):
        scene.attack(pc, foe, FAIL, item=item)
        assert scene.told("test")[0]["attribute"] == attribute
    scene.use(pc, [foe], FAIL)
    assert (scene.told("test")[0]["attribute"], pc["xp"]) == ("WILL", 4)


@pytest.mark.parametrize(
    "kind, attribute",
    [("melee", "STR"), ("ranged", "DEX"), ("area", "DEX"), ("magic", "WILL"), ("poison", "STR")],
)
def test_each_defence_tests_its_attribute(kind, attribute):
    scene, pc, foe = duel(attack={"kind": kind})
    scene.defend(pc, foe, STRONG)
    assert scene.told("test")[0]["attribute"] == attribute


@pytest.mark.parametrize(
    "faces, hp, xp, conditions",
    [(STRONG, 10, 0, []), (SIXES, 10, 1, []), (WEAK, 8, 0, ["slowed"]), (FAIL, 5, 1, ["slowed"])],
)
def test_a_defence(faces, hp, xp, conditions):
    scene, pc, foe = duel(attack={"inflicts": "slowed"})
    scene.defend(pc, foe, faces)
    assert (pc["hp"], pc["xp"], pc["conditions"]) == (hp, xp, conditions)


def test_a_strong_effect_needs_a_failed_defence():
    scene, pc, foe = duel(attack={"inflicts": "ongoing", "inflicts_on": "strong", "spoils": True})
    scene.defend(pc, foe, WEAK)
    assert (pc["ongoing"], pc["supplies"]) == (0, 2)
    scene.defend(pc, foe, FAIL)
    assert (pc["ongoing"], pc["supplies"]) == (3, 1)


def test_armour_never_stops_a_whole_hit_and_can_be_overridden():
    scene, pc, foe = duel(ap=2)
    pc["extra_ap"] = 2
    scene.defend(pc, foe, WEAK)
    assert pc["hp"] == 9
    scene.defend(pc, foe, WEAK, ignore=["armour"])
    scene.attack(pc, foe, WEAK, ignore=["armour"])
    assert (pc["hp"], foe["hp"]) == (6, 16)


def test_each_target_of_an_area_attack_defends_alone():
    scene = Scene()
    party = [scene.pc() for _ in range(3)]
    foe = scene.foe(attack={"kind": "area", "targets": 3})
    scene.do("monster_attack", [4], who=foe["id"])
    scene.do("defend", STRONG, WEAK, FAIL, targets=[pc["id"] for pc in party])
    assert [pc["hp"] for pc in party] == [10, 8, 5]


def test_a_polearm_helps_against_melee_while_it_is_in_hand():
    scene = Scene()
    pc, brute = scene.pc(["Halberd", "Bow"]), scene.foe()
    archer = scene.foe(zone="far", attack={"kind": "ranged"})
    scene.defend(pc, brute, STRONG + [1])
    assert scene.told("test")[0]["up"] == ["Halberd"]
    scene.defend(pc, archer, STRONG)
    scene.attack(pc, archer, FAIL, item=1)
    scene.defend(pc, brute, STRONG)
    assert scene.told("test")[0]["up"] == []


def test_cover_helps_against_ranged_attacks_until_the_next_turn():
    scene = Scene()
    pc = scene.pc(["Sword", "Shield"])
    archer, brute = scene.foe(attack={"kind": "ranged"}), scene.foe()
    scene.do("next_turn", EARLY)
    scene.do("take_cover", who=pc["id"])
    assert scene.reminders() == []
    scene.defend(pc, archer, STRONG + [1])
    assert scene.told("test")[0]["up"] == ["Cover"]
    scene.defend(pc, brute, STRONG)
    scene.do("next_turn", EARLY)
    assert pc["conditions"] == []


def test_cover_without_a_shield_gets_a_reminder():
    scene, pc, _ = duel()
    scene.do("take_cover", who=pc["id"])
    assert scene.reminders() == ["cover needs a shield"]


def rolled_attack(attacks, *script):
    scene, _, foe = duel(attacks=[each | {"damage": [1, 2]} for each in attacks])
    scene.do("monster_attack", *script, who=foe["id"])
    return scene.told("monster attack")[0]["attack"]["name"]


@pytest.mark.parametrize(
    "attacks, by_face",
    [
        ([{"name": "a", "roll": [1, 2, 6]}, {"name": "b", "roll": [3, 4, 5]}], "aabbba"),
        ([{"name": "a"}, {"name": "b"}, {"name": "c"}], "aabbcc"),
        ([{"name": "a", "roll": [5, 6]}, {"name": "b"}, {"name": "c"}], "bbccaa"),
        ([{"name": "a", "roll": [1]}], "aaaaaa"),
    ],
)
def test_a_d6_picks_the_monsters_attack(attacks, by_face):
    assert "".join(rolled_attack(attacks, [face]) for face in range(1, 7)) == by_face


def test_the_gm_may_reroll_or_choose_the_attack():
    attacks = [{"name": "a"}, {"name": "b"}, {"name": "c"}]
    assert rolled_attack(attacks, [1], "reroll", [3]) == "b"
    assert rolled_attack(attacks, [1], "2") == "c"


def test_a_monster_drains_only_the_hp_that_were_lost():
    scene, pc, foe = duel(attack={"drains": True, "pierce": True})
    foe["hp"], pc["hp"] = 5, 2
    scene.defend(pc, foe, FAIL, [5])
    assert foe["hp"] == 7


def test_a_charge_adds_to_the_next_attack_alone():
    wind_up, claw = {"name": "Wind up", "charge": 2}, {"name": "Claw", "damage": [3, 6]}
    scene, pc, foe = duel(attacks=[claw, wind_up])
    scene.do("monster_attack", [6], who=foe["id"])
    scene.defend(pc, foe, WEAK)
    assert pc["hp"] == 6
    scene.defend(pc, foe, WEAK)
    assert pc["hp"] == 4


def test_a_summoner_calls_once_and_those_called_never_do():
    scene, _, foe = duel(attacks=[{"name": "Howl", "summons": "Wolf"}])
    for _ in range(2):
        scene.do("monster_attack", [1], who=foe["id"])
    scene.do("monster_attack", [6], who=max(scene.state["foes"]))
    assert sorted(each["name"] for each in scene.state["foes"].values()) == ["Brute", "Wolf"]


def test_a_player_with_only_a_sheet_rolls_what_to_call_out():
    scene = Scene()
    pc = scene.pc(["Halberd", "Bow"], ["Fireball"])
    scene.do("roll_test", LATE, who=pc["id"], attribute="KNO", occasion="initiative")
    scene.do("roll_test", WEAK + [1], who=pc["id"], attribute="STR", occasion="melee defence")
    scene.do("attack", STRONG, who=pc["id"], item=1)
    assert (scene.told("deals")[0]["dealt"], pc["xp"]) == (6, 0)
    scene.use(pc, [], SIXES)
    assert scene.told("deals")[0]["conditions"] == ["ongoing"]
    scene.do("after_fight", [2], who=pc["id"])
    assert (pc["supplies"], pc["conditions"]) == (1, [])
