"""Random numbers, the clock, files, and what this browser allows."""

import json

from site_src.app.browser.bridge import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WORD = 1 << 30
_words: list[int] = []
_facts: dict[str, Any] = {}
_last_stamp = 0


def below(limit: int) -> int:
    """A secure random number from 0 up to the limit, which is at most 2**30."""
    # Words past the last whole multiple of the limit would favour low numbers.
    fair = _WORD - _WORD % limit
    while True:
        if not _words:
            _words.extend(json.loads(call("randomWords", 256)))
        word = _words.pop()
        if word < fair:
            return word % limit


def now() -> int:
    """Seconds since 1970."""
    return int(call("now")) // 1000


def new_id() -> str:
    """Sorts by age, and ends in random digits so that tabs and phones do not collide."""
    global _last_stamp
    _last_stamp = max(int(call("now")), _last_stamp + 1)
    return f"{_last_stamp:011x}{below(1 << 20):05x}"


def when(seconds: int, with_date: bool = False) -> str:
    text: str = call("when", str(seconds), with_date)
    return text


def fold(text: str) -> str:
    """Text as a search should see it: lower case, without accents."""
    return _lowered("fold", text)


def lower(text: str) -> str:
    """Lower case in any alphabet. MicroPython's own knows only ASCII."""
    return _lowered("lower", text)


def fact(name: str) -> Any:
    """One of `facts` in static/js/page/platform.js."""
    if not _facts:
        _facts.update(json.loads(call("facts")))
    return _facts[name]


def download(name: str, text: str, media_type: str = "application/json") -> None:
    call("download", name, text, media_type)


def _lowered(way: str, text: str) -> str:
    lowered: str = text.lower() if len(text.encode()) == len(text) else call(way, text)
    return lowered
