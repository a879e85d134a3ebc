"""Reavers by the dozen, to pick from."""

from rules.common.records import in_order
from rules.reavers.gambling import STATS, stat_name
from rules.reavers.gear import weapon_in_hand
from rules.reavers.money import worth
from rules.reavers.sorcery import gift
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.reavers.party import summary
from site_src.app.reavers.words import copper
from site_src.app.table.actions import act, run
from site_src.app.table.play import Play
from site_src.app.ui import Screen
from site_src.app.widgets import empty, field, icon, paged, segments, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.reavers.shapes import Character
    from site_src.app.markup import View

_COUNTS = (3, 6, 12, 25, 50)
_PAGE = 6
_SORTS = (
    ("rolled", "As rolled"),
    ("stats", "Stats"),
    ("hp", "Most HP"),
    ("magic", "Sorcery"),
)
_MERITS: dict[str, Callable[[Character], int]] = {
    "rolled": lambda reaver: 0,
    "stats": lambda reaver: sum([reaver["stats"][stat] for stat in STATS]),
    "hp": lambda reaver: reaver["max_hp"],
    "magic": lambda reaver: bool(gift(reaver)),
}


def view(play: Play, *_: str) -> Screen:
    candidates = [each for each in in_order(play.state["characters"]) if each.get("candidate")]
    keys = [
        t'<button aria-label="Roll {count}" {roll.tap(count=count)}>{count}</button>'
        for count in _COUNTS
    ]
    body = empty(
        icon("skull"), "Reavers die fast. Tap how many to roll, and take the least hopeless."
    )
    if candidates:
        order = ui.local.get("sort", "rolled")
        merit = _MERITS[order]
        ranked = sorted([(-merit(each), at) for at, each in enumerate(candidates)])
        shown, pager = paged(ranked, _PAGE)
        body = t"""{segments("Sort", _SORTS, order, lambda value: ui.search.tap(key="sort", value=value))}
            <div class="cards">{[cached(_card, play.game, candidates[at]) for _, at in shown]}</div>{pager}
            <div class="row fill"><a class="button primary" href="{play.link()}">To the party</a>
            <a class="button" href="{play.link("print", "candidates")}">{icon("printer")}Print</a>
            <button {act("dismiss_candidates")}>Send the rest away</button></div>
            <p class="muted">{tag("House", "source")} Names, gear and callings are ours, unless a pack supplies them.</p>"""
    return Screen(
        "Roll a batch",
        t"""<div class="keys counts" role="group" aria-label="How many">{keys}<button aria-label="Another number"
            {ask_count.tap()}>…</button></div>{body}""",
        play.link(),
    )


@handler
def roll(count: int | str) -> None:
    run("roll_candidates", {"count": count})
    ui.local.pop("page", None)


@handler
def ask_count() -> None:
    form = t"""<form class="row end" {roll.submit()}>{field("How many, from 1 to 50", "", t'name="count"', True)}
        <button class="primary">Roll</button></form>"""
    ui.open_panel("Roll a batch", lambda: form)


def _card(game: str, reaver: Character) -> View:
    play, who, rolled = Play(game), reaver["id"], reaver["rolled"]
    stats = [
        t"<div><dt>{stat_name(play.book, stat)}</dt><dd>{reaver['stats'][stat]}<small>{_sum(rolled.get(stat), 3)}</small></dd></div>"
        for stat in STATS
    ]
    coins = "coins" in rolled and t"<small>({_sum(rolled['coins'])}) × 10</small>"
    tags = [
        gift(reaver) and tag("Sorcery", "good"),
        " ",
        not weapon_in_hand(reaver) and tag("Unarmed"),
    ]
    return t"""<article class="card member" id="pc-{who}"><div class="member-head"><a href="{play.link("pc", who)}">
        <h2 dir="auto">{reaver["name"]}</h2><small>{summary(reaver)}</small></a><button class="primary" aria-label="Take {reaver["name"]}"
        {act("pick_candidate", who=who)}>Take</button></div><dl class="tally">{stats}</dl>
        <p><b>{reaver["max_hp"]} HP</b> <small>{_sum(rolled.get("hp"), 2)}</small> · <b>{copper(worth(reaver["purse"]))}</b> {coins}</p>
        <p class="muted">{", ".join([item["name"] for item in reaver["items"]])} {tags}</p></article>"""


def _sum(faces: list[int] | None, more: int = 0) -> View:
    """The dice behind a number, as text: pips on every card take too long to draw."""
    return faces and [faces[0], [["+", each] for each in faces[1:] + ([more] if more else [])]]
