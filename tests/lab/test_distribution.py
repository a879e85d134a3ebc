import heapq
from collections import Counter
from fractions import Fraction

import pytest

from rules.dice import roll
from rules.dice.errors import AmbiguousDiceError, DiceError
from site_src.lab import distribution
from site_src.lab.exact.budget import TooBigError
from site_src.lab.exact.totals import exact_odds


class NeedsDieError(Exception):
    pass


def enumerate_roller(text, most=6_000):
    """The roller's chances over its likeliest runs of faces, and the chance of all the others."""
    found = Counter()
    runs = [(1, ())]
    for _ in range(most):
        if not runs or runs[0][0] > 10**7:
            break
        ways, run = heapq.heappop(runs)
        unused = iter(run)

        def below(sides, unused=unused):
            for number in unused:
                return number
            raise NeedsDieError(sides)

        try:
            found[roll(text, below=below).total] += Fraction(1, ways)
        except NeedsDieError as need:
            sides = need.args[0]
            for number in range(sides):
                heapq.heappush(runs, (ways * sides, (*run, number)))
    return found, 1 - sum(found.values())


def chances(text):
    weights = distribution(text)
    out_of = sum(weights.values())
    return {total: Fraction(weight, out_of) for total, weight in weights.items()}


@pytest.mark.parametrize(
    "text",
    [
        "3d6", "3D6 x10", "D66", "d%", "3d6+-2", "-1d6", "0d6", "0d6kh1", "2+3*4", "(1d6+1)*2",
        "7/2", "4d6kh3", "4d6d1", "2d20kl1", "d6ro1", "4d6cs>=5", "3d6+9>20", "3d6+9>=20", "3dF",
        "4d4dh1dl1", "3d4kh5", "3d4dl2", "2d66kh1", "3d4cs>2f1", "3d3ro1kh2", "3d3kh2ro1",
        "3d3kh2ro1kl1", "3d4min2kl2", "3d4kl2max2", "2d4xo", "3d3xokh2", "3d3kh2xo", "3d3xodl1",
        "2d3ro1xokl2", "2d3xoro1kh2", "3d3kh2xokh2", "3d3xokh2dl1", "2d4xo>2kh2cs>2", "d6>d4",
        "2d3min3xo", "d4*d4-d4", "-d6/d3", "ceil(d8/3)", "round(d8/4)", "max(d4, d6-1)",
        "{d4,d3,2}dl1", "{d4,d3,2}kl2", "{d4,d3}kh3", "{d4,d3}dh1", "(d4,d3)", "d8+1 adv",
    ],
)  # fmt: skip
def test_equals_every_roll_of_the_roller(text):
    found, missing = enumerate_roller(text)
    assert missing == 0
    assert chances(text) == found


@pytest.mark.parametrize(
    "text",
    [
        "d6!", "d6r1", "d4r1r3", "2d4!!", "2d4!p", "d4!!p", "3d4kh2!", "3d4!kh2", "2d4!kl2",
        "2d4!dl1", "2d4!!kh1", "2d4!pkh2", "d4r1!", "d4!r1", "2d4!cs>2", "2d4r1kh1", "d6!>4kh2",
        "2d4kh1!kh1", "d4!min2kh2",
    ],
)  # fmt: skip
def test_endless_dice_agree_with_the_roller_as_far_as_it_was_followed(text):
    found, missing = enumerate_roller(text)
    exact = chances(text)
    assert missing < 0.002
    assert sum(abs(exact.get(t, 0) - found[t]) for t in {*exact, *found}) <= missing + 2e-6


def test_weights_are_plain_counts():
    assert sum(distribution("4d6kh3").values()) == 6**4
    assert distribution("4d6kh3")[18] == 21
    assert distribution("3d6+9>20") == {0: 135, 1: 81}
    assert distribution("6x d2") == {1: 1, 2: 1}


def test_the_order_of_modifiers_matters():
    assert max(distribution("8d4!kh4")) == 16
    assert chances("8d4kh4!")[4] == Fraction(1, 4**8)
    assert max(distribution("8d4kh4!")) > 16


def test_explosions_state_their_cutoff():
    (cutoff,) = exact_odds("2+d6!").cutoffs
    assert cutoff == {"dice": "d6!", "explosions": 7}
    assert max(distribution("2+d6!")) == 2 + 8 * 6
    assert exact_odds("d6xo").cutoffs == ()


@pytest.mark.parametrize("text", ["100d6", "10d10!kh5", "20d20kh10", "4d100dl1", "2d1000kh1"])
def test_big_real_rolls_are_within_reach(text):
    assert len(distribution(text)) > 40


@pytest.mark.parametrize(
    "text",
    [
        "1000d1000",
        "d1000000",
        "1000d6kh500",
        "d9999*d9999",
        "d100!>1",
        "500d6!dl1",
        "1000d2r1dh1ro<3",
    ],
)
def test_too_big_a_job_is_refused(text):
    with pytest.raises(TooBigError, match="too big"):
        distribution(text)


def test_refuses_what_the_roller_would():
    with pytest.raises(AmbiguousDiceError):
        distribution("4d6>=5")
    with pytest.raises(DiceError, match="zero"):
        distribution("6/(d6-1)")
