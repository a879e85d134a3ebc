"""The shapes of a typed roll's results. For type checking and the schema only."""

from typing import Literal, NotRequired, TypedDict

type Mark = Literal["dropped", "rerolled", "exploded", "success", "failure"]


class RolledDie(TypedDict):
    face: int
    value: int
    """What it stands for: its face, unless a minimum, a maximum or an explosion changed that."""
    marks: list[Mark]


class DicePart(TypedDict):
    kind: Literal["dice"]
    die: str
    """What follows the D: "6", "66", "F"."""
    dice: list[RolledDie]
    counted: bool
    """Whether the total is a count of successes, rather than a sum."""
    total: int


class NumberPart(TypedDict):
    kind: Literal["number"]
    total: int
    dropped: NotRequired[bool]


class TextPart(TypedDict):
    kind: Literal["sign", "label"]
    text: str


type Part = DicePart | NumberPart | TextPart


class Result(TypedDict):
    total: int
    """For a test, 1 on success and 0 on failure."""
    parts: list[Part]
    """The working, in reading order."""
    tested: NotRequired[int]
    """For a test, the total that was tested."""
