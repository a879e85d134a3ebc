"""Limits on what players enter, kept in step with the schema."""

MAX_NAME = 100
MAX_LINE = 1000
MAX_NOTES = 20_000
MAX_AMOUNT = 999
MAX_FOES = 200


class RuleError(ValueError):
    """A request that cannot be met. Its message is written for the player."""


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def text(value: str, limit: int = MAX_LINE) -> str:
    if len(value) > limit:
        raise RuleError(f"That text has {len(value)} characters. The limit is {limit}.")
    return value


def name(value: str) -> str:
    trimmed = text(value.strip(), MAX_NAME)
    if not trimmed:
        raise RuleError("A name cannot be empty.")
    return trimmed


def copy_name(original: str, number: int = 1) -> str:
    ending = f" (copy {number})" if number > 1 else " (copy)"
    return original[: MAX_NAME - len(ending)] + ending


def number(value: int | str, what: str, low: int = 0, high: int = MAX_AMOUNT) -> int:
    """A whole number as tapped or typed."""
    if isinstance(value, str) and value.strip().startswith("+") and low >= 0:
        raise RuleError(f"{what} takes the number itself, without a plus sign.")
    try:
        whole = _typed(value) if isinstance(value, str) else value
    except ValueError:
        whole = low - 1
    if not low <= whole <= high:
        raise RuleError(f"{what} must be a whole number from {low} to {high}.")
    return whole


def _typed(value: str) -> int:
    groups = value.strip().replace("−", "-").split(",")
    return int("".join(groups) if all(len(each) == 3 for each in groups[1:]) else value)
