"""The forecast of the fight under way, or of a prepared encounter."""

from rules.common.records import in_order, present
from site_src.app import router
from site_src.app.forecast import asking, pictures
from site_src.app.handlers import handler
from site_src.app.table.fight import lineup, start
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View
    from site_src.lab.forecast.shapes import Report

_job = asking.FollowingJob("forecast.engine.batches")
_SHARP = 0.02


def leave() -> None:
    _job.forget()


def view(play: Play, key: str = "", *_: str) -> Screen:
    encounter = play.state["encounters"].get(key)
    obstacle = _obstacle(play, key, encounter)
    if obstacle:
        _job.forget()
        return Screen("Forecast", obstacle, play.link("fight"))
    fielded = encounter["groups"] if encounter else in_order(play.state["foes"])
    arguments = asking.arguments(play, asking.summoned(play, fielded), not encounter)
    _job.follow(arguments | {"groups": fielded if encounter else None})
    report: Report | None = _job.value
    name = encounter["name"] if encounter else "The fight as it stands"
    foes = lineup(fielded if encounter else _standing(fielded))
    apart = bool(encounter and play.state["fight"])
    begin = "Join the fight" if play.state["fight"] else "Start the fight"
    buttons = (
        encounter
        and t"""<div class="row fill"><button class="primary" {start_fight.tap(key=key)}>{begin}</button>
        <a class="button" href="{play.link("foes", key)}">{icon("pencil")}Edit</a></div>"""
    )
    verdict = report and [
        pictures.gauge(report["danger"]),
        t'<p class="forecast-meaning">{pictures.MEANINGS[report["danger"]]}</p>',
        pictures.headlines(play.game, report),
        pictures.hundred(play.game, report),
    ]
    return Screen(
        "Forecast",
        t"""<div class="columns forecast"><div class="stack"><section class="card stack" aria-label="Forecast">
        <div><h2 dir="auto">{name}</h2>{foes != name and t'<p class="muted">{foes}</p>'}</div>{_job.status()}{verdict}
        {_progress(report)}{buttons}<p class="unseen" role="status">{_announced(play, report)}</p></section>
        {report and pictures.risks(play.game, report)}</div>
        <div class="stack">{report and [pictures.costs(report), _notes(report, apart)]}</div></div>""",
        play.link("fight"),
    )


@handler
def stop() -> None:
    _job.cancel()


@handler
def again() -> None:
    _job.restart()


@handler
def start_fight(key: str) -> None:
    start.function(key)
    router.go(current().link("fight"))


def _obstacle(play: Play, key: str, encounter: Any) -> View:
    if key and not encounter:
        return empty(icon("map"), "That encounter is no longer here.")
    if not present(play.state["characters"]):
        return asking.no_party(play)
    if not (encounter or _standing(in_order(play.state["foes"]))):
        return empty(
            icon("chart-pie"),
            t"""There are no foes to forecast. <a href="{play.link("foes")}">Add some</a>,
            or <a href="{play.link("find")}">find a fight</a>.""",
        )
    return None


def _standing(foes: list[Any]) -> list[Any]:
    """The foes who are still fighting, as groups."""
    groups: dict[str, Any] = {}
    for foe in foes:
        if foe["hp"] and not foe.get("fled") and "fled" not in foe.get("conditions", ()):
            monster = foe["monster"]
            groups.setdefault(monster["name"], {"monster": monster, "count": 0})["count"] += 1
    return in_order(groups)


def _progress(report: Report | None) -> View:
    if _job.error or (_job.running and _job.percent is not None):
        return None
    if _job.running:
        button = t"<button {stop.tap()}>Stop</button>"
    elif report and report["margin"] <= _SHARP:
        button = None
    else:
        button = t"<button {again.tap()}>Run again</button>"
    if report:
        state = "Sharpening" if _job.running else "Stopped at" if button else "Accurate to"
        words = t"""<b>{state} {pictures.margin(report)}</b>
            <small>{f"{report['fights']:,}"} fights played · 95% confidence</small>"""
        # The margin falls with the square root of the number of fights.
        done = int(100 * min(1, _SHARP / report["margin"]) ** 2)
    else:
        words, done = t"<b>{'Playing the fight…' if _job.running else 'Stopped'}</b>", 0
    bar = _job.running and t'<progress aria-label="Sharpening" max="100" value="{done}"></progress>'
    return t'<div class="forecast-progress"><p>{words}{bar}</p>{button}</div>'


def _announced(play: Play, report: Report | None) -> str:
    if _job.running or not report:
        return ""
    victory, death = percent(report["victory"]), percent(report["death"])
    loss = pictures.loss(play.game)
    return f"{report['danger']}: victory {victory}, any {loss} {death}, {pictures.margin(report)}."


def _notes(report: Report, apart: bool) -> View:
    left_out = [t"<li>{line}</li>" for line in report["left_out"]]
    if apart:
        left_out.append(t"<li>The foes of the fight under way.</li>")
    return t"""<section class="card stack forecast-notes"><h2>Left out</h2>
        <ul>{left_out}<li>Talk, tricks, terrain and anything else that the table thinks up.</li></ul>
        <h2>How it was played</h2><ul>{[t"<li>{line}</li>" for line in report["policy"]]}
        <li>Victory means every foe dead or fled. Losing everyone means nobody left standing.</li></ul></section>"""
