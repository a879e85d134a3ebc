"""Between fights: random encounters, treasure and rest."""

from rules.adventurous.encounters import places
from rules.adventurous.gear import item_named
from rules.common.records import clone
from site_src.app import router, ui
from site_src.app.adventurous import describe, monsters
from site_src.app.adventurous.pack import takers
from site_src.app.adventurous.rest import rest_choices
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.store import records
from site_src.app.table.actions import run
from site_src.app.table.picker import offer_groups
from site_src.app.table.play import current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, icon, joined, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.encounters import Meeting, Treasure
    from site_src.app.markup import View
    from site_src.app.table.play import Play

# By campaign. They outlive the screen, so that loot waits while a player makes room for it.
_met: dict[str, Meeting] = {}
_found: dict[str, Treasure] = {}
# For each part of that treasure that was handed out: its log entry, which an undo takes away.
_given: dict[tuple[str, int], str] = {}
_COINS = -1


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
        for key in [key for key in _given if key[0] == current().id]:
            del _given[key]
        call("focus", "#found", True)


@handler
def fight() -> None:
    play = current()
    run("add_foes", {"groups": clone(_met[play.id]["groups"])})
    del _met[play.id]
    router.go(play.link("fight"))


@handler
def adjust() -> None:
    play = current()
    offer_groups(play, _met[play.id]["groups"])


@handler
def open_takers(part: int, name: str) -> None:
    ui.open_panel(
        "Who takes it?",
        lambda: takers(lambda who: hand_out.tap(part=part, do="add_item", who=who, name=name)),
    )


@handler
def hand_out(part: int, do: str, **args: object) -> None:
    run(do, args)
    campaign = current().id
    _given[campaign, part] = f"{campaign}/log/{records.ids(campaign + '/log')[-1]}"


def _meeting(met: Meeting) -> View:
    group = met["groups"][0]
    threat = "threat" in group["monster"] and f"threat {group['monster']['threat']} of 10"
    led = group.get("leader") and "one of them leads"
    return t"""<div class="stack adv-rolled" id="met"><div><h3>{group["count"]} × {group["monster"]["name"]}</h3>
        <p>{met["doing"]}</p><small>{joined([capital(group["zone"]), led, threat])}</small></div>{monsters.details(group["monster"])}
        <div class="row fill"><button class="primary" {fight.tap()}>{icon("swords")}Fight them</button>
        <button {adjust.tap()}>Change or keep</button></div></div>"""


def _treasure(play: Play, found: Treasure) -> View:
    share = t"<button {hand_out.tap(part=_COINS, do='share_coins', coins=found['coins'])}>Share out</button>"
    coins = (
        found["coins"] > 0
        and t'<li><b class="grow">{found["coins"]} c</b>{_gone(play, _COINS, "Shared") or share}</li>'
    )
    things = found["items"] + [found["curio"]]
    rows = [_thing(play, part, name) for part, name in enumerate(things) if name]
    return t'<ul class="list adv-entries adv-rolled" id="found">{coins}{rows}</ul>'


def _thing(play: Play, part: int, name: str) -> View:
    item = item_named(play.book, name[:100].strip() or "Curio")
    give = t'<button aria-label="Give {name}" {open_takers.tap(part=part, name=item["name"])}>Give</button>'
    return t"""<li><div class="grow"><b>{name}</b><p class="adv-flavour">{item.get("text")}</p>
        <small>{describe.item(play.book, item)}</small></div>{_gone(play, part, "Given") or give}</li>"""


def _gone(play: Play, part: int, word: str) -> View:
    entry = _given.get((play.id, part))
    return tag(word, "good") if entry and records.get(entry) else None
