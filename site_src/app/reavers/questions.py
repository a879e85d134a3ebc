"""What the table is asked, and the keys for calling a roll by its total."""

from rules.common import checks
from rules.reavers.gear import wear_odds
from rules.reavers.harm import OWN_GUARD
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.reavers.words import CONDITION_NAMES, COUNT_WORDS, copper
from site_src.app.table import actions
from site_src.app.table.asking import key
from site_src.app.table.play import Play, current
from site_src.app.widgets import capital, field, icon, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.shapes import Question
    from site_src.app.markup import View

_PROMPTS = {
    "test": "{} rolls",
    "attack": "{} attacks",
    "defence": "{} defends",
    "spell": "{} casts",
    "usage": "Usage die",
    "recovery": "{} recovers",
    "advance": "{} raises a stat",
    "morale": "Morale",
    "mood": "Their mood",
    "attitude": "Their attitude",
    "price": "The price",
}
_PAPER_TOTALS = range(10, 34)


def prompt(play: Play, question: Question) -> View:
    text = _PROMPTS[question["why"]].format(play.name_of(question["who"]))
    if question["kind"] == "test":
        return f"{text}: DL\u00a0{question['about']['dl']}"
    return f"{text}: {question['count'] if question['count'] > 1 else ''}D6"


def option(play: Play, question: Question, choice: str) -> View:
    about = question["about"]
    if question["why"] in ("buy", "sell"):
        return f"{capital(choice)} for {copper(about['price'])}"
    if question["why"] == "fate":
        return CONDITION_NAMES[choice]
    if choice == OWN_GUARD:
        return t"{icon('shield')}They block it"
    item = about["items"][choice]
    risk = percent(0 if item.get("lasting") else wear_odds(item["ud"]))
    fate = "breaks" if item["ud"] == 1 else "wears"
    return t"{icon('shield')}Block with {item['name']} <small>{fate} {risk}</small>"


def called_keys(play: Play, question: Question) -> View:
    called = ui.local.get("called")
    if called and called[0] is question:
        readings = _readings(play, question, called[1])
        faces = [
            name
            for name, of in (("1s", "ones"), ("6s", "sixes"))
            if any(each[of] for each in readings)
        ]
        keys = [key(each, _twist_words(each) or "No " + " or ".join(faces)) for each in readings]
        return t"""<div class="row"><p class="grow"><b>{called[1]}</b>, showing:</p><button class="quiet"
            {ui.choose.tap(key="called", value=None)}>Another total</button></div><div class="keys twists">{keys}</div>"""
    paper = _on_paper(play, question)
    needed = question["about"]["dl"] - question["about"]["bonus"]
    totals = [
        t'<button class="{"good" if total > needed else ""}" {call_total.tap(total=total)}>{total}</button>'
        for total in (_PAPER_TOTALS if paper else range(3, 19))
    ]
    other = (
        paper
        and t"""<form class="row end" {call_total.submit()}>{field("Another total", "", t'name="total"', True)}
            <button>Enter</button></form>"""
    )
    hint = "The total that they call, with their stat" if paper else "The three dice, added up"
    return t'<p class="muted">{hint}</p><div class="keys totals" role="group" aria-label="Total">{totals}</div>{other}'


@handler
def call_total(total: int | str) -> None:
    """Answer with a total, first asking for its 1s or 6s if they are in doubt and matter."""
    play = current()
    attempt = actions.pending(play)
    if attempt:
        question, called = attempt["asked"][-1], checks.number(total, "The total", 3, 120)
        readings = _readings(play, question, called)
        if len(readings) == 1:
            actions.answer.function(readings[0])
        else:
            ui.local["called"] = (question, called)


def _on_paper(play: Play, question: Question) -> bool:
    reaver = play.someone(question["who"])
    return bool(reaver and reaver["paper"])


def _readings(play: Play, question: Question, total: int) -> list[dict[str, int]]:
    """The answers that this total allows, counting only the 1s and 6s that have an effect."""
    success = total + question["about"]["bonus"] > question["about"]["dl"]
    ones_count = success or play.book["options"]["ones_always_count"]
    paper = _on_paper(play, question)
    found = set()
    for ones in range(4):
        for sixes in range(4 - ones):
            others = 3 - ones - sixes
            rest = total - ones - 6 * sixes
            # A paper reaver's total includes a stat of any size.
            if 2 * others <= rest and (paper or rest <= 5 * others):
                found.add((ones if ones_count else 0, 0 if success else sixes))
    return [{"total": total, "ones": ones, "sixes": sixes} for ones, sixes in sorted(found)]


def _twist_words(answer: dict[str, int]) -> str:
    words = [
        f"{COUNT_WORDS[count]} {face}{'s' if count > 1 else ''}"
        for count, face in ((answer["ones"], 1), (answer["sixes"], 6))
        if count
    ]
    return ", ".join(words)
