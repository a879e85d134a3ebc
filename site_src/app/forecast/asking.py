"""Asking the lab, which is told only as much of the campaign as a fight can touch."""

from rules.common.records import find, present
from site_src.app.lab.jobs import Job
from site_src.app.widgets import empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.markup import View
    from site_src.app.table.play import Play

SECTIONS = ("options", "stat_names", "xp_steps")
"""What the rules read from the book during a fight, besides monsters."""


class FollowingJob(Job):
    """Starts afresh whenever its question changes, as after an undo or a tap in another tab."""

    _followed: dict[str, object] | None = None

    def follow(self, asked: dict[str, object]) -> None:
        if asked != self._followed:
            self._followed = asked
            self.start(asked)

    def forget(self) -> None:
        self.cancel()
        self._followed = None


def no_party(play: Play) -> View:
    return empty(
        icon("users"),
        t'A forecast needs a party. <a href="{play.link()}">Roll some characters</a> first.',
    )


def arguments(play: Play, monsters: list[Any], under_way: bool = False) -> dict[str, object]:
    state, book = play.state, play.book
    return {
        "game": play.game,
        "state": {
            "party": state["party"],
            "characters": {pc["id"]: pc for pc in present(state["characters"])},
            "fight": state["fight"] if under_way else None,
            "foes": state["foes"] if under_way else {},
        },
        "book": {name: book[name] for name in SECTIONS} | {"monsters": monsters},
    }


def summoned(play: Play, fielded: list[Any]) -> list[Any]:
    """The monsters that these groups or foes can call into the fight."""
    names = {
        attack["summons"]
        for each in fielded
        for attack in each["monster"].get("attacks", ())
        if "summons" in attack
    }
    found = [find(play.book["monsters"], name) for name in sorted(names)]
    return [monster for monster in found if monster]
