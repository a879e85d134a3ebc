"""Text under keys. What the browser refuses to keep stays in memory, so that play goes on."""

import json

from site_src.app.browser.bridge import BrowserError, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from site_src.app.store.shapes import Texts

unsaved: Texts = {}

# How the stored text began, checksum included, when each key was first held back.
_under: Texts = {}
_HEAD = 64


def read(key: str, length: int | None = None) -> str | None:
    """The text, or as much of its start as is asked for."""
    if key not in unsaved:
        return read_saved(key, length)
    text = unsaved[key]
    return text[:length] if text and length else text


def read_saved(key: str, length: int | None = None) -> str | None:
    try:
        text: str | None = call("read", key, length)
    except BrowserError:
        return None
    return text


def keys(prefix: str) -> list[str]:
    """In order."""
    try:
        found: list[str] = json.loads(call("keys", prefix))
    except BrowserError:
        found = []
    extra = [key for key in unsaved if key.startswith(prefix)]
    if not extra:
        return found
    # Through a set, since MicroPython's sort is quadratic on a list that is already in order.
    return sorted(key for key in set(found + extra) if unsaved.get(key, "") is not None)


def write(texts: Texts, make_room: Callable[[], bool], may_save: bool = True) -> None:
    """Save all of these or none, with whatever was refused before."""
    # What has been held back must not land on top of another tab's later change.
    may_save = may_save and all(read_saved(key, _HEAD) == _under[key] for key in _under)
    unsaved.update(texts)
    while may_save and not write_now(unsaved):
        may_save = make_room()
    if may_save:
        reset()
    for key in unsaved:
        if key not in _under and not key.startswith("undo/"):
            _under[key] = read_saved(key, _HEAD)


def reset() -> None:
    unsaved.clear()
    _under.clear()


def write_now(texts: Texts) -> bool:
    """False, with nothing changed, if the browser refuses any of them."""
    additions = [item for item in texts.items() if item[1] is not None]
    removals = [item for item in texts.items() if item[1] is None]
    if _write_in_order(additions + removals):
        return True
    # Removing first may make room. But a browser that refuses every write could not put anything
    # back, so each is first written again as it is.
    rewrites = [(key, read_saved(key)) for key, _ in removals]
    return any(text for _, text in rewrites) and _write_in_order(rewrites + removals + additions)


def _write_in_order(items: list[tuple[str, str | None]]) -> bool:
    written = []
    try:
        for key, text in items:
            written.append((key, call("write", key, text)))
    except BrowserError:
        # In reverse, so that each state passed through is one that fitted.
        for key, before in reversed(written):
            try:
                call("write", key, before)
            except BrowserError:
                # Another tab has taken the room. The whole change is still waiting to be saved.
                break
        return False
    for key, _ in items:
        _under.pop(key, None)
    return True
