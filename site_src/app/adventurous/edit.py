"""Changing any of a sheet's numbers and abilities by hand."""

from rules.adventurous.bonuses import MAX_AP, armour_points
from rules.adventurous.edits import PC_NUMBERS
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE
from site_src.app.markup import cached
from site_src.app.table import sheet
from site_src.app.table.actions import act, act_on_change, act_on_submit
from site_src.app.ui import Screen
from site_src.app.widgets import field, select, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Ability
    from site_src.app.markup import View
    from site_src.app.table.play import Play


def view(play: Play, who: str = "", *_: str) -> Screen:
    pc = play.state["characters"].get(who)
    if not pc:
        return sheet.missing(play)
    numbers = [_number(who, "ap", armour_points(pc), "AP", 0, MAX_AP)]
    numbers += [
        _number(who, key, pc[key], *PC_NUMBERS[key])
        for key in ("xp", "level", "supplies", "max_hp")
    ]
    numbers += [
        _number(who, each, pc["attributes"][each], name, 1, MAX_ATTRIBUTE)
        for each, name in zip(ATTRIBUTES, play.book["stat_names"])
        if not pc["paper"]
    ]
    known = [
        t"""<li><b class="grow">{each["name"]}</b><button aria-label="Remove {each["name"]}"
            {act("remove_ability", who=who, ability=place)}>Remove</button></li>"""
        for place, each in enumerate(pc["abilities"])
    ]
    typed = [
        field(label, pc[key], act_on_change("edit_character", who=who, field=key), key == "coins")
        for key, label in (("class_name", "Class"), ("coins", "Coins"))
    ]
    return Screen(
        "Edit " + pc["name"],
        t"""<div class="columns"><ul class="card list">{numbers}</ul><div class="stack"><div class="card fields">{typed}</div>
        <section class="card stack"><h2>Abilities</h2><ul class="list">{known}</ul>
        <form class="row end" {act_on_submit("add_ability", who=who)}>
        {cached(_abilities, play.book["abilities"])}<button>Add</button></form>
        <p class="muted">Make your own under <a href="{play.link("homebrew")}">Homebrew</a>. To change an item, tap it on the sheet.</p>
        </section></div></div>""",
        play.link("pc", who),
    )


def _number(who: str, key: str, value: int, label: str, low: int, high: int) -> View:
    less, more = (
        act("edit_character", who=who, field=key, value=value + by)
        if low <= value + by <= high
        else t"disabled"
        for by in (-1, 1)
    )
    return t'<li><b class="grow">{label}</b>{stepper(label, value, less, more)}</li>'


def _abilities(abilities: list[Ability]) -> View:
    names = sorted([each["name"] for each in abilities])
    return select("Another ability", [(name, name) for name in names], "", t'name="name"')
