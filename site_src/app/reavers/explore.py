"""The delve: depth, light, and what lies behind the next door."""

from rules.common.records import present
from rules.reavers.delve import depth
from rules.reavers.foes import monster_dl
from rules.reavers.gear import party_light
from site_src.app import router, ui
from site_src.app.handlers import handler
from site_src.app.reavers.bits import ask_who, usage_button
from site_src.app.reavers.monsters import habits
from site_src.app.reavers.words import copper, kind_of, level_word
from site_src.app.table.actions import act, act_on_change, run
from site_src.app.table.bestiary import places
from site_src.app.table.fight import lineup
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import PRESSED, capital, icon, paged, select, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import Entry
    from rules.reavers.shapes import Depth, Hoard, Meeting, Party, Room
    from site_src.app.markup import View

_LIGHTS = 6


def view(play: Play, *_: str) -> Screen:
    party: Party = play.state["party"]
    cards = [
        ("meeting", "meeting" in party and _meeting(party["meeting"])),
        ("hoard", "hoard" in party and _hoard(party["hoard"])),
        ("room", "room" in party and _room(party["room"])),
    ]
    latest = ui.local.get("latest")
    found = [card for name, card in cards if card and name == latest]
    found += [card for name, card in cards if card and name != latest]
    here = depth(party, play.book)
    hint = t"""<div class="empty">{icon("door-open")}<p class="flavour">{here.get("description")} {_source(here)}</p>
        <p>Roll whatever lies behind the next door.</p></div>"""
    return Screen(
        "Explore",
        t"""<div class="columns"><div class="ground">{_depth(play, here)}{_light(play)}</div><div class="keys delve">
        <button class="tall" {roll.tap(do="roll_room", card="room")}>{icon("door-open")}Room</button>
        <button class="tall" {roll.tap(do="roll_encounter", card="meeting")}>{icon("skull")}Encounter</button>
        <button class="tall" {act("roll_reaction")}>{icon("drama")}Reaction</button>
        <button class="tall" {roll.tap(do="roll_treasure", card="hoard")}>{icon("gem")}Treasure</button></div></div>
        {t'<div class="cards">{found}</div>' if found else hint}
        <div class="row fill"><button {act("eat")}>{icon("soup")}A day's food for all</button>
        <a class="button" href="{play.link("tables")}">{icon("list-ordered")}Random tables</a></div>""",
    )


@handler
def roll(do: str, card: str) -> None:
    ui.local["latest"] = card
    run(do, {})


@handler
def start_fight(surprised: bool) -> None:
    run("fight_meeting", {"surprised": surprised})
    router.go(current().link("fight"))


def _depth(play: Play, here: Depth) -> View:
    names = [each["name"] for each in play.book["depths"]]
    known = [name.lower() for name in names]
    choices = [(name, f"{at + 1} · {name}") for at, name in enumerate(names)]
    others = set(places(play.book["monsters"])) | {here["name"]}
    choices += [(name, capital(name)) for name in sorted(others) if name.lower() not in known]
    return select("Depth", choices, here["name"], act_on_change("set_depth", "place"))


def _light(play: Play) -> View:
    burning = party_light(play.state)
    if not burning:
        return t"""<div class="light"><button {ask_light.tap()}>{icon("moon")}<span>Darkness <small>Strike a
            light</small></span></button></div>"""
    light = burning[1]
    return t"""<div class="light lit"><button {ask_light.tap()}>{icon("flame")}<span dir="auto">{light["name"]}
        <small>{capital(level_word("light", light["ud"]))}</small></span></button>{usage_button(light, act("burn_light"))}</div>"""


@handler
def ask_light() -> None:
    ui.open_panel("Light", _lights)


def _lights() -> View:
    play = current()
    lights = [
        t"""<button class="tall" {PRESSED[item.get("in_use", False)]} {act("use_item", who=reaver["id"], item=place)}>{item["name"]}
            <small>{reaver["name"]} · {item["ud"]} UD</small></button>"""
        for reaver in present(play.state["characters"])
        for place, item in enumerate(reaver["items"])
        if item["ud"] and item.get("kind") == "light"
    ]
    shown, pager = paged(lights, _LIGHTS, "lights")
    spare = play.state["party"].get("light", {})
    lit = spare.get("in_use")
    levels = [
        t"<button {PRESSED[bool(lit) and ud == spare['ud']]} {act('light_spare', ud=ud)}>{ud} UD</button>"
        for ud in range(1, 7)
    ]
    left = spare.get("ud") and not lit and f" The last one was put out at {spare['ud']} UD."
    douse = (
        party_light(play.state) and t"<button {act('douse_light')}>{icon('moon')}Put out</button>"
    )
    return t"""<p class="muted">With light the way is easier to find, and so are you. Darkness allows stealth, and hides traps.
        Roll the light's usage die as time passes.</p><div class="pairs">{shown}</div>{pager}
        <p class="muted">A torch that is on nobody's sheet.{left or None}</p><div class="keys counts">{levels}</div>{douse}"""


def _source(entry: Entry) -> View:
    return "source" in entry and tag(entry["source"], "source")


def _card(name: str, title: str, entry: Entry | None, body: View) -> View:
    return t"""<section class="card stack found" id="{name}" aria-label="{capital(name)}"><div class="row">
        <h2 class="grow" dir="auto">{title}</h2>{entry and _source(entry)}
        <button class="icon" aria-label="Leave the {name}" {act("move_on", leaving=name)}>{icon("x")}</button></div>{body}</section>"""


def _room(room: Room) -> View:
    body = t"""<p>{room["description"]}</p><p class="clue"><b>Clue, to read out</b> {room["clue"]}</p>
        <p class="secret"><b>Secret, never rolled for</b> {room["secret"]}</p>"""
    return _card("room", room["name"], room, body)


def _meeting(meeting: Meeting) -> View:
    monster, reaction = meeting["groups"][0]["monster"], meeting.get("reaction")
    temper = reaction and f"{capital(reaction['mood'])} and {reaction['attitude']}."
    body = t"""<p class="flavour">{monster.get("description")}</p><p>{meeting["activity"]}. <b>{temper}</b></p>
        <p class="muted">{monster["hd"]} HD · DL {monster_dl(monster)}</p>{habits(monster)}<div class="row fill">
        <button class="primary" {start_fight.tap(surprised=False)}>{icon("swords")}Fight them</button>
        <button {start_fight.tap(surprised=True)}>Surprise them</button>
        <button class="icon add" aria-label="Roll their reaction again" {act("roll_reaction", met=True)}>{icon("drama")}</button></div>"""
    return _card("meeting", lineup(meeting["groups"]), monster, body)


def _hoard(hoard: Hoard) -> View:
    coins = (
        hoard["amount"] > 0
        and t"""<div class="row"><b class="amount grow">{f"{hoard['amount']:,}"} {hoard["coin"].upper()}</b>
        <button {act("take_coins")}>Share out</button>
        <button {ask_who.tap(title="All the coins to", do="take_coins", into="who")}>All to…</button></div>"""
    )
    item = hoard.get("item")
    find = (
        item
        and t"""<div class="row"><p class="grow"><b>{item["name"]}</b><br><small>{capital(kind_of(item))}, {item["ud"]}
        UD{"worth" in item and ", worth " + copper(item["worth"])}</small></p>
        <button {ask_who.tap(title="Taken by", do="take_find", into="who")}>Taken by…</button></div>
        <p class="flavour">{item.get("description")}</p>"""
    )
    return _card("hoard", "Treasure", item, [coins, find])
