from site_src.app.browser import platform
from site_src.app.handlers import handler
from site_src.app.markup import cached, html
from site_src.app.widgets import percent

HOSTILE = """<img src=x onerror=alert(1)> "a" 'b' &amp;"""


def test_text_stays_text_at_any_depth():
    safe = "&lt;img src=x onerror=alert(1)> &quot;a&quot; &#39;b&#39; &amp;amp;"
    assert html(t"<p>{[HOSTILE, t'<b>{HOSTILE}</b>']}</p>") == f"<p>{safe}<b>{safe}</b></p>"


def test_zero_draws_but_none_and_booleans_do_not():
    assert html(t"{0}{None}{False}{True}") == "0"


def test_a_controls_arguments_cannot_leave_their_attribute():
    attribute = html(handler(lambda: None).tap(name=HOSTILE))
    assert attribute.count("'") == 2


def test_a_cached_view_is_drawn_again_only_for_another_object():
    drawn = []
    record = {"hp": 1}
    for each in (record, record, {"hp": 2}):
        cached(_note, drawn, each)
    assert drawn == [1, 2]


def _note(drawn, record):
    drawn.append(record["hp"])


def test_a_possibility_is_never_shown_as_certain():
    assert [percent(p) for p in (0, 0.001, 0.375, 0.999, 1)] == ["0%", "<1%", "38%", ">99%", "100%"]


def test_words_that_would_bias_a_die_are_thrown_away(monkeypatch):
    # 2**30 leaves 4 over when shared among six faces.
    monkeypatch.setattr(platform, "_words", [2**30 - 5, 2**30 - 4, 2**30 - 1])
    assert platform.below(6) == 5
    assert platform._words == []
