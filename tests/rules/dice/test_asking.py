import pytest

from rules.dice.asking import AskingTable, Unanswered, answered
from tests.rules.tables import seeded


def table_with(answers, real_dice=False, seed=1):
    return AskingTable(seeded(seed), lambda: str(seed), answers, real_dice)


def volley(table):
    """Two defences. The first may be rerolled."""
    first = table.test(6, "defence", "a")
    if table.offer(["reroll"], "luck", "a"):
        first["faces"][0] = table.roll(1, "reroll", "a")["total"]
    return first["faces"], table.test(6, "defence", "b")["faces"], table.faces(9), table.new_id()


def test_a_replay_repeats_every_random_answer():
    table = table_with({})
    assert volley(table) == volley(table_with(table.answers, seed=2))


def test_taking_an_offer_leaves_the_other_dice_alone():
    table = table_with({})
    before = volley(table)
    again = table_with(answered(table.answers, table.offers[0], "reroll"), seed=2)
    after = volley(again)
    assert after[0][1:] == before[0][1:]
    assert after[1:] == before[1:]
    assert again.offers == []


def test_taking_an_offer_withdraws_earlier_ones_that_spend_the_same_thing():
    def offers(table):
        table.offer(["block"], "guard", "a")
        for who in "ab":
            table.offer(["reroll"], "luck", who, {"spends": "luck"})
        return table

    first = offers(table_with({}))
    again = offers(table_with(answered(first.answers, first.offers[2], "reroll")))
    assert [offer["why"] for offer in again.offers] == ["guard"]


def test_real_dice_are_asked_for_and_never_invented():
    table = table_with({}, real_dice=True)
    with pytest.raises(Unanswered) as stop:
        table.roll(2, "morale", "x")
    question = stop.value.args[0]
    assert (question["kind"], question["count"], question["who"]) == ("roll", 2, "x")
    again = table_with(answered(table.answers, question, {"total": 9}), real_dice=True)
    assert again.roll(2, "morale", "x") == {"total": 9}


def test_a_paper_sheet_is_asked_even_with_the_tools_dice():
    with pytest.raises(Unanswered):
        table_with({}).test(3, "attack", "a", called=True)
