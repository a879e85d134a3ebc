"""The campaign in play, as a screen sees it."""

from site_src.app import parts, router
from site_src.app.routes import GAMES
from site_src.app.store import campaigns
from site_src.app.table.book import Book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class SavedState:
    """A game's state, read a piece at a time: a party's screen need not wait for a hundred foes."""

    def __init__(self, campaign_id: str, new_party: Callable[[], object]) -> None:
        self._id = campaign_id
        self._new_party = new_party
        self._read: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._read:
            found = campaigns.piece_of(self._id, name)
            self._read[name] = found or self._new_party() if name == "party" else found
        return self._read[name]


class Play:
    """`state` is the game's own `State`, and `book` its `Book`. Neither may be changed."""

    def __init__(self, game: str) -> None:
        setup = parts.module(f"rules.{game}.campaign")
        self.game = game
        self.title = GAMES[game]
        self.campaign = campaigns.current(game)
        self.id = self.campaign["id"]
        self.new_party = setup.new_party
        self.state: Any = SavedState(self.id, self.new_party)
        self.book: Any = Book(game, setup.DEFAULT_OPTIONS | self.campaign["options"])

    def link(self, *steps: str) -> str:
        return "/".join(("#", self.game) + steps)

    def screens(self, name: str) -> Any:
        """One of the modules that each game supplies to the frame (see docs/architecture.md)."""
        return parts.app_module(f"{self.game}.{name}")

    def someone(self, who: str) -> Any:
        """The character or foe with this id, if any."""
        return self.state["characters"].get(who) or self.state["foes"].get(who)

    def name_of(self, who: str) -> str:
        found = self.someone(who)
        return found["name"] if found else ""

    def started(self) -> dict[str, object]:
        """The records to save with any change, so that a new campaign exists from then on."""
        return campaigns.unsaved_start(self.campaign)


def current() -> Play:
    return Play(router.route.game or router.last_game)
