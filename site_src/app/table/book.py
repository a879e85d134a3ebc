"""A game's book: built-in content with the player's packs laid over it, read as it is needed."""

import json
import os

from rules.common.packs import HEADER, merge_section
from rules.common.records import in_order
from site_src.app.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CONTENT = "/content"

_sections: dict[str, tuple[object, Any]] = {}


class Book:
    def __init__(self, game: str, options: dict[str, Any]) -> None:
        self.game = game
        self.options = options

    def __getitem__(self, section: str) -> Any:
        if section == "options":
            return self.options
        packs = records.folder("packs")
        key = self.game + "/" + section
        if key not in _sections or _sections[key][0] is not packs:
            merged = built_in(self.game, section)
            for pack in self._packs():
                merged = merge_section(merged, pack, section)
            _sections[key] = (packs, merged)
        return _sections[key][1]

    def whole(self) -> dict[str, Any]:
        """Every section as plain data, for the lab."""
        names = {file[: -len(".json")] for file in os.listdir(f"{CONTENT}/{self.game}")}
        names |= {name for pack in self._packs() for name in pack if name not in HEADER}
        return {name: self[name] for name in names | {"options"}}

    def _packs(self) -> list[dict[str, Any]]:
        return [pack for pack in in_order(records.folder("packs")) if pack["game"] == self.game]


def built_in(game: str, section: str) -> Any:
    if section + ".json" not in os.listdir(f"{CONTENT}/{game}"):
        return []
    with open(f"{CONTENT}/{game}/{section}.json", "rb") as file:
        return json.loads(file.read())
