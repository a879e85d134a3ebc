import pytest

from rules.common.checks import RuleError
from rules.reavers.gear import encumbered, slots_used, weapon_in_hand
from tests.rules.reavers.scene import Scene, item


def purse(gp=0, sp=0, cp=0):
    return {"gp": gp, "sp": sp, "cp": cp}


def test_slots():
    scene = Scene()
    items = item("tool", 5), item("armour", 3), item("shield", 2), item("shield", 0)
    reaver = scene.reaver("a", *items, forgotten=2, purse=purse(100, 100, 99))
    assert slots_used(reaver) == 1 + 3 + 2 + 0 + 2 + 2
    assert not encumbered(reaver)
    scene.do("gain", who="a", amount="1")
    assert encumbered(reaver)


@pytest.mark.parametrize(
    "before, price, after",
    [
        (purse(1, 1, 30), 25, purse(1, 1, 5)),
        (purse(1), 1, purse(0, 9, 9)),
        (purse(0, 3, 2), 15, purse(0, 1, 7)),
        (purse(2, 0, 5), 105, purse(1)),
        (purse(1, 2, 3), 123, purse()),
        (purse(1, 2, 3), 24, purse(0, 9, 9)),
        (purse(0, 0, 250), 100, purse(0, 0, 150)),
    ],
)
def test_paying_makes_change(before, price, after):
    scene = Scene()
    reaver = scene.reaver(purse=dict(before))
    scene.do("pay", who="a", amount=price)
    assert reaver["purse"] == after


def test_a_price_in_gold_can_be_paid_in_copper_but_not_on_credit():
    scene = Scene()
    reaver = scene.reaver(purse=purse(cp=130))
    scene.do("pay", who="a", amount=1, coin="gp")
    assert reaver["purse"] == purse(cp=30)
    with pytest.raises(RuleError, match="costs 40 CP"):
        scene.do("pay", who="a", amount=4, coin="sp")


def test_coins_gained_or_given_are_not_converted():
    scene = Scene()
    giver, taker = scene.reaver("a"), scene.reaver("b")
    scene.do("gain", who="a", amount=250)
    scene.do("give_coins", who="a", to="b", amount=120)
    assert (giver["purse"], taker["purse"]) == (purse(cp=130), purse(cp=120))
    with pytest.raises(RuleError, match="only 0 GP"):
        scene.do("give_coins", who="a", to="b", amount=1, coin="gp")


@pytest.mark.parametrize(
    "ud, dice, price",
    [
        (0, [], 0),
        (1, [[4]], 4),
        (2, [[1, 2, 4]], 7),
        (3, [[1, 2, 4]], 70),
        (4, [[1, 2, 4]], 700),
        (5, [[1, 2, 4]], 7000),
        (6, [7], 70_000),
    ],
)
def test_buying_at_a_rolled_price(ud, dice, price):
    scene = Scene()
    reaver = scene.reaver(purse=purse(cp=70_000))
    scene.do("haggle", *(dice + ["buy"]), who="a", name="rope", ud=ud)
    assert reaver["purse"] == purse(cp=70_000 - price)
    assert [(each["name"], each["ud"]) for each in reaver["items"]] == [("Rope", ud)]


def test_a_price_can_be_declined_and_is_not_offered_beyond_the_purse():
    scene = Scene()
    reaver = scene.reaver(purse=purse(cp=9))
    assert scene.do("haggle", [3, 3, 3], who="a", name="Rope", ud=2).offered == ["buy"]
    table = scene.do("haggle", [3, 3, 4], who="a", name="Rope", ud=2)
    assert (table.offered, table.events[0]["short"]) == ([], 1)
    assert (reaver["items"], reaver["purse"]) == ([], purse(cp=9))


def test_selling_treasure():
    scene = Scene()
    reaver = scene.reaver("a", item("tool", worth=123))
    scene.do("sell_item", who="a", item=0)
    assert (reaver["items"], reaver["purse"]) == ([], purse(1, 2, 3))


def test_gear_fetches_half_a_rolled_price_if_the_offer_is_taken():
    scene = Scene()
    reaver = scene.reaver("a", item("tool", ud=2))
    assert scene.do("sell_item", [6, 6, 3], who="a", item=0).offered == ["sell"]
    assert (len(reaver["items"]), reaver["purse"]) == (1, purse())
    scene.do("sell_item", [6, 6, 3], "sell", who="a", item=0)
    assert (reaver["items"], reaver["purse"]) == ([], purse(cp=7))


def test_a_forgotten_slot_costs_10_cp_and_becomes_a_common_item():
    scene = Scene()
    reaver = scene.reaver(purse=purse(cp=25))
    scene.do("buy_forgotten", who="a")
    assert (reaver["purse"]["cp"], slots_used(reaver)) == (15, 1)
    scene.do("remember", who="a", name="A very long ladle")
    assert reaver["items"] == [{"name": "A very long ladle", "ud": 2}]
    assert slots_used(reaver) == 1
    with pytest.raises(RuleError, match="no forgotten slot"):
        scene.do("remember", who="a", name="Rope")


def test_a_forgotten_slot_without_a_free_one_gets_a_reminder():
    scene = Scene()
    reaver = scene.reaver(purse=purse(cp=25), forgotten=9)
    assert not scene.do("buy_forgotten", who="a").told("overfilled")
    assert scene.do("buy_forgotten", who="a").told("overfilled")
    assert (reaver["forgotten"], reaver["purse"]["cp"]) == (11, 5)


def test_what_a_paper_reaver_is_given_does_not_act_unseen():
    scene = Scene()
    scene.reaver("a", item("armour"))
    paper = scene.reaver("p", paper=True, pace="dagger")
    scene.foes()
    assert scene.do("give_item", who="a", item=0, to="p").told("item")
    assert (paper["items"], scene.fight["ranks"]["p"] // 10) == ([], 0)


def test_a_days_food_is_provisions_or_1_cp_or_hunger():
    scene = Scene()
    stocked = scene.reaver("a", item("food"), purse=purse(cp=5))
    paying = scene.reaver("b", purse=purse(sp=1), starving=True)
    broke = scene.reaver("c")
    scene.do("eat", [4])
    assert (stocked["items"][0]["ud"], stocked["purse"]) == (1, purse(cp=5))
    assert (paying["starving"], paying["purse"]) == (False, purse(cp=9))
    assert broke["starving"]


def test_one_weapon_is_in_hand_and_the_next_is_drawn_when_it_goes():
    scene = Scene()
    reaver = scene.reaver("a", item("dagger", 1), item("bow"), item("sword"))
    scene.do("use_item", who="a", item=1)
    assert [each.get("in_use") for each in reaver["items"]] == [None, True, None]
    scene.do("use_item", who="a", item=0)
    scene.do("roll_usage", [5], who="a", item=0)
    assert weapon_in_hand(reaver)["kind"] == "sword"
    scene.do("drop_item", who="a", item=2)
    assert weapon_in_hand(reaver)["kind"] == "bow"


def test_a_mended_shield_is_worn_again():
    scene = Scene()
    shield = scene.reaver("a", item("shield", 0))["items"][0]
    scene.do("edit_item", who="a", item=0, field="ud", value="2")
    assert shield["in_use"]
    with pytest.raises(RuleError, match="from 0 to 6"):
        scene.do("edit_item", who="a", item=0, field="ud", value="7")


def test_giving_an_item():
    scene = Scene()
    giver, taker = scene.reaver("a", item("sword")), scene.reaver("b", item("dagger"))
    scene.do("give_item", who="a", item=0, to="b")
    assert (giver["items"], taker["items"][1]) == ([], item("sword"))
