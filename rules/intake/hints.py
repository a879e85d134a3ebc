"""The cure for a line of TOML that will not parse, whichever parser refused it."""

# How smol-toml and tomllib say that something is given twice.
_REPEATS = ("redefine", "twice", "overwrite")


def toml_hint(line: str, why: str) -> str:
    """Nothing where the parser's own words are the best to be had."""
    key, equals, value = [part.strip() for part in line.partition("=")]
    is_repeat = any(word in why for word in _REPEATS)
    if is_repeat and line.startswith("["):
        heading = line.strip("[] ")[:60]
        return f"this heading is used above. Start every entry of a list with [[{heading}]]"
    if is_repeat and equals:
        return f"{key[:60]} is given twice. Start each new entry with its own [[heading]]"
    if ":" in key and key.split(":")[0].replace("_", "").isalpha():
        return "write = between a key and its value, not a colon"
    bare = _unquoted(value)
    return f'put quotes around text, as in "{bare[:60]}"' if bare else ""


def _unquoted(value: str) -> str:
    """The first text that has no quotes round it."""
    if value.startswith("'") or "['" in value or " '" in value:
        return ""
    outside = '"'.join(value.split('"')[::2])
    pieces = [outside]
    if value.startswith(("[", "{")):
        for mark in "[]{}":
            outside = outside.replace(mark, ",")
        pieces = [piece.split("=")[-1].strip() for piece in outside.split(",")]
    for piece in pieces:
        is_number = not piece.lstrip("+-").strip("0123456789.,_ ")
        if not (is_number or piece in ("true", "false") or '"' in piece or "=" in piece):
            return piece if value.count('"') % 2 == 0 else ""
    return ""
