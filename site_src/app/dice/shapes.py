"""What the dice screen saves. For type checking and the schema only."""

from typing import Annotated, TypedDict

from annotated_types import Len

from rules.common.shapes import Id, Name
from rules.dice import limits


class SavedRoll(TypedDict):
    id: Id
    name: Name
    text: Annotated[str, Len(1, limits.LENGTH)]
