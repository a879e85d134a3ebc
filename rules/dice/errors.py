"""Why typed dice were refused."""


class DiceError(ValueError):
    """`start` and `end` slice the fault out of what was typed.

    `fixes` lists what may have been meant, as pairs of a description and a rewritten expression.
    """

    def __init__(
        self, message: str, start: int, end: int, fixes: list[tuple[str, str]] | None = None
    ) -> None:
        super().__init__(message)
        self.start = start
        self.end = end
        self.fixes = fixes or []


class AmbiguousDiceError(DiceError):
    """Other tools read this in two ways, and `fixes` holds both."""
