"""Dungeon Reavers: roll 3D6 and a stat, and beat the difficulty level (DL)."""

# How many of the 216 rolls of 3D6 make each sum from 3 to 18.
_WAYS = (1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1)


def odds(stat: int, dl: int) -> float:
    """The chance that 3D6 + `stat` is higher than `dl`. A tie fails."""
    return sum(_WAYS[max(0, dl - stat - 2) :]) / 216
