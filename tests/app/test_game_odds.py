import pytest

from rules.reavers.campaign import DEFAULT_OPTIONS
from site_src.app.lab.charts import fine_percent
from site_src.app.odds.adventurous import blow, kill_chances, pool
from site_src.app.odds.reavers import exchange
from site_src.bundler.content import house_sections

BOOK = house_sections("adventurous") | {"options": {"momentum": True, "advantage_stacks": False}}
SWORD = {"name": "Sword", "kind": "melee", "damage": [4, 8]}
BLADE = {"name": "Blade", "kind": "sword"}
RAT = {"name": "Rat", "hd": 1}


def test_a_pool_stays_within_one_to_six():
    assert [pool(1, -1), pool(3, -1), pool(3, 1), pool(5, 1)] == [1, 2, 4, 6]


def swing(weapon=SWORD, ap=0, **how):
    return blow(BOOK, 3, weapon, ap, **how)


def damages(*given, **how):
    return [damage for damage, _ in swing(*given, **how)[1]]


def test_a_blow_meets_armour():
    assert swing(SWORD, 1) == (3, [(0, 64 / 216), (3, 96 / 216), (7, 56 / 216)])
    assert damages(SWORD, 2, sneak=True) == [0, 6, 14]
    assert damages(SWORD, 9) == [0, 1, 1]
    assert damages(SWORD | {"pierce": True}, 9) == [0, 4, 8]


def test_a_magic_weapon_brings_its_bonuses():
    magic = SWORD | {"magic": True, "bonus": {"melee_damage": 1, "advantage": ["melee attack"]}}
    assert damages(magic) == [0, 5, 9]
    assert [swing(magic, edge=edge)[0] for edge in (0, 1, -1)] == [4, 4, 3]


def test_two_attacks_kill_with_one_strong_hit_or_two_weak():
    _, hit = swing()
    miss, weak, strong = 64 / 216, 96 / 216, 56 / 216
    expected = [strong, 1 - miss * miss - 2 * miss * weak]
    assert kill_chances(hit, hit, 8, 2) == pytest.approx(expected)


def results(weapon=BLADE, monster=RAT, edge=0, surprised=False, **options):
    book = house_sections("reavers") | {"options": DEFAULT_OPTIONS | options}
    dl, outcomes = exchange(book, 10, weapon, monster, edge, surprised)
    return dl, dict(zip(range(3, 19), outcomes, strict=True))


def test_an_exchange_deals_or_takes_the_difference():
    dl, by_total = results()
    assert dl == 20
    assert by_total[3] == pytest.approx((0, 7, 1 / 216))
    assert by_total[10] == pytest.approx((0, 0, 27 / 216))
    assert by_total[18] == pytest.approx((16, 0, 1 / 216))


def test_weapons_traits_and_options_all_count():
    assert results(None)[1][18][:2] == (8, 0)
    assert results(BLADE | {"kind": "bow"})[1][3][:2] == (0, 0)
    assert results(monster=RAT | {"hide": 3, "spines": 1})[1][18][:2] == (13, 1)
    assert results(monster=RAT | {"armed": True}, armed_foes_double=True)[1][3][:2] == (0, 14)
    assert results(edge=1, advantage_in_fights=True)[0] == 15


def test_surprise_holds_for_every_total():
    dl, by_total = results(surprised=True)
    assert (dl, by_total[5][:2], by_total[18][:2]) == (15, (0, 0), (26, 0))


def test_a_percentage_never_rounds_to_certain_or_impossible():
    shown = [fine_percent(chance) for chance in (0, 1e-9, 0.375, 0.5, 1 - 1e-9, 1)]
    assert shown == ["0%", "<0.1%", "37.5%", "50%", ">99.9%", "100%"]
