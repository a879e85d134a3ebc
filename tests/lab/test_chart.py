import pytest

from site_src.lab.exact.chart import MOST_COLUMNS, compare


def test_mean_and_chances_at_a_target():
    chart = compare(["2d6"], 9)
    (series,) = chart["series"]
    assert (series["mean"], series["lowest"], series["highest"]) == (7, 2, 12)
    assert series["deviation"] == pytest.approx((35 / 6) ** 0.5)
    assert series["at_target"] == {"exactly": 4 / 36, "least": 10 / 36, "most": 30 / 36}
    assert chart["columns"] == [(total, total) for total in range(2, 13)]


def test_expressions_share_an_axis():
    low, high = compare(["d2", "", "d2+2"])["series"]
    assert (low["place"], high["place"]) == (0, 2)
    assert low["columns"]["exactly"] == [0.5, 0.5, 0, 0]
    assert high["columns"]["least"] == [1, 1, 1, 0.5]


def test_steps_follow_the_possible_totals():
    chart = compare(["3D6 x10"])
    assert len(chart["columns"]) == 16
    assert (chart["lower"], chart["target"], chart["higher"]) == (100, 110, 120)


def test_a_wide_die_is_grouped_evenly():
    chart = compare(["d1000"], 995)
    assert chart["columns"][:2] == [(1, 20), (21, 40)]
    assert set(chart["series"][0]["columns"]["exactly"]) == {0.02}
    assert chart["series"][0]["at_target"]["least"] == 0.006


@pytest.mark.parametrize("text", ["100d6", "d6!", "d20*d20", "-d500", "5", "d2*999999999"])
def test_a_chart_shows_nearly_every_roll_in_few_columns(text):
    chart = compare([text])
    assert len(chart["columns"]) <= MOST_COLUMNS
    assert sum(chart["series"][0]["columns"]["exactly"]) == pytest.approx(1, abs=0.001)


def test_the_nearly_certain_is_not_certain():
    assert compare(["40d6"], 41)["series"][0]["at_target"]["least"] < 1


def test_one_refusal_leaves_the_others():
    chart = compare(["4d6>=5", "3d6+9>20"])
    assert [fix for _, fix in chart["refusals"][0]["fixes"]] == ["4d6cs>=5", "(4d6)>=5"]
    assert (chart["series"][0]["mean"], chart["columns"]) == (0.375, [])
