"""Uses idle moments to do what would otherwise slow a first tap: imports, and reading content."""

import os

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
    for package in ("rules/common", f"rules/{game}", f"site_src/app/{game}", "site_src/app/table"):
        for file in os.listdir("/" + package):
            if file.endswith(".mpy") and file != "__init__.mpy":
                yield parts.module(package.replace("/", ".") + "." + file[:-4])
    play = parts.app_module("table.play").Play(game)
    for file in os.listdir("/content/" + game):
        yield play.book[file[:-5]]
    yield parts.app_module("table.draft").Draft(play, {}).close()
    yield parts.app_module("store.log").size(play.id)
