"""Between fights: random encounters, treasure and rest."""

from rules.adventurous.encounters import places
from rules.adventurous.gear import item_named
from rules.common.records import clone, present
from site_src.app import router, ui
from site_src.app.adventurous import describe, monsters
from site_src.app.adventurous.describe import capital, joined
from site_src.app.adventurous.pack import room
from site_src.app.adventurous.rest import rest_choices
from site_src.app.adventurous.targets import chooser
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.table.picker import offer_groups
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import icon, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.encounters import Meeting, Treasure
    from site_src.app.markup import View
    from site_src.app.table.play import Play

# By campaign. They outlive the screen, so that loot waits while a player makes room for it.
_met: dict[str, Meeting] = {}
_found: dict[str, Treasure] = {}


def view(play: Play, *_: str) -> Screen:
    where = [
        t"<button {meet.tap(place=place)}>{capital(place) or 'Anywhere'}</button>"
        for place in places(play.book) + [""]
    ]
    hoards = [
        t"<button {loot.tap(name=each['name'])}>{each['name']}</button>"
        for each in play.book["hoards"]
    ]
    met, found = _met.get(play.id), _found.get(play.id)
    return Screen(
        "Explore",
        t"""<div class="columns"><section class="card stack"><h2>Random encounter {tag("House", "source")}</h2>
        <div class="adv-switches" role="group" aria-label="Place">{where}</div>{met and _meeting(met)}</section>
        <div class="stack"><section class="card stack"><h2>Treasure {tag("House", "source")}</h2>
        <div class="adv-switches" role="group" aria-label="Size of treasure">{hoards}</div>{found and _treasure(play, found)}</section>
        <section class="card stack"><h2>Rest</h2>{rest_choices(play)}</section>
        <a class="button" href="{play.link("tables")}">{icon("list-ordered")}Rumours, hirelings and other tables</a></div></div>""",
    )


@handler
def meet(place: str) -> None:
    for event in run("roll_encounter", {"place": place}) or ():
        _met[current().id] = event["met"]
        call("focus", "#met", True)


@handler
def loot(name: str) -> None:
    for event in run("roll_treasure", {"name": name}) or ():
        _found[current().id] = event["found"]
        call("focus", "#found", True)


@handler
def fight() -> None:
    play = current()
    run("add_foes", {"groups": clone(_met[play.id]["groups"])})
    router.go(play.link("fight"))


@handler
def adjust() -> None:
    play = current()
    offer_groups(play, _met[play.id]["groups"])


@handler
def open_takers(name: str) -> None:
    ui.open_panel("Who takes it?", lambda: _takers(name))


def _meeting(met: Meeting) -> View:
    group = met["groups"][0]
    threat = "threat" in group["monster"] and f"threat {group['monster']['threat']} of 10"
    led = group.get("leader") and "one of them leads"
    return t"""<div class="stack adv-rolled" id="met"><div><h3>{group["count"]} × {group["monster"]["name"]}</h3>
        <p>{met["doing"]}</p><small>{joined([capital(group["zone"]), led, threat])}</small></div>{monsters.details(group["monster"])}
        <div class="row fill"><button class="primary" {fight.tap()}>{icon("swords")}Fight them</button>
        <button {adjust.tap()}>Change or keep</button></div></div>"""


def _treasure(play: Play, found: Treasure) -> View:
    coins = (
        found["coins"] > 0
        and t'<li><b class="grow">{found["coins"]} c</b><button {act("share_coins", coins=found["coins"])}>Share out</button></li>'
    )
    rows = [_thing(play, name) for name in found["items"] + [found["curio"]] if name]
    return t'<ul class="list adv-entries rolled" id="found">{coins}{rows}</ul>'


def _thing(play: Play, name: str) -> View:
    item = item_named(play.book, name[:100].strip() or "Curio")
    return t"""<li><div class="grow"><b>{name}</b><p
        class="adv-flavour">{item.get("text")}</p><small>{describe.item(play.book, item)}</small></div>
        <button aria-label="Give {name}" {open_takers.tap(name=item["name"])}>Give</button></li>"""


def _takers(name: str) -> View:
    party = present(current().state["characters"])
    if not party:
        return t'<p class="muted">Nobody is in the party yet.</p>'
    return chooser("loot", party, 1, room, "", lambda ids: act("add_item", who=ids[0], name=name))
