"""The form for one entry of the player's own pack, and saving or deleting it."""

from rules.common.checks import RuleError
from rules.common.packs import merge_section
from rules.common.records import find
from rules.intake.places import FaultError, singular
from rules.packs.links import user_of
from rules.packs.tidying import tidy
from rules.packs.vetting import vet
from site_src.app import intake, router, ui
from site_src.app.browser.platform import lower
from site_src.app.handlers import handler
from site_src.app.packs import drafts, layout, shelf
from site_src.app.packs.fields import Form
from site_src.app.store import history
from site_src.app.table import picker
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.packs.drafts import Draft
    from site_src.app.packs.shelf import Pack


def view(play: Play, draft: Draft) -> Screen:
    noun = singular(draft.section)
    shown, folded = Form(play, draft).view()
    delete_it = (
        draft.replaces and t'<button type="button" {delete.tap()}>{icon("trash")}Delete</button>'
    )
    return Screen(
        ("Edit " if draft.replaces else "New ") + noun,
        t"""<form class="stack packs-form" data-keep novalidate {save.submit()}><div class="columns">
        <div class="card stack">{shown}</div><div class="stack"><div class="card stack packs-more">{folded}</div>
        <div class="row fill packs-actions">
        <button class="primary">Save {noun}</button>{delete_it}<button type="button" {discard.tap()}>Cancel</button>
        </div></div></div></form>""",
        draft.goes_to,
    )


@handler
def save(**typed: str) -> None:
    play, draft = current(), drafts.current()
    if not draft:
        return
    # A phone may submit without first leaving the last field.
    for name, value in typed.items():
        path, _, read_as = name.partition(" ")
        draft.take(path, value, read_as)
    try:
        entry = draft.entry()
    except RuleError:
        _point_at(draft, "rows")
        raise
    alone = {"name": shelf.own(play.game)["name"], draft.section: [entry]}
    pack = tidy(alone, shelf.about(play.game)["schema"])
    intake.check(
        pack,
        shelf.schema_name(play.game),
        lambda _: _keep(play, draft, pack),
        wording=lambda fault: _worded(draft, fault),
    )


@handler
def delete() -> None:
    play, draft = current(), drafts.current()
    if draft:
        _commit(play, draft, None, "deleting " + draft.replaces)
        ui.say(f"Deleted {draft.replaces}. Undo brings it back.")


@handler
def discard() -> None:
    draft = drafts.current()
    if draft:
        drafts.finish(draft)
        router.go(draft.goes_to, replace=True)


def _keep(play: Play, draft: Draft, alone: Pack) -> None:
    if draft is not drafts.current():
        # A second tap on Save, after the first has been answered.
        return
    own, section = shelf.own(play.game), draft.section
    entry = alone[section][0]
    beneath = shelf.beneath(play.game, shelf.own_id(play.game))
    others = [each for each in own.get(section, ()) if each["name"] != draft.replaces]
    rest = own | {section: others}
    try:
        if any(lower(each["name"]) == lower(entry["name"]) for each in others):
            raise FaultError(
                alone, [section, 0, "name"], f"is taken by another {singular(section)} of yours"
            )
        vet(alone, lambda name: merge_section(beneath(name), rest, name), lower)
    except FaultError as fault:
        raise RuleError(_worded(draft, fault)) from None
    name = entry["name"]
    _commit(play, draft, entry, "saving " + name)
    covered = find(beneath(section), name)
    instead = f", in place of the one from {covered['source']}" if covered else ""
    ui.say(f"Saved {name}{instead}.", section == "monsters" and _to_the_picker(name))


def _to_the_picker(name: str) -> Any:
    if router.route.name == "foes":
        picker.add.function(name)
        return None
    return t"<button {fight.tap(name=name)}>{icon('swords')}Add to a fight</button>"


@handler
def fight(name: str) -> None:
    play = current()
    if find(play.book["monsters"], name):
        router.go(play.link("foes"))
        picker.add.function(name)
    ui.show([])


def _commit(play: Play, draft: Draft, entry: dict[str, Any] | None, label: str) -> None:
    """Puts the entry in the place of the one that the draft started from. None deletes that."""
    own, section, key = shelf.own(play.game), draft.section, shelf.own_id(play.game)
    old = draft.replaces
    if (
        old
        and not (entry and entry["name"] == old)
        and not find(shelf.beneath(play.game, key)(section), old)
    ):
        user = user_of(own, section, old)
        if user:
            raise RuleError(f"{user} needs {old} by that name. Change {user} first.")
    entries = list(own.get(section, ()))
    names = [each["name"] for each in entries]
    place = names.index(old) if old in names else len(names)
    entries[place : place + 1] = [entry] if entry else []
    most = shelf.about(play.game)["schema"]["$defs"]["Pack"]["properties"][section]["maxItems"]
    if len(entries) > most:
        raise RuleError(f"A pack holds at most {most} {section}.")
    pack = own | {section: entries}
    if not entries:
        del pack[section]
        if "replace" in pack:
            pack["replace"] = [each for each in pack["replace"] if each != section]
    history.commit(label, {"packs/" + key: pack if shelf.sections(pack) else None})
    drafts.finish(draft)
    router.go(draft.goes_to, replace=True)


def _worded(draft: Draft, fault: FaultError) -> str:
    """The fault by the form's own labels, with its field marked."""
    steps = [str(step) for step in fault.path[2:]]
    _point_at(draft, ".".join(steps))
    keys = [step for step in steps if not step.isdigit()]
    where = ""
    if len(steps) > 2 and steps[1].isdigit():
        where = f"{capital(singular(steps[0]))} {int(steps[1]) + 1}: "
    words = "needs both a weak and a strong number" if "exactly 2" in fault.words else fault.words
    return f"{where}{layout.label(keys[-1]) if keys else 'It'} {words}."


def _point_at(draft: Draft, path: str) -> None:
    draft.fault = draft.unfolded = path
    draft.faults += 1
    drafts.reveal('.packs-form [aria-invalid="true"]')
