"""The forms, and rolling on tables."""

import html
import re

import pytest

from site_src.app import ui
from site_src.app.packs import layout
from site_src.app.store import log
from site_src.app.table.play import Play
from site_src.bundler.content import house_sections

FORMS = [
    (game, section)
    for game in ("adventurous", "reavers")
    for section in layout.SECTIONS
    if (game, section) != ("reavers", "abilities")
]


def typed(desk):
    """The form's fields, as a browser would submit them."""
    page = desk.regions["main"]
    inputs = re.findall(r'<input name="([^"]*)"(?:[^>]*? value="([^"]*)")?', page)
    areas = re.findall(r'<textarea name="([^"]*)"[^>]*>\n(.*?)</textarea>', page, re.S)
    return {name: html.unescape(value) for name, value in inputs + areas}


def save(desk, **fields):
    desk.do("packs.editor.save", **typed(desk) | fields)


def make(desk, address, **fields):
    desk.go(address)
    save(desk, **fields)
    assert desk.alert == ""


def own(desk, game="adventurous"):
    return desk.packs["zz" + game]


@pytest.mark.parametrize(("game", "section"), FORMS)
def test_every_house_entry_comes_through_its_form_unchanged(desk, game, section):
    for place, entry in enumerate(house_sections(game)[section]):
        make(desk, f"#/{game}/homebrew/{section}/copy/{place}")
        expected = {key: value for key, value in entry.items() if key not in ("source", "d66")}
        expected["name"] += " (copy)"
        assert own(desk, game)[section][-1] == expected


@pytest.mark.parametrize(("game", "section"), FORMS)
def test_a_name_is_all_that_a_new_entry_needs(desk, game, section):
    rows = {"rows": "Rain\nFog"} if section == "tables" else {}
    make(desk, f"#/{game}/homebrew/{section}/new", name="<b>Ёжик", **rows)
    assert Play(game).book[section][-1]["name"] == "<b>Ёжик"
    assert "<b>Ёжик" not in desk.regions["main"].replace("<b>&lt;b>", "")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " "}, "Name is missing."),
        ({"hp": "lots"}, "HP must be a number."),
        ({"attacks.0.damage.1": ""}, "Attack 1: Damage needs both a weak and a strong number."),
        ({"attacks.0.targets": "99"}, "Attack 1: Targets must be from 1 to 20."),
    ],
)
def test_a_fault_is_named_and_marked_and_nothing_typed_is_lost(desk, fields, message):
    desk.go("#/adventurous/homebrew/monsters/new")
    given = typed(desk) | {"name": "Hag", "description": "Damp"} | fields
    save(desk, **given)
    assert (desk.alert, desk.packs) == (message, {})
    assert re.search(rf'name="{min(fields)}"[^>]*aria-invalid', desk.regions["main"])
    desk.go("#/dice")
    desk.go("#/adventurous/homebrew/monsters/new")
    assert typed(desk).items() >= given.items()


@pytest.mark.parametrize(("change", "count"), [("add_part", 3), ("remove_part", 1)])
def test_a_full_attack_table_can_gain_or_lose_an_attack(desk, change, count):
    attacks = '[{name = "A", roll = "1-4"}, {name = "B", roll = "5-6"}]'
    desk.add(
        f'name = "My homebrew"\ngame = "adventurous"\nmonsters = [{{name = "Hag", hp = 1, attacks = {attacks}}}]'
    )
    desk.go("#/adventurous/homebrew/monsters/edit/0")
    desk.do(f"packs.drafts.{change}", key="attacks", **{"place": 0} if count == 1 else {})
    save(desk, **{f"attacks.{count - 1}.name": "C"})
    assert len(own(desk)["monsters"][0]["attacks"]) == count


def test_edit_rename_delete_and_undo(desk):
    for name in ("Hag", "Imp"):
        make(desk, "#/reavers/homebrew/monsters/new", name=name)
    desk.go("#/reavers/homebrew/monsters/edit/0")
    save(desk, name="IMP")
    assert desk.alert == "Name is taken by another monster of yours."
    save(desk, name="Crone", hd="4")
    both = [{"name": "Crone", "hd": 4}, {"name": "Imp", "hd": 2}]
    assert own(desk, "reavers")["monsters"] == both
    desk.go("#/reavers/homebrew/monsters/edit/0")
    desk.do("packs.editor.delete")
    assert own(desk, "reavers")["monsters"] == both[1:]
    desk.do("navigation.undo")
    assert own(desk, "reavers")["monsters"] == both


def test_a_monster_that_another_summons_is_kept(desk):
    make(desk, "#/adventurous/homebrew/monsters/new", name="Imp")
    make(desk, "#/adventurous/homebrew/monsters/new", name="Hag", **{"attacks.0.summons": "Imp"})
    desk.go("#/adventurous/homebrew/monsters/edit/0")
    desk.do("packs.editor.delete")
    assert desk.alert == "Hag needs Imp by that name. Change Hag first."


def test_an_export_comes_back_as_the_pack_that_the_forms_edit(desk):
    make(desk, "#/reavers/homebrew/tables/new", name='"Omens" 🐉', rows="2-6\tRain\\\n7-12\tFog")
    before = own(desk, "reavers")
    desk.do("packs.shelf.export", key="zzreavers")
    desk.do("packs.screen.remove", key="zzreavers")
    desk.add(desk.downloads["my-homebrew-reavers.toml"])
    assert desk.packs == {"zzreavers": before}


def test_a_table_that_could_not_be_pasted_can_still_be_renamed(desk):
    rows = '[{min = 1, max = 1, text = ""}, {min = 5, max = 9, text = "a\\nb"}]'
    desk.add(f'name = "My homebrew"\ngame = "reavers"\n[[tables]]\nname = "Odd"\nrows = {rows}')
    before = own(desk, "reavers")["tables"][0]
    make(desk, "#/reavers/homebrew/tables/edit/0", name="Odder")
    assert own(desk, "reavers")["tables"] == [before | {"name": "Odder"}]


def test_a_roll_is_shown_and_logged(desk):
    make(desk, "#/reavers/homebrew/tables/new", name="Omens", rows="2-6 Rain\n7-12 Fog")
    desk.go("#/reavers/tables")
    for _ in range(20):
        desk.do("packs.tables.roll", name="Omens")
        (line,) = ui.result
        total = sum(int(die[0]) for die in line["dice"].split())
        assert (line["title"], line["text"]) == (
            f"Omens ({total})",
            "Rain" if total <= 6 else "Fog",
        )
    assert log.latest(Play("reavers").id, 1)[0]["lines"] == [line]


@pytest.mark.parametrize(
    "rest", ["spells", "monsters/copy/9999", "monsters/edit/0", "monsters/copy/x"]
)
def test_an_address_that_leads_nowhere(desk, rest):
    desk.go("#/reavers/homebrew/" + rest)
    assert "nothing at this address" in desk.regions["main"]


def test_a_hint_names_stats_as_the_pack_does(desk):
    desk.add(
        'name = "A"\ngame = "adventurous"\nstat_names = ["DEX", "Grace", "Nerve", "Lore", "Charm"]'
    )
    desk.go("#/adventurous/homebrew/monsters/new")
    desk.do("ui.choose", key="fold-More-attacks.0.", value=True)
    assert "met with DEX, ranged and area with Grace, magic with Nerve." in desk.regions["main"]
