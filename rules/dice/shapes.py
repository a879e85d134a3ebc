"""The shapes of questions and answers. For type checking and the schema only."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

type Event = Mapping[str, Any]
"""Something that happened: a `kind`, and whatever that kind needs to be worded later."""

type Answer = dict[str, Any]
"""A test's `faces` or, where only its result was called out, the game's own summary of them."""

type Answers = dict[str, list[Any]]
"""All that a table has said during one action, listed under each question's key."""


class Sum(TypedDict):
    total: int
    faces: NotRequired[list[int]]


class Question(TypedDict):
    kind: Literal["test", "roll", "choice", "offer"]
    why: str
    who: str
    count: int
    options: list[str]
    about: dict[str, Any]
    key: str
    turn: int
    """How many times the action had asked this before."""
