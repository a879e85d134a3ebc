"""A game's rules: all of them, one topic, or what a search finds."""

import json
from string.templatelib import Template

from site_src.app import router, ui
from site_src.app.browser.bridge import call, request
from site_src.app.browser.platform import fold
from site_src.app.handlers import handler
from site_src.app.markup import cached, html
from site_src.app.reference.search import marked, matching, stems_of
from site_src.app.ui import Screen
from site_src.app.widgets import counted, empty, icon, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.reference.shapes import Reference, Topic
    from site_src.app.table.play import Play

TEXTS = "/reference"
_IN_FULL = 3
_PLACES = {"pc": "the sheet", "fight": "the fight", "log": "the log", "dice": "the dice"}
_CHOSEN = html(tag("In this campaign", "good"))

_texts: dict[str, Reference] = {}
_way_back: dict[str, str] = {}


def enter(play: Play, *_: str) -> None:
    # Reading on from topic to topic keeps the way back to play.
    if not router.came_from.startswith(play.link("rules")):
        _way_back[play.game] = router.came_from


def view(play: Play, slug: str = "", *_: str) -> Screen:
    text = _text(play.game)
    topics = text["topics"]
    chosen = [topic for topic in topics if topic["slug"] == slug]
    stems = stems_of(fold(ui.local.get("search", "")))
    found = matching(topics, stems) if stems else []
    back = _way_back.get(play.game) or play.link()
    credit = t'<div class="rule-credit">{Template(text["credit"])}</div>'
    contents = cached(_contents, play.game, topics)
    if stems:
        body = _results(play, found, stems)
    elif chosen:
        body = t"""{_topics(play, chosen)}<div class="row fill unprinted">
            <a class="button primary" href="{back}">{icon("arrow-left")}Back to {_place(back)}</a>
            <a class="button" href="{play.link("rules")}">All the rules</a></div>{contents}{credit}"""
    else:
        body = t"{credit}{contents}{_topics(play, topics)}"
    return Screen(
        "Rules",
        t"""<div class="rule-screen"><div class="rule-search unprinted" role="search"><input type="search" aria-label="Search the rules"
        placeholder="Search the rules" autocomplete="off" maxlength="200" {ui.search.input(key="search")}><button
        {print_rules.tap()}>{icon("printer")}Print</button></div>
        <p class="unseen unprinted" aria-live="polite">{bool(stems) and counted(len(found), "topic") + " found"}</p>
        <h1 class="rule-title">{play.title} rules</h1>{body}</div>""",
        back,
    )


@handler
def print_rules() -> None:
    request("paper.print")


def _text(game: str) -> Reference:
    if game not in _texts:
        with open(f"{TEXTS}/{game}.json", "rb") as file:
            _texts[game] = json.loads(file.read())
    return _texts[game]


def _place(address: str) -> str:
    for step in address.split("/"):
        if step in _PLACES:
            return _PLACES[step]
    return "the game"


def _results(play: Play, found: list[Topic], stems: list[str]) -> View:
    if not found:
        return empty(icon("search"), "Nothing in the rules matches. Try another word.")
    others = [_link(play.game, topic) for topic in found[_IN_FULL:]]
    also = t'<div class="rule-contents card"><div><h2>Also in</h2><ul>{others}</ul></div></div>'
    results = html([_topics(play, found[:_IN_FULL], stems), also if others else None])
    # A link to the present address would do nothing. Spelt another way, it ends the search.
    here = call("hash")
    return Template(results.replace(f'href="{here}"', f'href="{here}/"'))


def _topics(play: Play, topics: list[Topic], stems: list[str] | None = None) -> View:
    marks = [f"<!--{name} {value}-->" for name, value in play.book["options"].items()]
    sections = []
    for topic in topics:
        markup = marked(topic["html"], stems) if stems else topic["html"]
        for mark in marks if "<!--" in markup else ():
            markup = markup.replace(mark, _CHOSEN)
        sections.append(
            t'<section class="rule card" id="rule-{topic["slug"]}"><h2>{topic["title"]}</h2>{Template(markup)}</section>'
        )
    return t'<div class="rule-topics">{sections}</div>'


def _contents(game: str, topics: list[Topic]) -> View:
    chapters: list[tuple[str, list[View]]] = []
    for topic in topics:
        if not chapters or chapters[-1][0] != topic["chapter"]:
            chapters.append((topic["chapter"], []))
        chapters[-1][1].append(_link(game, topic))
    lists = [t"<div><h2>{name}</h2><ul>{links}</ul></div>" for name, links in chapters]
    return t'<nav class="rule-contents card" aria-label="Contents">{lists}</nav>'


def _link(game: str, topic: Topic) -> View:
    return t'<li><a href="#/{game}/rules/{topic["slug"]}">{topic["title"]}</a></li>'
