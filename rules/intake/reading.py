"""The limits on outside data, and why it could not be read at all."""

from rules.intake.hints import toml_hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

MAX_BYTES = 20_000_000
MAX_PACK_BYTES = 2_000_000
MAX_DEPTH = 24
MAX_KEYS = 20_000
"""In one object. MicroPython's dicts slow sharply beyond this."""

_STRAY = (
    # A chat's code fence, with the talk before and after it.
    r"^(?:[^={`]*\n)?```\w*",
    r"```[^={`]*$",
    r"```\w*",
    r"\u00a0",
    r"(?:#|//).*",
    r"/\*[\s\S]*?\*/",
    r",(?=\s*(?:(?:#|//).*\n\s*)*[\]}])",
)
_LEFT_ALONE = (
    r'"""[\s\S]*?(?:"""|$)',
    r"'''[\s\S]*?(?:'''|$)",
    r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?',
    r"'[^'\n]*'?",
    r"/\*[\s\S]*",
)
SLIPS = r"\b(true|false)\b|(" + "|".join(_STRAY) + ")|" + "|".join(_LEFT_ALONE)
"""Steps over strings to find what people type and a parser would refuse.

The first group is to be put in lower case. The second is to be blanked: a fence, a no-break space,
a comment or a trailing comma.
"""


def refusal(fault: Mapping[str, Any], limit: int) -> str:
    reason = fault["refused"]
    if reason == "size":
        return f"That is too big. The limit is {_size(limit)}."
    if reason == "depth":
        return f"That is nested more than {MAX_DEPTH} levels deep, which is the limit."
    if reason == "width":
        return f"That has more than {MAX_KEYS:,} keys in one place, which is the limit."
    if reason == "encoding":
        return "That is not UTF-8 text. If you wrote it, save it again with the encoding UTF-8."
    if reason == "empty":
        return "That is empty."
    if not fault["line"]:
        return f"That is not {reason}, or it was cut short ({fault['why']})."
    text = fault["text"].strip()
    curled = any(quote in text for quote in "“”„")
    hint = toml_hint(text[:200], fault["why"]) if reason == "TOML" else ""
    why = 'use straight quotes (") around text' if curled else hint or fault["why"]
    shown = text if len(text) <= 60 else text[:60] + "…"
    return f"Line {fault['line']} is not valid {reason}: {why}." + (shown and f" It reads: {shown}")


def _size(size: int) -> str:
    return f"{size // 1_000_000} MB" if size >= 1_000_000 else f"{size // 1000} KB"
