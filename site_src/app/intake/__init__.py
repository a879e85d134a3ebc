"""The one way in for outside data: parsed by the browser, limited, and checked against a schema.

Nothing reaches `done` unless it passed. Otherwise `failed` is given a message for the player or,
without it, the message shows as an alert.
"""

from rules.common.checks import RuleError
from rules.intake.faults import schema_fault
from rules.intake.reading import MAX_BYTES, MAX_DEPTH, MAX_KEYS, SLIPS, refusal
from site_src.app.browser.bridge import request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rules.intake.places import FaultError

    Done = Callable[[Any], object]
    Failed = Callable[[str], object]


def read(
    done: Done,
    *,
    file: str = "",
    text: str = "",
    schema: str = "",
    failed: Failed | None = None,
    limit: int = MAX_BYTES,
    by_hand: bool = False,
) -> None:
    """Take in pasted `text`, or the `file` in the field with that id.

    `schema` is a published schema's file name. Without one, `done` must call `check` itself. What
    was typed `by_hand` may be TOML as well as JSON, and is forgiven the commonest slips.
    """

    def answer(reply: dict[str, Any]) -> None:
        if "refused" in reply:
            _fail(refusal(reply, limit), failed)
        elif "paths" in reply:
            _fail(str(schema_fault(reply["schema"], reply["data"], reply["paths"])), failed)
        else:
            done(reply["data"])

    options = {
        "bytes": limit,
        "depth": MAX_DEPTH,
        "width": MAX_KEYS,
        "schema": schema,
        "slips": by_hand and SLIPS,
    }
    request("intake.read", {"file": file, "text": text}, options, done=answer, failed=failed)


def check(
    data: object,
    schema: str,
    done: Done,
    failed: Failed | None = None,
    wording: Callable[[FaultError], str] = str,
) -> None:
    """Hold data that is already here against a published schema."""

    def answer(reply: dict[str, Any]) -> None:
        if "paths" in reply:
            _fail(wording(schema_fault(reply["schema"], data, reply["paths"])), failed)
        else:
            done(data)

    request("intake.check", data, schema, done=answer, failed=failed)


def _fail(message: str, failed: Failed | None) -> None:
    if not failed:
        raise RuleError(message)
    failed(message)
