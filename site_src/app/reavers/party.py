"""A reaver's card in the party."""

from rules.reavers import odds
from rules.reavers.gambling import (
    EASY_DL,
    HARD_DL,
    STANDARD_DL,
    STATS,
    loaded_dl,
    situation_dl,
    stat_name,
)
from rules.reavers.gear import encumbered
from rules.reavers.harm import may_advance, tracked
from site_src.app.reavers.words import CONDITION_NAMES
from site_src.app.table.actions import act
from site_src.app.widgets import icon, percent, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from rules.reavers.shapes import Character
    from site_src.app.markup import View
    from site_src.app.table.play import Play


def makers(play: Play) -> View:
    return t'<a class="button" href="{play.link("batch")}">{icon("users")}Roll a batch</a>'


def tools(play: Play) -> View:
    """Reavers do nothing all together but eat, which is under Explore."""
    return None


def summary(reaver: Character) -> str:
    names = [trait["name"] for trait in (reaver.get("background"), reaver.get("vocation")) if trait]
    return " · ".join(names) or ("Keeps a paper sheet" if reaver["paper"] else "")


def card(play: Play, reaver: Character) -> View:
    if reaver["dead"]:
        return None
    who, tags = reaver["id"], condition_tags(reaver)
    if reaver["paper"]:
        keys = [
            t'<button class="stat" {act("gamble", who=who, stat="STR", dl=dl)}><span>Roll at DL</span> <b>{dl}</b></button>'
            for dl in (EASY_DL, STANDARD_DL, HARD_DL)
            if dl == loaded_dl(reaver, dl)
        ]
        return t'<div class="stats three">{keys}</div>{tags and t"<p>{tags}</p>"}{advance_prompt(reaver)}'
    dl = loaded_dl(reaver, situation_dl(play.book["options"], False, False, "none"))
    stats = [
        t"""<button class="stat" {act("gamble", who=who, stat=stat)}><span>{stat_name(play.book, stat)}</span>
            <b>{reaver["stats"][stat]}</b> <small>{percent(odds(reaver["stats"][stat], dl))}</small></button>"""
        for stat in STATS
    ]
    carried = ", ".join([item["name"] for item in reaver["items"]])
    return t'<div class="stats six">{stats}</div><p class="muted carried">{carried}{tags}</p>{advance_prompt(reaver)}'


def condition_tags(reaver: Character, with_load: bool = True) -> View:
    flags: Mapping[str, object] = reaver
    tags = [
        tag(CONDITION_NAMES[key], "bad")
        for key in ("wounded", "starving", "knocked_out")
        if flags[key]
    ]
    if tracked(reaver) and not (reaver["hp"] or reaver["dead"]):
        tags.insert(0, tag("At 0 HP", "bad"))
    if with_load and encumbered(reaver):
        tags.append(tag("Encumbered", "mixed"))
    return [[" ", each] for each in tags]


def advance_prompt(reaver: Character) -> View:
    if not may_advance(reaver):
        return None
    who = reaver["id"]
    return t"""<div class="notice good"><p><b dir="auto">{reaver["name"]}</b> fell and lived: +1 maximum HP, and +1 to a random stat.</p>
        <div class="row"><button class="primary" {act("advance", who=who)}>Advance</button>
        <button {act("advance", who=who, granted=False)}>Not this time</button></div></div>"""
