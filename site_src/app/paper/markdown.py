"""Markdown for a chat, in which whatever a player typed shows as they typed it."""

_MARKS = "\\`*_~|<>[]#&$"


def plain(text: str) -> str:
    """Text for the middle of a line, with nothing in it that Markdown or a chat would act on."""
    text = " ".join(text.split())
    for mark in _MARKS:
        text = text.replace(mark, "\\" + mark)
    # A zero-width space keeps a chat from reading @everyone as a call to everyone.
    return text.replace("@", "@\u200b")


def plain_line(text: str) -> str:
    """Like `plain`, and safe at the start of a line, where it might begin a list, a rule or a table."""
    text = plain(text)
    rest = text.lstrip("0123456789")
    numbered = rest != text and rest[:2] in (". ", ") ", ".", ")")
    if numbered or text[:1] in ("-", "+", "=", ":"):
        return text[: len(text) - len(rest)] + "\\" + rest
    return text


def entry(name: str, detail: str = "") -> str:
    """A name in bold, and what there is to say about it."""
    bold = f"**{plain(name)}**" if name.strip() else ""
    return f"{bold} {plain(detail)}".strip()


def figures(pairs: list[tuple[str, object]]) -> str:
    return " · ".join([entry(name, str(value)) for name, value in pairs])


def bullets(title: str, rows: list[str]) -> str:
    return "\n".join([entry(title)] + ["- " + row for row in rows]) if rows else ""


def names(title: str, listed: list[str]) -> str:
    return entry(title, ", ".join(listed)) if listed else ""


def document(name: str, blocks: list[str], notes: str) -> str:
    lines = notes.strip().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    quoted = (
        "\n".join([f"> {plain_line(line)}".rstrip() for line in lines]) if notes.strip() else ""
    )
    return "\n\n".join([block for block in ["## " + plain(name)] + blocks + [quoted] if block])
