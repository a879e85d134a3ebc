"""Views are t-strings. Whatever is put into one is escaped, unless it is itself a t-string."""

from string.templatelib import Template

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    View = Template | str | int | Sequence["View"] | None

# MicroPython searches all its names each time that it makes a string, so these are made once.
_NUMBERS = [str(number) for number in range(101)]

_VIEWS_KEPT = 100

_cache: dict[tuple[int, ...], tuple[object, Template]] = {}
_older: dict[tuple[int, ...], tuple[object, Template]] = {}


def escape(text: str) -> str:
    """Safe in text and in quoted attributes."""
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;").replace("'", "&#39;")
    )


def html(view: View) -> str:
    """None, False and True draw nothing, so `{flag and t"..."}` works. Lists draw in turn."""
    pieces: list[str] = []
    _write(view, pieces.append)
    return "".join(pieces)


def cached(view: Callable[..., View], *values: object) -> Template:
    """`view(*values)`, reused for as long as they are the very same objects, as records are.

    It may also read the book: a change of packs or options drops every cached view.
    """
    key = (id(view),) + tuple([id(value) for value in values])
    # The entry holds on to the objects, so that their ids cannot be reused.
    entry = _older.get(key) or _cache.get(key) or ((view, values), Template(html(view(*values))))
    _cache[key] = entry
    return entry[1]


def forget() -> None:
    _cache.clear()
    _older.clear()


def sweep() -> None:
    """Drop cached views that have not been used for a while. Call it between draws."""
    global _cache, _older
    if len(_cache) > _VIEWS_KEPT:
        _older, _cache = _cache, {}


def _write(value: Any, out: Callable[[str], None]) -> None:
    kind = type(value)
    if kind is tuple and value and value[0] is ...:
        # A t-string, as the build leaves it (see bundler/bytecode.py).
        _, strings, values = value
    elif kind is Template:
        strings, values = value.strings, value.values
    else:
        if kind is list or kind is tuple:
            for each in value:
                _write(each, out)
        elif value is not None and kind is not bool:
            out(escape(str(value)))
        return
    out(strings[0])
    place = 1
    for each in values:
        # The commonest values are written here, to save a call each.
        if type(each) is str:
            out(escape(each))
        elif type(each) is int:
            out(_NUMBERS[each] if 0 <= each <= 100 else str(each))
        elif each is not None:
            _write(each, out)
        out(strings[place])
        place += 1
