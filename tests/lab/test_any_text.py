"""Whatever is typed gives a result or a clear refusal, from the roller and the odds alike."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import roll
from rules.dice.errors import DiceError
from site_src.lab import distribution

PIECES = [
    *"dDwfxX%!<>=+-*/()[]{},#. 0123466", "kh", "kl", "dl", "r", "ro", "cs", "min", "!!", "!p",
    "ceil(", "max(", " adv", "d6", "2d4", "3x ", "−", "×", "≥", "６", "²", "İ", "\ud83d", "/r ",
    " fire", " and ", " vs ", " with", " dis", " three", " keep",
]  # fmt: skip
MODIFIERS = ["kh2", "kl1", "dl1", "dh1", "!", "!!", "!p", "xo", "r1", "ro<3", "min2", "max3"]

texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
terms = st.builds(
    lambda count, die, modifiers, counted: f"{count}d{die}{''.join(modifiers)}{counted}",
    st.integers(0, 3),
    st.sampled_from("34"),
    st.lists(st.sampled_from(MODIFIERS), max_size=4),
    st.sampled_from(["", "", "cs>2"]),
)


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(texts)
def test_any_text_is_rolled_or_refused_at_a_place(text):
    try:
        rolled = roll(text, below=random.Random(1).randrange)
    except DiceError as error:
        assert str(error).endswith((".", "?"))
        assert 0 <= error.start <= error.end <= len(text)
    else:
        assert all(type(total) is int for total in rolled.totals)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(terms)
def test_any_run_of_modifiers_rolls_as_its_odds_say(text):
    try:
        weights = distribution(text)
    except DiceError:
        return
    out_of = sum(weights.values())
    mean = sum(total * weight for total, weight in weights.items()) / out_of
    variance = sum((total - mean) ** 2 * (weight / out_of) for total, weight in weights.items())
    below = random.Random(1).randrange
    totals = [roll(text, below=below).total for _ in range(200)]
    assert set(totals) <= set(weights)
    assert abs(sum(totals) / 200 - mean) <= 5 * (variance / 200) ** 0.5 + 0.02
