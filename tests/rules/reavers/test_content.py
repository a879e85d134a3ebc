from tests.rules.reavers.scene import HOUSE

PLAIN_KEYS = {"name", "source", "description", "places", "hd", "fewest", "most", "threat", "pace"}


def test_the_d66_table_is_whole_and_each_item_suggests_backgrounds():
    rows = [each for each in HOUSE["items"] if "d66" in each]
    sides = range(1, 7)
    assert sorted(each["d66"] for each in rows) == [a * 10 + b for a in sides for b in sides]
    suggesting = [name for each in HOUSE["backgrounds"] for name in each["items"]]
    assert set(suggesting) == {each["name"] for each in rows}
    assert all(suggesting.count(each["name"]) >= 2 for each in rows)


def test_people():
    assert len(HOUSE["names"]) >= 100
    assert len(HOUSE["vocations"]) >= 36
    assert any(each.get("magic") for each in HOUSE["vocations"])
    assert all(len(each["name"].split()) == 1 for each in HOUSE["vocations"])
    assert all(len(each["name"].split()) <= 2 for each in HOUSE["backgrounds"])


def test_monsters_span_1_to_10_hd_and_each_plays_differently():
    monsters = HOUSE["monsters"]
    assert len(monsters) >= 36
    assert {each["hd"] for each in monsters} == set(range(1, 11))
    assert all(each["description"] and set(each) - PLAIN_KEYS for each in monsters)


def test_every_depth_is_stocked_and_every_place_is_a_depth():
    depths = {each["name"] for each in HOUSE["depths"]}
    for section in ("monsters", "rooms", "treasures"):
        places = [place for each in HOUSE[section] for place in each["places"]]
        assert set(places) == depths
        assert all(places.count(depth) >= 5 for depth in depths)
