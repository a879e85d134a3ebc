"""The screens on CPython, played by tapping whatever they offer."""

import html
import json
import re
from random import Random

import pytest

from site_src.app import main, ui
from site_src.app.adventurous import describe
from site_src.app.adventurous.wording import lines
from site_src.app.store import history
from site_src.app.store.campaigns import by_key, state_of
from site_src.app.table import actions, book
from site_src.app.table.play import current
from site_src.bundler.headless import Headless
from site_src.bundler.schema import adapter
from tests.properties.test_adventurous import random_play
from tests.rules.adventurous.scene import EARLY, FAIL, HOUSE, LATE, SIXES, STRONG, WEAK, Scene, duel

TAPS = re.compile(r"data-tap='([^']*)'")
SCREENS = ["", "explore", "build", "pc", "pc", "shop", "level", "edit"] + ["fight"] * 8


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(book, "built_in", lambda game, section: HOUSE.get(section, []))
    return Headless(address="#/adventurous")


def saves(page):
    return {key: text for key, text in page.stored.items() if f"{current().id}/" in key}


def tap(call):
    main.receive(json.dumps({"type": "event", "call": html.unescape(call), "values": {}}))


def words(scene):
    return [
        " ".join(filter(None, [each.get("title"), each["text"]]))
        for each in lines(scene.table.events)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_random_taps_raise_nothing_and_undo_restores_the_saves_exactly(page, seed, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr(actions, "below", random.randrange)
    actions.run("sample", {})
    tap(f'navigation.use_real_dice {{"wanted": {json.dumps(seed % 2 == 1)}}}')
    undone = 0
    for step in range(500):
        if step % 12 == 0:
            who = random.choice(sorted(current().state["characters"]) or ["gone"])
            page.address = f"#/adventurous/{random.choice(SCREENS)}/{who}"
            main.open_page()
        waiting = actions.pending(current())
        regions = ("panel",) if waiting or ui.panel else ("main", "offers")
        calls = TAPS.findall("".join(page.regions[region] for region in regions))
        call = random.choice(calls or ["ui.dismiss {}"])
        before, last = saves(page), history.last()
        tap(call)
        assert page.errors == [], call
        adapter("adventurous", "State").validate_python(state_of(current().id))
        if not waiting and history.last() != last and step % 3 == 0:
            after = saves(page)
            history.undo()
            assert saves(page) == before, call
            history.redo()
            assert saves(page) == after, call
            undone += 1
    assert undone > 10


@pytest.mark.parametrize("seed", range(2))
def test_every_event_of_random_play_has_words(page, seed):
    for _, _, table in random_play(seed, 800):
        worded = lines(table.events)
        assert bool(worded) == bool(table.events)
        for each in worded:
            assert each["text"] and not re.search(r"None|False(?! chest)|[{}]", each["text"])


def test_a_blow_shows_its_arithmetic(page):
    scene, pc, foe = duel(ap=1, hp=30)
    pc["name"] = "Ada"
    scene.attack(pc, foe, STRONG)
    assert words(scene) == [
        "Strong Ada hits with Sword (STR).",
        "Brute takes S8 − 1 AP = 7, leaving 23 HP.",
    ]
    scene.attack(pc, foe, WEAK, sneak=True)
    assert words(scene)[1] == "Massive Damage Brute takes W4 × 2 − 1 AP = 7, leaving 16 HP."
    foe["ap"] = 5
    scene.attack(pc, foe, WEAK)
    assert "W4 − 5 AP = 1 (the minimum)" in words(scene)[1]


def test_a_test_says_what_it_earned_and_what_changed_its_dice(page):
    scene = Scene()
    pc = scene.pc(name="Ada")
    scene.test(pc, SIXES)
    assert words(scene) == ["Strong Ada tests STR. Two sixes: Momentum and +1 XP."]
    pc["conditions"] = ["wounded"]
    scene.test(pc, FAIL[:2], "reroll", [3])
    assert words(scene) == [
        "Failure Ada tests STR, with disadvantage from Wounded. Momentum spent. +1 XP."
    ]
    assert lines(scene.table.events)[0]["dice"] == "1r 3 2"


def test_a_rout_takes_one_line(page):
    scene = Scene()
    leader = scene.foes(4, leader=True, fearless=False)[0]
    scene.hurt(leader, 20, [1], [6], [4])
    assert words(scene)[1:] == [
        "Brute 1 dies.",
        "Morale The leader is gone: Brute 2 and Brute 4 flee. Brute 3 fights to the death.",
    ]


def test_an_ability_is_described_from_its_numbers_and_the_packs_stat_names():
    rime = {"name": "Rime", "target": "foe", "test": "WILL", "damage": [3, 5], "uses": 2}
    renamed = HOUSE | {"stat_names": ["Might", "Grace", "Nerve", "Lore", "Charm"]}
    assert describe.ability(renamed, rime | {"inflicts": "slowed", "inflicts_on": "sixes"}) == (
        "Nerve · W3/S5 · Slowed on two sixes · 2 per fight"
    )


def fight_card(page, scene):
    history.save(by_key(current().id, scene.state) | current().started())
    page.address = "#/adventurous/fight"
    main.open_page()
    return page.regions["main"]


@pytest.mark.parametrize(
    "zone, kind, first, runs",
    [
        ("near", "melee", "Roll its attack", False),
        ("far", "melee", "Run in to Close", True),
        ("distant", "ranged", "Roll its attack", True),
    ],
)
def test_a_foe_too_far_off_to_strike_is_offered_a_run(page, zone, kind, first, runs):
    scene, _, _ = duel(zone=zone, attack={"kind": kind})
    scene.do("next_turn", LATE)
    card = fight_card(page, scene)
    assert re.findall("Roll its attack|Run in to [A-Za-z]+", card)[0] == first
    assert ("Run in" in card) == runs


def test_targets_out_of_range_say_so(page):
    scene, pc, _ = duel(zone="near")
    scene.foe(zone="far")
    scene.do("next_turn", EARLY)
    fight_card(page, scene)
    tap(f'adventurous.deeds.aim {{"who": "{pc["id"]}", "do": "attack", "place": 0}}')
    assert re.findall("Brute ?2?</b>|Out of range", page.regions["panel"]) == [
        "Brute</b>",
        "Brute 2</b>",
        "Out of range",
    ]


def test_victory_warns_of_the_ongoing_damage_still_to_come(page):
    scene, pc, foe = duel()
    pc.update(name="Ada", hp=2, ongoing=3)
    scene.hurt(foe, 20)
    assert "Ada will lose 3 HP to Ongoing damage, and has 2" in fight_card(page, scene)


def test_a_melee_attack_rolled_from_afar_can_become_a_run(page):
    scene, pc, foe = duel(zone="far")
    scene.do("next_turn", LATE)
    scene.do("monster_attack", [1], who=foe["id"])
    card = fight_card(page, scene)
    assert "Out of range" in card and "Run in to Close" in card
    scene.do("run_in", who=foe["id"])
    assert scene.has_turn(pc) and "incoming" not in scene.state["fight"]


def test_fallen_foes_are_listed_last(page):
    scene = Scene()
    pc, (first, second) = scene.pc(), scene.foes(2)
    scene.do("next_turn", LATE)
    scene.hurt(first, 20)
    rows = re.findall('id="in-([^"]+)"', fight_card(page, scene))
    assert rows == [second["id"], pc["id"], first["id"]]


def test_a_weapon_ability_shows_the_whole_of_its_damage(page):
    scene = Scene()
    scene.pc(abilities=["Smite"])
    scene.foe()
    scene.do("next_turn", EARLY)
    assert "W5/S10 · WILL 70%" in fight_card(page, scene)


def test_initiatives_that_are_called_out_take_one_line(page):
    scene = Scene()
    for name in ("Ada", "Bram", "Cerys"):
        scene.pc(name=name)
    scene.foe()
    scene.do("next_turn", {"outcome": "weak"}, {"outcome": "failure"}, {"outcome": "weak"})
    assert words(scene)[1:] == ["Before the foes: Ada and Cerys. After the foes: Bram."]


def test_a_defence_from_the_sheet_says_what_to_take(page):
    scene = Scene()
    scene.do(
        "roll_test", WEAK, who=scene.pc(name="Ada")["id"], attribute="DEX", occasion="area defence"
    )
    assert words(scene) == ["Weak Ada defends against area (DEX). Take the weak damage, less AP."]


@pytest.mark.parametrize(
    "effect, text",
    [({"damage": [2, 4]}, "4 damage"), ({"test": "DEX", "damage": [1, 1]}, "DEX · 1 damage")],
)
def test_damage_that_cannot_vary_is_one_number(effect, text):
    assert describe.effect(HOUSE, effect) == text


def go(page, address):
    page.address = address
    main.open_page()


def fail_a_called_test(page):
    actions.run("roll_characters", {"count": 1})
    actions.run("set_momentum", {"on": True})
    tap('navigation.use_real_dice {"wanted": true}')
    tap(next(call for call in TAPS.findall(page.regions["main"]) if "roll_test" in call))
    tap('table.actions.answer {"value": {"outcome": "failure", "sixes": 0}}')


def test_a_reaction_is_still_on_offer_after_a_look_at_another_screen(page):
    fail_a_called_test(page)
    go(page, "#/adventurous/more")
    assert page.regions["offers"] == ""
    go(page, "#/adventurous")
    assert "Momentum" in page.regions["offers"]
    tap("ui.dismiss {}")
    assert page.regions["offers"] == ""


def test_one_new_die_cannot_turn_a_failure_into_a_strong_success(page):
    fail_a_called_test(page)
    tap(TAPS.findall(page.regions["offers"])[0])
    assert re.findall(r">(Failure|Weak|Strong|Two sixes)</button>", page.regions["panel"]) == [
        "Failure",
        "Weak",
    ]


def test_undo_from_the_dice_screen_spares_an_open_question(page):
    fail_a_called_test(page)
    tap(next(call for call in TAPS.findall(page.regions["main"]) if "roll_test" in call))
    before = saves(page)
    go(page, "#/dice")
    tap("navigation.undo {}")
    assert "A roll is waiting" in page.regions["alert"] and saves(page) == before


@pytest.mark.parametrize(("typed", "name"), [("goblins", "Goblin"), ("wolves", "Wolf")])
def test_monsters_are_found_by_their_plural(page, typed, name):
    go(page, "#/adventurous/foes")
    tap(f'ui.search {{"key": "search", "value": "{typed}"}}')
    assert f'aria-label="Add {name}"' in page.regions["main"]
