"""Choosing foes, for the fight or for an encounter to keep."""

from rules.common import checks
from rules.common.records import clone, find
from site_src.app import router, ui
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.table.actions import run
from site_src.app.table.bestiary import filters, matching
from site_src.app.table.fight import lineup
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, field, icon, paged, stepper, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View

_PAGE = 8

# Outlives the screen, so that a trip to the homebrew forms does not lose the choice so far.
_drafts: dict[str, list[Any]] = {}


def enter(play: Play, encounter_id: str = "", *_: str) -> None:
    if encounter_id in play.state["encounters"] and "/homebrew" not in router.came_from:
        _drafts[encounter_id] = clone(play.state["encounters"][encounter_id]["groups"])


def view(play: Play, encounter_id: str = "", *_: str) -> Screen:
    monsters, pager = paged(matching(play.book["monsters"]), _PAGE)
    rows = [cached(_monster, play.game, each) for each in monsters]
    found = (
        t'<ul class="card list monsters">{rows}</ul>'
        if rows
        else empty(icon("search"), "No monster matches.")
    )
    return Screen(
        "Encounter" if encounter_id else "Add foes",
        t"""<div class="columns picker"><div class="stack">{filters(play.book["monsters"])}{found}{pager}
        <div class="row fill"><button {by_numbers.tap()}>By the numbers</button>
        <a class="button" href="{play.link("homebrew", "monsters", "new")}">Make a monster</a></div></div>
        {_chosen(play, play.state["encounters"].get(encounter_id))}</div>""",
        play.link("fight"),
    )


def offer_groups(play: Play, groups: list[Any]) -> None:
    """Open the picker with these foes already chosen."""
    _drafts[play.id] = clone(groups)
    router.go(play.link("foes"))


@handler
def add(name: str) -> None:
    _add(find(current().book["monsters"], name), 1)


@handler
def set_group(place: int, key: str, value: object) -> None:
    """Change one of a chosen group's keys. A count of 0 removes it."""
    groups = _groups()
    groups[place][key] = min(value, checks.MAX_FOES) if key == "count" else value  # type: ignore[call-overload]
    if not groups[place]["count"]:
        del groups[place]


@handler
def show_monster(name: str) -> None:
    ui.open_panel(name, lambda: _details(name))


@handler
def by_numbers() -> None:
    ui.open_panel("Foes by the numbers", _numbers_form)


@handler
def add_by_numbers(count: str, **fields: str) -> None:
    monster = current().screens("monsters").from_numbers(fields)
    _add(monster, checks.number(count, "How many", 1, checks.MAX_FOES))
    ui.panel = None


@handler
def begin() -> None:
    run("add_foes", {"groups": clone(_groups())})
    _done()


@handler
def ask_name() -> None:
    ui.open_panel("Keep for later", _name_form)


@handler
def keep(name: str, notes: str) -> None:
    run("save_encounter", {"key": _editing(), "name": name, "notes": notes, "groups": _groups()})
    _done()


@handler
def delete() -> None:
    run("delete_encounter", {"key": _editing()})
    _done()


def _editing() -> str:
    rest = router.route.rest
    return rest[0] if rest and rest[0] in current().state["encounters"] else ""


def _groups() -> list[Any]:
    return _drafts.setdefault(_editing() or current().id, [])


def _done() -> None:
    _groups().clear()
    router.go(current().link("fight"))


def _add(monster: Any, count: int) -> None:
    groups = _groups()
    if groups and groups[-1]["monster"] == monster:
        set_group.function(len(groups) - 1, "count", groups[-1]["count"] + count)
    else:
        groups.append({"monster": clone(monster), "count": count})


def _monster(game: str, monster: Any) -> View:
    name = monster["name"]
    threat = "threat" in monster and tag(f"Threat {monster['threat']}")
    return t"""<li><button class="who" {show_monster.tap(name=name)}><b>{name}</b><small>{Play(game).screens("monsters").summary(monster)}
        {threat} {"source" in monster and tag(monster["source"], "source")}</small></button>
        <button class="icon add" aria-label="Add {name}" {add.tap(name=name)}>{icon("plus")}</button></li>"""


def _details(name: str) -> View:
    play = current()
    monsters = play.book["monsters"]
    monster = find(monsters, name)
    if not monster:
        return None
    copy = play.link("homebrew", "monsters", "copy", str(monsters.index(monster)))
    return t"""{play.screens("monsters").details(monster)}<div class="row fill">
        <button class="primary" {add.tap(name=name)}>Add</button><a class="button" href="{copy}">Copy and change</a></div>"""


def _chosen(play: Play, encounter: Any) -> View:
    groups = _groups()
    remove = encounter and t"<button {delete.tap()}>Delete</button>"
    if not groups:
        return remove
    rows = [_group(play, place, group) for place, group in enumerate(groups)]
    go = "Join the fight" if play.state["fight"] else "Start the fight"
    return t"""<section class="card stack chosen" aria-label="Chosen foes"><ul class="list">{rows}</ul><div class="row fill">
        <button class="primary" {begin.tap()}>{go}</button><button {ask_name.tap()}>Keep for later</button>{remove}</div></section>"""


def _group(play: Play, place: int, group: Any) -> View:
    name, count = group["monster"]["name"], group["count"]
    less, more = (set_group.tap(place=place, key="count", value=count + by) for by in (-1, 1))
    return t"""<li><b class="grow">{name}</b>{stepper(name, count, less, more)}
        <div class="row fill wide">{play.screens("monsters").group_controls(group, place)}</div></li>"""


def _numbers_form() -> View:
    fields = [
        field(label, value, t'name="{name}"', name != "name")
        for name, label, value in current().screens("monsters").NUMBERS
    ]
    return t"""<form class="stack" {add_by_numbers.submit()}><div class="fields">{fields}
        {field("How many", 1, t'name="count"', True)}</div><button class="primary">Add</button></form>"""


def _name_form() -> View:
    blank = {"name": lineup(_groups())[: checks.MAX_NAME], "notes": ""}
    encounter = current().state["encounters"].get(_editing(), blank)
    return t"""<form class="stack" {keep.submit()}>{field("Encounter name", encounter["name"], t'name="name" maxlength="100"')}
        <label class="field"><span>Notes</span><textarea name="notes" rows="2">\n{encounter["notes"]}</textarea></label>
        <button class="primary">Keep</button></form>"""
