"""Find a fight: three encounters of a chosen danger, each confirmed by the forecast."""

from rules.common.checks import MAX_NAME
from rules.common.records import clone, find, in_order, present
from site_src.app import router, ui
from site_src.app.forecast import asking, pictures
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.table.actions import run
from site_src.app.table.bestiary import places
from site_src.app.table.fight import lineup
from site_src.app.table.picker import offer_groups
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import capital, counted, icon, segments, select, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View
    from site_src.lab.forecast.shapes import Found, Offer

_job = asking.FollowingJob("forecast.finder.encounters")
_DANGERS = [(danger, danger) for danger in pictures.DANGERS[:-1]]
_WANTED = 3
_NOTHING_YET: Found = {"offers": [], "tried": 0, "note": ""}

# Outlives the screen, as do the encounters found, so that a look at one does not lose the others.
_choices: dict[str, dict[str, str]] = {}


def leave() -> None:
    if _job.running or _job.error:
        _job.forget()


def view(play: Play, *_: str) -> Screen:
    if not present(play.state["characters"]):
        _job.forget()
        return Screen("Find a fight", asking.no_party(play), play.link("fight"))
    monsters, chosen = play.book["monsters"], _chosen(play)
    # The pack that it came from may have been removed.
    if chosen["monster"] and not find(monsters, chosen["monster"]):
        chosen["monster"] = ""
    if chosen["place"] and chosen["place"] not in places(monsters):
        chosen["place"] = ""
    _job.follow(asking.arguments(play, monsters) | chosen)
    found: Found = _job.value or _NOTHING_YET
    cards = [_offer(play, place, offer) for place, offer in enumerate(found["offers"])]
    if _job.running and _job.percent is None:
        cards += [t'<div class="forecast-awaited"></div>'] * (_WANTED - len(cards))
    danger = segments(
        "Danger", _DANGERS, chosen["danger"], lambda value: choose.tap(key="danger", value=value)
    )
    apart = play.state["fight"] and t"<small>These chances leave out the fight under way.</small>"
    return Screen(
        "Find a fight",
        t"""<section class="card forecast-ask" aria-label="What to find"><div class="field"><span>Danger</span>{danger}</div>
        <div class="fields">{cached(_selects, monsters, chosen["place"], chosen["monster"])}</div>{apart}</section>
        {_job.status()}<div class="cards forecast-offers">{cards}</div>{_progress(found)}""",
        play.link("fight"),
    )


@handler
def choose(key: str, value: str) -> None:
    chosen = _chosen(current())
    if key != "danger":
        chosen["place"] = chosen["monster"] = ""
    chosen[key] = value


@handler
def stop() -> None:
    _job.cancel()


@handler
def again() -> None:
    _job.forget()


@handler
def start(place: int) -> None:
    run("add_foes", {"groups": _groups(place)})
    router.go(current().link("fight"))


@handler
def keep(place: int) -> None:
    groups = _groups(place)
    run("save_encounter", {"name": lineup(groups)[:MAX_NAME], "groups": groups})
    ui.say(f"Kept for later: {lineup(groups)}.")


@handler
def adjust(place: int) -> None:
    offer_groups(current(), _groups(place))


def _chosen(play: Play) -> dict[str, str]:
    return _choices.setdefault(play.id, {"danger": "Fair", "place": "", "monster": ""})


def _groups(place: int) -> list[Any]:
    groups: list[Any] = clone(_job.value["offers"][place]["groups"])
    return groups


def _selects(monsters: list[Any], place: str, monster: str) -> View:
    where = [("", "Anywhere")] + [(each, capital(each)) for each in places(monsters)]
    what = [("", "Any")] + [(name, name) for name in sorted([each["name"] for each in monsters])]
    return [
        select("Place", where, place, choose.change(key="place")),
        select("Monster", what, monster, choose.change(key="monster")),
    ]


def _offer(play: Play, place: int, offer: Offer) -> View:
    groups, forecast = offer["groups"], offer["forecast"]
    kept = [each["id"] for each in in_order(play.state["encounters"]) if each["groups"] == groups]
    later = (
        t'<a class="button" href="{play.link("forecast", kept[0])}">{icon("check")}Forecast</a>'
        if kept
        else t"<button {keep.tap(place=place)}>Keep</button>"
    )
    edge = (
        "Only if surprised"
        if groups[0].get("surprised")
        else "zone" in groups[0] and "Only if seen from afar"
    )
    title = [t"<span>{lineup([each])}{each is not groups[-1] and ','}</span> " for each in groups]
    rounds = counted(int(forecast["rounds"]["mean"] + 0.5), "round")
    cost = f"About {rounds} and {int(forecast['hp_lost']['mean'] + 0.5)} HP · {pictures.margin(forecast)}"
    return t"""<article class="card stack" id="offer-{place}"><div class="forecast-title"><h2 dir="auto">{title}</h2>
        {pictures.gauge(forecast["danger"])}</div>
        <p class="muted">{groups[0]["monster"].get("description")}</p>{edge and t"<p>{tag(edge)}</p>"}
        {pictures.headlines(play.game, forecast)}<small>{cost}</small><div class="row fill">
        <button class="primary" {start.tap(place=place)}>{"Join the fight" if play.state["fight"] else "Start"}</button>{later}
        <button {adjust.tap(place=place)}>Adjust</button></div></article>"""


def _progress(found: Found) -> View:
    count, tried = len(found["offers"]), counted(found["tried"], "line-up")
    if _job.running:
        words, button = "", t"<button {stop.tap()}>Stop</button>"
    else:
        words = found["note"] or f"Found {counted(count, 'fight')} among {tried}."
        button = t"<button {again.tap()}>{icon('refresh-cw')}{'Find others' if count else 'Search again'}</button>"
    playing = _job.running and _job.percent is None and f"Playing out fights: {tried} tried…"
    return (
        not _job.error
        and t"""<div class="forecast-progress"><p>{playing}<span role="status">{words}</span></p>{button}</div>"""
    )
