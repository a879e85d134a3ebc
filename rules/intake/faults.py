"""Saying in plain words where data breaks its schema, and how.

A validator gives the verdict and the places to look. The words come from the schema itself.
"""

from rules.intake.places import FaultError, step_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rules.intake.places import Path

    Schema = dict[str, Any]

_KINDS = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer"}
_WANTED = {
    "object": "a set of keys and values",
    "array": "a list",
    "string": "text",
    "boolean": "true or false",
    "integer": "a number",
    "number": "a number",
    "null": "null",
}


def schema_fault(schema: Schema, data: object, paths: Sequence[Path]) -> FaultError:
    """The first fault on the way to any of these places or, failing that, the last place."""
    for path in paths:
        node, value = schema, data
        for depth in range(len(path) + 1):
            node = _branch(schema, node, value)
            found = _problem(node, value)
            if found:
                return FaultError(data, list(path[:depth]) + found[0], found[1])
            if depth < len(path):
                node, value = _inner(node, path[depth]), step_into(value, path[depth])
    return FaultError(data, paths[-1], "is not in the form that it should have")


def resolved(schema: Schema, node: Schema) -> Schema:
    """A node with its reference followed."""
    found: Schema = schema["$defs"][node["$ref"].split("/")[-1]] if "$ref" in node else node
    return resolved(schema, found) if "$ref" in found else found


def unknown_key(key: str, known: Schema) -> str:
    near = [each for each in sorted(known) if _alike(each, key)]
    return "is not a known key" + (f". Did you mean {near[0]}?" if near else "")


def _inner(node: Schema, step: str | int) -> Schema:
    rest = node.get("items") or node.get("additionalProperties")
    found: Schema = node.get("properties", {}).get(step, rest if isinstance(rest, dict) else {})
    return found


def _branch(schema: Schema, node: Schema, value: object) -> Schema:
    """In a union, the kind that the value set out to be."""
    node = resolved(schema, node)
    options = [_branch(schema, each, value) for each in node.get("anyOf") or node.get("oneOf", ())]
    return min(options, key=lambda option: _distance(option, value)) if options else node


def _distance(node: Schema, value: object) -> tuple[int, int, int]:
    if not isinstance(value, dict) or "properties" not in node:
        return (0 if _is_kind(node, value) else 1, 0, 1 if _problem(node, value) else 0)
    known = node["properties"]
    wrong = [
        key for key in known if key in value and known[key].get("const", value[key]) != value[key]
    ]
    missing = [key for key in node.get("required", ()) if key not in value]
    return (0, len(wrong), len(missing) + len([key for key in value if key not in known]))


def _is_kind(node: Schema, value: object) -> bool:
    kind = "null" if value is None else _KINDS.get(type(value), "number")
    return node.get("type", kind) == kind or (node["type"], kind) == ("number", "integer")


def _problem(node: Schema, value: object) -> tuple[list[str], str] | None:
    """What is wrong with this value itself, and the key that it concerns, if any."""
    if isinstance(value, dict) and _is_kind(node, value):
        return _key_problem(node, value)
    words = _value_problem(node, value)
    return ([], words) if words else None


def _key_problem(node: Schema, value: dict[str, object]) -> tuple[list[str], str] | None:
    known = node.get("properties", {})
    # These say what the thing is, so they explain any other fault.
    for key in sorted(known):
        if "const" in known[key] and key in value and value[key] != known[key]["const"]:
            return [key], _value_problem(known[key], value[key])
    if node.get("additionalProperties") is False:
        unknown = [key for key in value if key not in known]
        if unknown:
            return [min(unknown)], unknown_key(min(unknown), known)
    for key in node.get("required", ()):
        if key not in value:
            return [key], "is missing"
    return None


def _value_problem(node: Schema, value: object) -> str:
    allowed = [node["const"]] if "const" in node else node.get("enum")
    if allowed and not (value in allowed and _is_kind(node, value)):
        return "must be " + _either([str(each) for each in allowed])
    if not _is_kind(node, value):
        whole = isinstance(value, float) and node["type"] == "integer"
        return "must be " + ("a whole number" if whole else _WANTED[node["type"]])
    if isinstance(value, str):
        return _length(len(value), node.get("minLength"), node.get("maxLength"), "characters")
    if isinstance(value, list):
        words = _length(len(value), node.get("minItems"), node.get("maxItems"), "entries")
        # Where each entry has a meaning, the count alone does not say what to write.
        is_fixed = "exactly" in words and "description" in node
        return f"{words}. {node['description'].rstrip('.')}" if is_fixed else words
    if isinstance(value, (int, float)):
        low, high = node.get("minimum", value), node.get("maximum", value)
        if not low <= value <= high:
            if "minimum" in node and "maximum" in node:
                return f"must be from {low} to {high}"
            return f"must be at least {low}" if value < low else f"must be at most {high}"
    return ""


def _length(size: int, low: int | None, high: int | None, units: str) -> str:
    if low == high and low is not None and size != low:
        return f"must have exactly {low} {units}, not {size}"
    if low is not None and size < low:
        return "cannot be empty" if not size else f"must have at least {low} {units}"
    if high is not None and size > high:
        return f"has {size} {units}, and the limit is {high}"
    return ""


def _either(words: list[str]) -> str:
    return ", ".join(words[:-1]) + " or " + words[-1] if len(words) > 1 else words[0]


def _alike(known: str, typed: str) -> bool:
    """The same but for one slip: a letter added, dropped or changed, or two swapped."""
    if len(known) < 3 or abs(len(known) - len(typed)) > 1:
        return False
    return bool(_shortened(known.lower()) & _shortened(typed.lower()))


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}
