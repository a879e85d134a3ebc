"""What the app itself saves, beside the games' states. For type checking and the schema only."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from annotated_types import Interval, MaxLen
from pydantic import StringConstraints

from rules.common.shapes import Id, Name
from rules.dice.shapes import Answers, Question

Seconds = Annotated[int, Interval(ge=0, le=10**11)]
Text = Annotated[str, MaxLen(20_000)]

type Texts = dict[str, str | None]
"""Stored text by key, with None for a record that is absent."""


class Line(TypedDict):
    """One worded step of a result. The log keeps these, and so never needs a game to be read."""

    text: Text
    title: NotRequired[Text]
    tone: NotRequired[Literal["good", "mixed", "bad", "note"]]
    dice: NotRequired[Annotated[str, StringConstraints(pattern=r"^[-0-9/*?xr! ]*$")]]
    """Dice as `lines.die` writes them, with spaces between."""
    rule: NotRequired[Annotated[str, StringConstraints(pattern=r"^[a-z-]{1,40}$")]]
    """The heading of the rules reference that explains it."""


class LogEntry(TypedDict):
    at: Seconds
    lines: list[Line]
    again: NotRequired[Text]
    """Dice notation that rolls it again."""


class Campaign(TypedDict):
    id: Id
    game: str
    name: Name
    options: dict[str, bool | str | int]
    """Only those that differ from the game's defaults."""
    deleted: NotRequired[bool]


class Binned(TypedDict):
    at: Seconds
    folder: Literal["characters", "encounters"]
    record: dict[str, Any]


class Attempt(TypedDict):
    """An action with its answers so far: enough to play it again from its start."""

    campaign: Id
    name: str
    args: dict[str, Any]
    answers: Answers
    base: Texts
    """When a reaction replays a finished action: the records as they were before it."""
    offers: list[Question]
    asked: list[Question]
    """What the player has been asked. While the action is pending, the last is still open."""
    lines: list[Line]


class Step(TypedDict):
    label: str
    before: Texts
    after: Texts
    """Only the head of each text, which holds its checksum."""
    attempt: NotRequired[Attempt]
