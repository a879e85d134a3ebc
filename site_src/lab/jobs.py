"""What the worker runs: any function in this package, with JSON going in and coming out."""

import json
import traceback
from collections.abc import Generator, Iterator
from importlib import import_module


def messages(name: str, arguments: str) -> Iterator[str]:
    """Runs a function such as "exact.chart.compare" on a JSON object of keyword arguments.

    Yields a message for its result or, if it is a generator, for each value that it yields.
    A `ValueError` is a refusal, worded for the user. Anything else is a fault of ours.
    """
    try:
        module, _, function = f"{__package__}.{name}".rpartition(".")
        result = getattr(import_module(module), function)(**json.loads(arguments))
        for value in result if isinstance(result, Generator) else [result]:
            yield _message(kind="value", value=value)
    except ValueError as refusal:
        yield _message(kind="error", message=str(refusal))
    except Exception as fault:
        traceback.print_exc()
        yield _message(kind="error", message=f"The lab could not finish this ({fault!r}).")


def _message(**fields: object) -> str:
    return json.dumps(fields, allow_nan=False)
