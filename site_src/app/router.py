"""Follows the address, fetching a screen's code before showing it.

A screen's module has `view(*rest)`, and may have `enter(*rest)` and `leave()`. In a game, `view`
and `enter` are given the `Play` first.
"""

from site_src.app import parts, routes, ui
from site_src.app.browser.bridge import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any


class Route:
    def __init__(self, game: str, name: str, rest: list[str], module: ModuleType | None) -> None:
        self.game = game
        self.name = name
        self.rest = rest
        self.module = module

    def address(self) -> str:
        return "#/" + "/".join([step for step in [self.game, self.name] + self.rest if step])

    def arguments(self) -> list[Any]:
        first = [parts.app_module("table.play").current()] if self.game else []
        return first + self.rest


route = Route("", "", [], None)

last_game = ""
"""Keeps a game's navigation in place while its players use the dice screen."""

came_from = ""
"""The address of the screen before this one, if there was one."""

on_arrival: Callable[[], None] | None = None


def go(address: str, replace: bool = False) -> None:
    call("go", address, replace)
    follow()


def follow() -> None:
    address = call("hash")
    steps = address[2:].rstrip("/").split("/") if address.startswith("#/") else [""]
    game = steps.pop(0) if steps[0] in routes.GAMES else ""
    name = steps.pop(0) if steps else ""
    module_name = (routes.IN_GAME if game else routes.TOP).get(name)

    def arrive() -> None:
        if call("hash") != address:
            return
        found = module_name
        if game and name in parts.app_module(game).SCREENS:
            found = f"{game}.{name}"
        _enter(Route(game, name, steps, parts.app_module(found) if found else None))

    parts.need(routes.parts_for(game, name), arrive, _not_fetched)


def _enter(new: Route) -> None:
    global route, last_game, came_from
    old, route = route, new
    came_from = old.address() if old.module else ""
    if hasattr(old.module, "leave"):
        old.module.leave()  # type: ignore[union-attr]
    if new.game or not new.name:
        last_game = new.game
    ui.local.clear()
    ui.panel = None
    if on_arrival:
        on_arrival()
    if hasattr(new.module, "enter"):
        new.module.enter(*new.arguments())  # type: ignore[union-attr]


def _not_fetched(reason: str) -> None:
    ui.alert = f"That screen could not be fetched ({reason}). Check the connection and reload."
