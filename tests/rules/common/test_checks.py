import pytest

from rules.common.checks import RuleError, number


@pytest.mark.parametrize("typed, meant", [(" 25 ", 25), ("1,000", 1000), ("+3", 3), ("−3", -3)])
def test_numbers_as_people_type_them(typed, meant):
    assert number(typed, "The change", -5000, 5000) == meant


@pytest.mark.parametrize("typed", ["+10", "1,5", "2.5", ""])
def test_a_total_is_not_guessed_from_a_change_or_a_fraction(typed):
    with pytest.raises(RuleError, match="Coins"):
        number(typed, "Coins")
