"""Seeded random taps on every screen of the game, with no browser."""

import html
import json
import re
from random import Random

import pytest

from site_src.app import main
from site_src.app.store import campaigns
from site_src.app.store.campaigns import state_of
from site_src.app.table import actions, book
from site_src.app.table.play import current
from site_src.bundler.content import house_sections
from site_src.bundler.headless import Headless
from site_src.bundler.schema import adapter

OWN_SCREENS = r'href="(#/reavers(?:/(?:pc|edit|shop|batch|fight|explore|foes)[^"]*)?)"'
SECTIONS = house_sections("reavers")
TYPED = ["", "1", "3", "12", "Shield", "<b>李"]


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(book, "built_in", lambda game, section: SECTIONS[section])
    return Headless(address="#/reavers")


def send(call, **values):
    main.receive(json.dumps({"type": "event", "call": html.unescape(call), "values": values}))


def tap_something(page, rng):
    asking = "question" in page.regions["panel"]
    dock = page.regions["panel"] + page.regions["offers"]
    shown = dock if asking or (dock and rng.random() < 0.7) else page.regions["main"]
    roll = rng.random()
    if roll < 0.15 and not asking:
        page.address = rng.choice(
            re.findall(OWN_SCREENS, page.regions["main"] + page.regions["nav"])
        )
        main.open_page()
    elif roll < 0.2 and (
        lists := re.findall(r"<select[^>]*data-change='([^']*)'>(.*?)</select>", shown, re.S)
    ):
        call, options = rng.choice(lists)
        send(call, value=html.unescape(rng.choice(re.findall(r'value="([^"]*)"', options))))
    elif roll < 0.25 and (
        boxes := re.findall(r"<input(?![^>]*checkbox)[^>]*data-change='([^']*)'", shown)
    ):
        send(rng.choice(boxes), value=rng.choice(TYPED))
    elif roll < 0.35 and (forms := re.findall(r"data-submit='([^']*)'(.*?)</form>", shown, re.S)):
        call, form = rng.choice(forms)
        names = re.findall(r'<(?:input|textarea)[^>]* name="(\w+)"', form)
        send(call, **{name: rng.choice(TYPED) for name in names})
    elif taps := re.findall(
        r"data-tap='([^']*)'", shown + (page.regions["header"] if roll > 0.9 else "")
    ):
        send(rng.choice(taps))


@pytest.mark.parametrize("seed", range(4))
def test_random_taps_raise_nothing_and_undo_restores_each_state(page, monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setattr(actions, "below", rng.randrange)
    send("table.party.sample {}")
    undone = 0
    for _ in range(800):
        before = campaigns.state_of(current().id)
        tap_something(page, rng)
        assert page.errors == []
        after = campaigns.state_of(current().id)
        if after != before and rng.random() < 0.3:
            adapter("reavers", "State").validate_python(state_of(current().id))
            send("navigation.undo {}")
            assert campaigns.state_of(current().id) == before
            send("navigation.redo {}")
            assert campaigns.state_of(current().id) == after
            undone += 1
    assert undone > 10
