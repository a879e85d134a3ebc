"""Searching and filtering a book's monsters."""

from site_src.app import ui
from site_src.app.browser.platform import fold
from site_src.app.markup import cached
from site_src.app.widgets import capital, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import BaseMonster
    from site_src.app.markup import View

_THREATS = (("", "Any"), ("1-2", "1–2"), ("3-4", "3–4"), ("5-6", "5–6"), ("7-10", "7 and up"))

_index: tuple[object, list[str]] = (None, [])


def places(monsters: list[BaseMonster]) -> list[str]:
    return sorted({place for monster in monsters for place in monster.get("places", ())})


def matching(monsters: list[BaseMonster]) -> list[BaseMonster]:
    """Those that fit the filters, with matches by name first."""
    words = fold(ui.local.get("search", "")).split()
    found = monsters
    if words:
        rows = list(zip(_searchable(monsters), monsters))
        words = [word if any(word in row[0] for row in rows) else _stem(word) for word in words]
        for word in words:
            rows = [row for row in rows if word in row[0]]
        named = [monster for text, monster in rows if text.find(words[0]) < text.find("\n")]
        found = named + [monster for text, monster in rows if text.find(words[0]) > text.find("\n")]
    place, threat = ui.local.get("place"), ui.local.get("threat")
    if place:
        found = [monster for monster in found if place in monster.get("places", ())]
    if threat:
        low, high = (int(end) for end in threat.split("-"))
        found = [monster for monster in found if low <= monster.get("threat", 0) <= high]
    return found


def filters(monsters: list[BaseMonster]) -> View:
    return t"""<div class="fields filters"><label class="field"><span>Search</span><input type="search"
        autocomplete="off" {ui.search.input(key="search")}></label>
        {cached(_selects, monsters, ui.local.get("place", ""), ui.local.get("threat", ""))}</div>"""


def _selects(monsters: list[BaseMonster], place: str, threat: str) -> View:
    where = [("", "Anywhere")] + [(each, capital(each)) for each in places(monsters)]
    return [
        select("Place", where, place, ui.search.change(key="place")),
        select("Threat", _THREATS, threat, ui.search.change(key="threat")),
    ]


def _stem(word: str) -> str:
    """What a plural shares with its singular: "wol" for wolves."""
    for ending in ("ves", "ies", "es", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 1:
            return word[: -len(ending)]
    return word


def _searchable(monsters: list[BaseMonster]) -> list[str]:
    global _index
    if _index[0] is not monsters:
        texts = [
            "\n".join(
                [each["name"], each.get("description", ""), each.get("source", "")]
                + each.get("places", [])
            )
            for each in monsters
        ]
        _index = (monsters, [fold(text) for text in texts])
    return _index[1]
