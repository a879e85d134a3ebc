"""Between fights: random encounters, treasure and rest."""

from rules.adventurous.encounters import item_name, places
from rules.adventurous.gear import item_named
from site_src.app import router, ui
from site_src.app.adventurous import describe, monsters
from site_src.app.adventurous.pack import takers
from site_src.app.adventurous.rest import rest_choices
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.table.actions import act, run
from site_src.app.table.picker import offer_groups
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, icon, joined, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Meeting, Treasure
    from site_src.app.markup import View
    from site_src.app.table.play import Play


def view(play: Play, *_: str) -> Screen:
    where = [
        t"<button {meet.tap(place=place)}>{capital(place) or 'Anywhere'}</button>"
        for place in places(play.book) + [""]
    ]
    hoards = [
        t"<button {loot.tap(name=each['name'])}>{each['name']}</button>"
        for each in play.book["hoards"]
    ]
    met, found = play.state["party"].get("met"), play.state["party"].get("found")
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
    run("roll_encounter", {"place": place})
    call("focus", "#met", True)


@handler
def loot(name: str) -> None:
    run("roll_treasure", {"name": name})
    call("focus", "#found", True)


@handler
def fight() -> None:
    run("fight_met", {})
    router.go(current().link("fight"))


@handler
def adjust() -> None:
    play = current()
    offer_groups(play, [play.state["party"]["met"]["group"]])


@handler
def open_takers(place: int) -> None:
    found = current().state["party"]["found"]

    def choices() -> View:
        # After an undo, this place may be another thing's.
        same = current().state["party"].get("found") == found
        return same and takers(lambda who: act("take_treasure", who=who, thing=place))

    ui.open_panel("Who takes it?", choices)


def _meeting(met: Meeting) -> View:
    group = met["group"]
    threat = "threat" in group["monster"] and f"threat {group['monster']['threat']} of 10"
    led = group.get("leader") and "one of them leads"
    return t"""<div class="stack adv-rolled" id="met"><div><h3>{group["count"]} × {group["monster"]["name"]}</h3>
        <p>{met["doing"]}</p><small>{joined([capital(group["zone"]), led, threat])}</small></div>{monsters.details(group["monster"])}
        <div class="row fill"><button class="primary" {fight.tap()}>{icon("swords")}Fight them</button>
        <button {adjust.tap()}>Change or keep</button>
        <button {act("leave_behind", treasure=False)}>Pass by</button></div></div>"""


def _treasure(play: Play, found: Treasure) -> View:
    coins = (
        found["coins"] > 0
        and t'<li><b class="grow">{found["coins"]} c</b><button {act("share_coins")}>Share out</button></li>'
    )
    rows = [_thing(play, place, name) for place, name in enumerate(found["things"])]
    if not (coins or rows):
        return None
    return t"""<ul class="list adv-entries adv-rolled" id="found">{coins}{rows}</ul>
        <button class="quiet" {act("leave_behind", treasure=True)}>Leave the rest</button>"""


def _thing(play: Play, place: int, name: str) -> View:
    item = item_named(play.book, item_name(name))
    return t"""<li><div class="grow"><b>{name}</b><p class="adv-flavour">{item.get("text")}</p>
        <small>{describe.item(play.book, item)}</small></div>
        <button aria-label="Give {name}" {open_takers.tap(place=place)}>Give</button></li>"""
