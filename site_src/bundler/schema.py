"""Schemas, made from the same `TypedDict`s that mypy checks."""

from functools import cache
from importlib import import_module
from typing import Any

from pydantic import ConfigDict, TypeAdapter

STRICT = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


@cache
def adapter(game: str, shape: str) -> TypeAdapter[Any]:
    """A checker for one of a game's shapes, such as "Pack" or "State"."""
    found = getattr(import_module(f"rules.{game}.shapes"), shape)
    # Pydantic takes no config for a bare TypedDict, but hands a wrapper's config down to it.
    return TypeAdapter(found | None, config=STRICT)


def schema_files() -> dict[str, bytes]:
    """The published schemas, which the page also checks imports against."""
    return {}
