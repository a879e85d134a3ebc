"""The odds screen: up to four expressions, worked out in the lab."""

from rules.common import checks
from rules.dice import limits
from site_src.app import ui
from site_src.app.browser.bridge import call
from site_src.app.dice.wording import refusal_view
from site_src.app.handlers import handler
from site_src.app.lab.charts import swatch
from site_src.app.lab.jobs import Job
from site_src.app.odds import report
from site_src.app.routes import GAMES
from site_src.app.store import settings
from site_src.app.ui import Screen
from site_src.app.widgets import icon, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.lab.exact.shapes import Comparison, Refusal

MOST = 4
_GAME_PAGES = [
    (f"#/{game}/odds", icon("swords"), GAMES[game], "What advantage and weapons are worth")
    for game in sorted(GAMES)
]


def _heard(comparison: Comparison) -> None:
    # The last chart stays until the dice are finished, or their field is left.
    if not any(map(_half_typed, comparison["refusals"])):
        _job.value = comparison


def _half_typed(refusal: Refusal) -> bool:
    at_the_end = refusal["start"] > 0 and refusal["end"] >= len(refusal["text"].rstrip())
    return refusal["place"] == ui.local.get("typing") and at_the_end and not refusal["fixes"]


_job = Job("exact.chart.compare", _heard)


def enter(*_: str) -> None:
    ui.local["expressions"] = list(settings.get("odds") or ["3d6"])
    _job.value = None
    _ask()


def leave() -> None:
    _job.cancel()


def _ask() -> None:
    _job.start({"expressions": ui.local["expressions"], "target": ui.local.get("target")}, True)


def _keep(expressions: list[str]) -> None:
    ui.local.pop("typing", None)
    ui.local["expressions"] = expressions
    settings.put("odds", [text[: limits.LENGTH + 1] for text in expressions])
    _ask()


def _with(place: int, text: str) -> list[str]:
    expressions: list[str] = list(ui.local["expressions"])
    if not place and text != expressions[0]:
        ui.local.pop("target", None)
    expressions[place] = text
    return expressions


@handler
def typing(place: int, value: str) -> None:
    ui.local["expressions"] = _with(place, value)
    ui.local["typing"] = place
    _ask()


@handler
def enter_dice(place: int, value: str) -> None:
    if place < len(ui.local.get("expressions", ())):
        _keep(_with(place, value))


@handler
def add() -> None:
    expressions = ui.local["expressions"]
    _keep((expressions + [""])[:MOST])
    call("focus", f"#expression-{len(expressions)}", False)


@handler
def remove(place: int) -> None:
    expressions = ui.local["expressions"]
    _keep(expressions[:place] + expressions[place + 1 :] or [""])


@handler
def aim(value: int | str) -> None:
    ui.local["target"] = checks.number(value, "The total", -limits.TOTAL, limits.TOTAL)
    _ask()


@handler
def slide(value: str) -> None:
    columns = _job.value["columns"]
    low, high = columns[min(int(value), len(columns) - 1)]
    ui.local["target"] = high if ui.local["measure"] == "most" else low
    _ask()


def view(*_: str) -> Screen:
    expressions = ui.local["expressions"]
    comparison: Comparison | None = None if _job.error else _job.value
    refusals = {each["place"]: each for each in comparison["refusals"]} if comparison else {}
    rows = [
        _row(place, text, refusals.get(place), len(expressions) > 1)
        for place, text in enumerate(expressions)
    ]
    more = t'<button class="compare" {add.tap()}>{icon("plus")}Compare with other dice</button>'
    results = comparison and report.view(comparison, aim, slide)
    body = t"""<div class="odds-screen"><div class="expressions">{rows}{len(rows) < MOST and more}</div>
        <div class="odds-report" aria-busy="{"true" if _job.running else "false"}">{_job.status()}{results}</div>
        <section class="game-pages"><h2>In the games</h2>{menu(_GAME_PAGES)}</section></div>"""
    return Screen("Exact odds", body, "#/dice")


def _row(place: int, text: str, refusal: Refusal | None, several: bool) -> View:
    name = f"Dice {place + 1}" if place else "Dice"
    remover = t'<button class="icon" aria-label="Remove {name}" {remove.tap(place=place)}>{icon("x")}</button>'
    problem = None
    if refusal and refusal["text"] == text:
        message = refusal_view(
            text,
            refusal["message"],
            (refusal["start"], refusal["end"]),
            refusal["fixes"],
            lambda fixed: enter_dice.tap(place=place, value=fixed),
        )
        problem = t'<div role="alert">{message}</div>'
    return t"""<div class="expression">{several and swatch(place)}<input id="expression-{place}"
        aria-label="{name}" aria-invalid="{"true" if problem else "false"}" value="{text}" placeholder="2d6+3"
        dir="ltr" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        {typing.input(place=place)} {enter_dice.change(place=place)}>{several and remover}{problem}</div>"""
