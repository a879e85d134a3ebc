"""Building a character step by step. Any step can be rolled, or returned to."""

from rules.adventurous import characters
from rules.adventurous.gear import item_named
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE, odds
from rules.common.packs import HOUSE
from rules.common.records import find
from rules.dice.table import Table
from site_src.app import router, ui
from site_src.app.adventurous import describe
from site_src.app.browser.bridge import call
from site_src.app.browser.platform import below
from site_src.app.handlers import handler
from site_src.app.table.actions import run
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import (
    PRESSED,
    counted,
    field,
    icon,
    joined,
    percent,
    segments,
    stepper,
    tag,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from string.templatelib import Template

    from rules.adventurous.shapes import Ability, Attribute, Book, CharacterClass, Draft, Kit
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_STEPS = ("Class", "Points", "Kit", "Name")
_USES = (
    "Melee, and resisting poison",
    "Shooting, dodging and sneaking",
    "Magic, and resisting it",
    "Initiative, first aid and lore",
    "Influence, magic items and hirelings",
)


def view(play: Play, *_: str) -> Screen:
    step, draft = ui.local.get("step", 0), _draft()
    steps = segments(
        "Step",
        [(at, f"{at + 1} {name}") for at, name in enumerate(_STEPS)],
        step,
        lambda at: go_to.tap(step=at),
    )
    body = (_classes, _points, _kits, _name)[step](play.book, draft)
    onward = (
        t'<button class="primary" {go_to.tap(step=step + 1)}>Next{icon("chevron-right")}</button>'
    )
    if step == len(_STEPS) - 1:
        onward = t'<button class="primary" {create.tap()}>Join the party</button>'
    return Screen(
        "New character",
        t"""{steps}{body}<div class="row fill even adv-onward"><button
            {reroll.tap()}>{icon("dices")}Roll the {_STEPS[step].lower()}</button>{onward}</div>""",
        play.link(),
    )


def option(
    entry: Ability | CharacterClass | Kit,
    detail: View,
    chosen: bool,
    tap: Template,
    labelled: bool = True,
) -> View:
    """One of a few things to choose between, with room to say what it is."""
    source = labelled and "source" in entry and tag(entry["source"], "source")
    return t"""<button class="adv-option" {PRESSED[chosen]} {tap}><span><b>{entry["name"]}</b> {source}</span>
        <span class="adv-flavour">{entry.get("text")}</span><small>{detail}</small></button>"""


@handler
def go_to(step: int) -> None:
    ui.local["step"] = step
    call("focus", "#header", True)


@handler
def choose(key: str, value: str) -> None:
    _draft()
    ui.local["draft"][key] = value
    if key == "class_name" and not ui.local.get("kit chosen"):
        book = current().book
        suits = find(book["kits"], _class(book, _draft()).get("kit", ""))
        _take_kit(suits or _kit(book, _draft()))
    elif key == "kit":
        ui.local["kit chosen"] = True
        _take_kit(_kit(current().book, _draft()))


@handler
def spend(attribute: Attribute, by: int) -> None:
    scores = _draft()["attributes"]
    if 1 <= scores[attribute] + by <= MAX_ATTRIBUTE and by <= characters.points_left(scores):
        scores[attribute] += by


@handler
def reroll() -> None:
    play, draft, dice = current(), _draft(), Table(below)
    step = _STEPS[ui.local.get("step", 0)]
    if step == "Class":
        choose.function("class_name", dice.pick(play.book["classes"])["name"])
        ui.say(draft["class_name"])
    elif step == "Points":
        draft["attributes"] = characters.random_attributes(dice, _class(play.book, draft))
    elif step == "Kit":
        choose.function("kit", dice.pick(play.book["kits"])["name"])
        draft["weapon"] = characters.random_weapon(dice, _kit(play.book, draft))
    else:
        draft["name"] = characters.random_name(play.state, play.book, dice)


@handler
def create() -> None:
    if characters.points_left(_draft()["attributes"]):
        ui.local["step"] = 1
    events = run("build_character", {"draft": _draft()})
    if events:
        router.go(current().link("pc", events[-1]["who"]), replace=True)


def _draft() -> Draft:
    if "draft" not in ui.local:
        play = current()
        rolled = characters.random_draft(
            play.state, play.book, Table(below), play.book["classes"][0]
        )
        ui.local["draft"] = rolled | {"attributes": characters.lowest_attributes()}
    draft: Draft = ui.local["draft"]
    return draft


def _class(book: Book, draft: Draft) -> CharacterClass:
    return find(book["classes"], draft["class_name"]) or book["classes"][0]


def _kit(book: Book, draft: Draft) -> Kit:
    return find(book["kits"], draft["kit"]) or book["kits"][0]


def _take_kit(kit: Kit) -> None:
    draft, weapons = _draft(), kit.get("weapons") or [""]
    draft["kit"] = kit["name"]
    if draft["weapon"] not in weapons:
        draft["weapon"] = weapons[0]


def _classes(book: Book, draft: Draft) -> View:
    def detail(each: CharacterClass) -> View:
        names = each.get("abilities", [])
        if each["name"] != draft["class_name"]:
            return ", ".join(names)
        return [
            t'<span class="block"><b>{name}.</b> {describe.ability(book, characters.ability_named(book, name))}</span>'
            for name in names
        ]

    options = [
        option(
            each,
            detail(each),
            each["name"] == draft["class_name"],
            choose.tap(key="class_name", value=each["name"]),
        )
        for each in book["classes"]
    ]
    return t'<div class="adv-options" role="group" aria-label="Class">{options}</div>'


def _points(book: Book, draft: Draft) -> View:
    scores, favours = draft["attributes"], _class(book, draft).get("favours", [])[:2]
    left = characters.points_left(scores)
    rows = [
        t"""<li><div class="grow"><b>{name}</b> <small>{percent(1 - odds(scores[each])[0])}</small>
        {each in favours and tag("Suits the " + draft["class_name"], "good")}<br>
        <small>{use}</small></div>
        {stepper(name, scores[each], spend.tap(attribute=each, by=-1), spend.tap(attribute=each, by=1))}</li>"""
        for each, name, use in zip(ATTRIBUTES, book["stat_names"], _USES)
    ]
    return t"""<h2 aria-live="polite">{counted(left, "point") + " to spend" if left else "All five points spent"}</h2><ul
        class="card list">{rows}</ul>"""


def _kits(book: Book, draft: Draft) -> View:
    options = [
        option(
            kit,
            _contents(kit),
            kit["name"] == draft["kit"],
            choose.tap(key="kit", value=kit["name"]),
            # The built-in kits are the game's own.
            kit.get("source") != HOUSE,
        )
        for kit in book["kits"]
    ]
    weapons = [(name, name) for name in _kit(book, draft).get("weapons", ())]
    weapon = (
        weapons
        and t"""<h2>Weapon <small>{describe.item(book, item_named(book, draft["weapon"]))}</small></h2>
        {segments("Weapon", weapons, draft["weapon"], lambda name: choose.tap(key="weapon", value=name))}"""
    )
    return t'<div class="adv-options" role="group" aria-label="Kit">{options}</div>{weapon}'


def _contents(kit: Kit) -> str:
    items = kit.get("items", [])
    named = [
        name + (f" ×{items.count(name)}" if items.count(name) > 1 else "")
        for at, name in enumerate(items)
        if items.index(name) == at
    ]
    supplies = kit.get("supplies") and counted(kit["supplies"], "Supply", "Supplies")
    return joined(
        [kit.get("weapons") and "A weapon"] + named + [supplies, f"{characters.STARTING_COINS} c"]
    )


def _name(book: Book, draft: Draft) -> View:
    scores = [
        f"{name} {draft['attributes'][each]}" for each, name in zip(ATTRIBUTES, book["stat_names"])
    ]
    return t"""<section class="card stack">{field("Name", draft["name"], t'maxlength="100" {choose.change(key="name")}')}
        <p><b>{draft["class_name"]}</b>, with the {draft["kit"]} kit</p><p class="muted">{joined(scores)}</p></section>"""
