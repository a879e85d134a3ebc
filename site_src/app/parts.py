"""Importing code that may not have arrived yet."""

import sys

from site_src.app.browser.bridge import call, request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def module(name: str) -> Any:
    """A module by its full name, from a part that has arrived."""
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def app_module(name: str) -> Any:
    return module("site_src.app." + name)


def arrived(names: list[str]) -> bool:
    return all(call("hasPart", name) for name in names)


def need(
    names: list[str], then: Callable[[], object], failed: Callable[[str], object] | None = None
) -> None:
    """Call `then` once these parts are here, which may be at once."""
    if arrived(names):
        then()
    else:
        request("loadParts", names, done=lambda _: then(), failed=failed)


def need_in_the_end(names: list[str], then: Callable[[], object]) -> None:
    """Like `need`, for what nobody is waiting on: it keeps trying, and says nothing."""

    def try_later(reason: str) -> bool:
        request("pause", done=lambda _: need_in_the_end(names, then))
        return False

    need(names, then, try_later)
