from rules.common.packs import merge

FIRST = {"name": "A", "monsters": [{"name": "Rat", "hp": 1}], "names": ["Ash"], "steps": [3, 6]}


def test_entries_add_or_replace_their_namesakes():
    second = {"name": "B", "monsters": [{"name": "Bat", "hp": 2}, {"name": "RAT", "hp": 3}]}
    assert merge([FIRST, second])["monsters"] == [
        {"name": "RAT", "hp": 3, "source": "B"},
        {"name": "Bat", "hp": 2, "source": "B"},
    ]


def test_names_add_and_settings_replace():
    book = merge([FIRST, {"name": "B", "names": ["Ash", "Elm"], "steps": [1]}])
    assert (book["names"], book["steps"]) == (["Ash", "Elm"], [1])


def test_a_section_can_be_replaced_whole():
    book = merge([FIRST, {"name": "B", "replace": ["names"], "names": ["Elm"]}])
    assert book["names"] == ["Elm"]
