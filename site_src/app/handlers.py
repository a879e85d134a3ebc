"""Ties controls to functions by name, so that a tap means the same before Python is ready."""

import json
from string.templatelib import Template

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_handlers: dict[str, Callable[..., object]] = {}


class handler:  # noqa: N801 (used as a decorator)
    """Marks a function that controls can call. Its methods give the attribute that does so."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function
        module = function.__globals__["__name__"]
        self.name = module[len("site_src.app.") :] + "." + function.__name__
        _handlers[self.name] = function

    def tap(self, **args: object) -> Template:
        return self.bind("tap", args)

    def change(self, **args: object) -> Template:
        """Adds `value` once a field is left or chosen."""
        return self.bind("change", args)

    def input(self, **args: object) -> Template:
        """Adds `value` at each keystroke."""
        return self.bind("input", args)

    def submit(self, **args: object) -> Template:
        """Adds each of a form's fields by name, then resets it unless it has `data-keep`."""
        return self.bind("submit", args)

    def bind(self, event: str, args: dict[str, object]) -> Template:
        quoted = json.dumps(args).replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")
        # Each string made costs MicroPython a search of all its names, so this is one join.
        return Template("".join(("data-", event, "='", self.name, " ", quoted, "'")))


def dispatch(call: str, values: dict[str, Any]) -> None:
    name, _, args = call.partition(" ")
    if name not in _handlers:
        __import__("site_src.app." + name.rpartition(".")[0])
    _handlers[name](**(json.loads(args) | values))
