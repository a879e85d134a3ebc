"""The lab: work that needs full Python. It runs on Pyodide in a worker, and on CPython."""

from collections.abc import Mapping


def distribution(text: str) -> Mapping[int, int]:
    """Each total that typed dice can give, with its weight. For "6x ...", those of one result.

    Raises `rules.dice.errors.DiceError` for bad notation, and for a job that is too big.
    """
    # A forecast should not wait for icepool to load.
    from site_src.lab.exact.totals import exact_odds

    return exact_odds(text).weights
