import re
from importlib import import_module

import pytest
from markupsafe import Markup

from rules.adventurous import harm
from site_src.app.reference.search import marked, matching, stems_of
from site_src.app.routes import GAMES
from site_src.bundler.reference import reference

TOPICS = {game: reference(game, "#")["topics"] for game in GAMES}


def words(game, slug, topics=None):
    markup = next(each["html"] for each in topics or TOPICS[game] if each["slug"] == slug)
    return Markup(str(markup).replace("<t", " <t")).striptags()


@pytest.mark.parametrize(
    ("game", "slug", "expected"),
    [
        ("adventurous", "tests", "3 30% 44% 26%"),
        ("adventurous", "attacks", "W4 against 2 AP deals 6"),
        ("adventurous", "defence", "Melee or poison STR Ranged or area DEX Magic WILL"),
        ("adventurous", "injury", "1–2 Dead 3–4 Bleeding out, and unconscious for an hour 5–6"),
        ("adventurous", "levels", "2 3 An attribute point and a talent"),
        ("adventurous", "levels", "5 15 2 attribute points"),
        ("adventurous", "characters", "poison × 2, light armour, grappling hook, 3 Supplies"),
        ("reavers", "tests", "5 50% 5% 0%"),
        ("reavers", "tests", "10 95% 50% 5%"),
        (
            "reavers",
            "difficulty",
            "tools 15 Just one of those 20 Disadvantage, or improvised tools 25",
        ),
        ("reavers", "money", "0 Broken 0 1 Poor D6 2 Rustic 3D6 3 Average 3D6 × 10 "),
        ("reavers", "monsters", "DL 19 + HD, and morale 5 + HD"),
        ("reavers", "morale", "From 7 HD"),
        ("reavers", "reaction", "2–3 Angry Hostile 4–5 Scared Unfriendly 6–8 Curious Cautious"),
    ],
)
def test_it_gives_the_games_numbers(game, slug, expected):
    assert expected in words(game, slug)


def test_it_follows_a_change_to_the_rules(monkeypatch):
    monkeypatch.setattr(harm, "FLEES_UP_TO", 2)
    assert "On 1–2 it flees" in words(
        "adventurous", "morale", reference("adventurous", "#")["topics"]
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_option_is_explained_once_with_its_default_first(game):
    text = "".join(topic["html"] for topic in TOPICS[game])
    for name, default in import_module(f"rules.{game}.campaign").DEFAULT_OPTIONS.items():
        assert re.findall(f"<!--{name} (\\w+)-->", text) == [str(default), str(not default)]


@pytest.mark.parametrize("game", GAMES)
def test_topics_link_only_to_topics(game):
    slugs = [topic["slug"] for topic in TOPICS[game]]
    linked = re.findall(r'href="#([^"]*)"', "".join(topic["html"] for topic in TOPICS[game]))
    assert len(slugs) == len(set(slugs))
    assert linked
    assert set(linked) <= set(slugs)


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("adventurous", "bleed", "injury"),
        ("adventurous", "What happens at 0 HP?", "injury"),
        ("adventurous", "TORCHES", "supplies"),
        ("adventurous", "armor", "attacks"),
        ("adventurous", "sneak attack", "attacks"),
        ("adventurous", "when do monsters run away", "morale"),
        ("adventurous", "mom", "momentum"),
        ("reavers", "initiative", "order"),
        ("reavers", "surprised", "exchanges"),
        ("reavers", "how do spells work", "sorcery"),
        ("reavers", "level up", "advancement"),
        ("reavers", "encumbered", "encumbrance"),
    ],
)
def test_a_search_puts_the_topic_that_answers_it_first(game, query, first):
    assert matching(TOPICS[game], stems_of(query))[0]["slug"] == first


@pytest.mark.parametrize("query", ["xylophone", "<img src=x>", "tbody", "李"])
def test_a_search_finds_only_words_of_the_text(query):
    assert matching(TOPICS["reavers"], stems_of(query)) == []


def test_marking_leaves_tags_and_entities_alone():
    markup = '<a class="rule" href="#rules">Rules,</a> ruled &amp; unruly'
    assert marked(markup, ["rul", "amp"]) == (
        '<a class="rule" href="#rules"><mark>Rules</mark>,</a> <mark>ruled</mark> &amp; unruly'
    )
