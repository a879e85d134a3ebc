"""Saves and undo, with the browser's storage stood in for."""

import pytest

from rules.common.checks import RuleError
from site_src.app.browser.bridge import BrowserError
from site_src.app.store import history, log, records, storage
from site_src.bundler.headless import Headless


class Cramped(Headless):
    """Refuses any write that would take it past its quota."""

    quota = 10**9

    def write(self, key, text):
        others = sum(len(k) + len(v) for k, v in self.stored.items() if k != key)
        if text and others + len(key) + len(text) > self.quota:
            raise BrowserError("QuotaExceededError")
        super().write(key, text)

    def fill(self, spare=0):
        self.quota = sum(len(k) + len(v) for k, v in self.stored.items()) + spare


@pytest.fixture
def page():
    return Cramped()


def steps(page):
    return [key for key in page.stored if key.startswith("undo/")]


def test_the_last_hundred_steps_can_be_undone_after_a_reload(page):
    for number in range(120):
        history.commit(f"step {number}", {"a/x": number + 1})
    Headless(page.stored)
    assert [history.undo() for _ in range(100)][-1] == "step 20"
    assert records.get("a/x") == 20
    with pytest.raises(RuleError, match="nothing to undo"):
        history.undo()


def test_redo_takes_back_an_undo_until_something_else_happens(page):
    history.commit("one", {"a/x": 1})
    history.undo()
    history.redo()
    assert records.get("a/x") == 1
    history.undo()
    history.commit("two", {"a/y": 2})
    with pytest.raises(RuleError):
        history.redo()


def test_undo_and_commit_both_refuse_to_overwrite_another_tab(page):
    history.commit("mine", {"a/x": 1})
    theirs = page.stored["a/x"] = records.encode(2)
    with pytest.raises(RuleError, match="another tab"):
        history.undo()
    with pytest.raises(RuleError, match="Another tab"):
        history.commit("stale", {"a/x": 3})
    assert page.stored["a/x"] == theirs
    assert records.get("a/x") == 2


def test_undo_refuses_once_another_tab_has_built_a_fight_on_the_step(page):
    history.commit("roll", {"a/characters/x": 1})
    for key in ("a/characters/y", "b/fight", "a/fight"):
        theirs = {"label": "theirs", "before": {key: None}, "after": {key: ""}}
        page.stored["undo/z" + key.replace("/", "")] = records.encode(theirs)
        if key != "a/fight":
            assert history.undo() == history.redo() == "roll"
    with pytest.raises(RuleError, match="another tab"):
        history.undo()


def test_a_held_change_never_lands_on_another_tabs_later_one(page):
    history.save({"a/x": "old"})
    page.quota = 0
    history.commit("held", {"a/x": "mine"})
    page.quota = 10**9
    theirs = page.stored["a/x"] = records.encode("theirs")
    history.commit("next", {"a/y": 1})
    assert page.stored["a/x"] == theirs
    assert records.get("a/x") == "mine"


def test_old_undo_steps_give_way_and_nothing_else_does(page):
    for number in range(40):
        history.commit("step", {f"a/{number}": "x" * 50})
    before = steps(page)
    page.fill()
    history.commit("big", {"a/big": "y" * 500})
    assert not storage.unsaved
    assert len([key for key in page.stored if key.startswith("a/")]) == 41
    assert before[0] not in page.stored
    assert before[-1] in page.stored
    assert [history.undo() for _ in range(41)] == ["big"] + ["step"] * 40


def test_a_write_that_fails_half_way_is_rolled_back_and_saved_later(page):
    history.save({"a/x": 1})
    before = dict(page.stored)
    page.fill(spare=100)
    history.commit("two records", {"a/x": 2, "a/y": "y" * 500})
    assert page.stored == before
    assert records.folder("a") == {"x": 2, "y": "y" * 500}
    page.quota = 10**9
    history.commit("more", {"a/z": 3})
    Headless(page.stored)
    assert records.folder("a") == {"x": 2, "y": "y" * 500, "z": 3}


def test_a_browser_that_refuses_every_write_is_not_left_with_only_the_removals(page):
    history.save({"a/old": "Ash"})
    before = dict(page.stored)
    page.quota = 0
    history.commit("replace", {"a/old": None, "a/new": "Elm"})
    assert page.stored == before


def test_removing_makes_room_in_full_storage(page):
    history.save({"a/old": "x" * 500})
    page.fill()
    history.commit("replace", {"a/old": None, "a/new": "y" * 400})
    assert list(page.stored) == ["a/new"]


def test_undo_works_while_nothing_can_be_saved(page):
    page.quota = 0
    for number in (1, 2, 3):
        history.commit("step", {"a/x": number})
    history.undo()
    history.undo()
    assert records.get("a/x") == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-5],
        lambda text: text.replace("Ash", "Elm"),
        lambda text: text.replace('"format":1', '"format":2'),
        lambda text: "",
    ],
)
def test_an_unreadable_record_is_never_overwritten(spoil):
    text = spoil(records.encode({"name": "Ash"}))
    page = Headless({"a/x": text})
    history.commit("over it", {"a/x": {"name": "New"}})
    records.forget(None)
    history.commit("beside it", {"a/y": 1})
    assert page.stored["a/x"] == text
    assert records.get("a/x") == {"name": "New"}


def test_the_log_keeps_its_latest_two_thousand_entries(page):
    for number in range(2003):
        history.save(log.appended("a", [{"text": str(number)}]))
    assert len(page.stored) == 2000
    assert log.latest("a", 1)[0]["lines"] == [{"text": "2002"}]
    assert log.latest("a", 5, skip=1999)[0]["lines"] == [{"text": "3"}]
