"""The reference as the build hands it to the page. For type checking only."""

from typing import TypedDict


class Topic(TypedDict):
    slug: str
    title: str
    chapter: str
    html: str
    about: str
    """The title and its synonyms, as `search.index_of` leaves them."""
    words: str
    """The text, likewise."""


class Reference(TypedDict):
    credit: str
    topics: list[Topic]
