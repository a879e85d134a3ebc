"""Uses idle moments to do what would otherwise slow a first tap: imports, and reading content."""

import os
import sys

from site_src.app import parts, router
from site_src.app.browser.bridge import request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_warmed: set[str] = set()


def keep_warm() -> None:
    router.on_arrival = _warm_current_game
    _warm_current_game()


def _warm_current_game() -> None:
    game = router.route.game
    if game and game not in _warmed:
        _warmed.add(game)
        _run_when_idle(_chores(game))


def _run_when_idle(chores: Iterator[object]) -> None:
    def step(_: object) -> bool:
        for _ in chores:
            _run_when_idle(chores)
            break
        return False

    request("idle", done=step)


def _chores(game: str) -> Iterator[object]:
    """What any action needs comes first."""
    play = parts.app_module("table.play").Play(game)
    yield from _imports("rules/common")
    yield from _imports("rules/" + game)
    yield play.screens("wording")
    yield parts.app_module("table.draft").Draft(play, {}).close()
    yield parts.app_module("store.log").size(play.id)
    for file in os.listdir("/content/" + game):
        yield play.book[file[: -len(".json")]]
    yield from _imports("site_src/app/" + game)
    yield from _imports("site_src/app/table")


def _imports(package: str) -> Iterator[object]:
    for file in os.listdir("/" + package):
        name = package.replace("/", ".") + "." + file[: -len(".mpy")]
        if file.endswith(".mpy") and file != "__init__.mpy" and name not in sys.modules:
            yield parts.module(name)
