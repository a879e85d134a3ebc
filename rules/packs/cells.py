"""Splitting pasted text into lines of cells, and reading the numbers that start a row."""

import re

from rules.packs.commas import groups_digits, without_thousands

TYPE_CHECKING = False
if TYPE_CHECKING:
    Span = tuple[int, int]

OPEN_END = -1
"""The missing end of "12+" or "2 or less"."""

# MicroPython's patterns have no counted repeats, and recurse: they see only a line's start.
_HEAD = 32
_START = re.compile(r"[#(\[']?\d")
_RANGE = re.compile(r"[#(\[']?(\d+)( ?(-+|to|\.\.+|/|&|or) ?(\d+))?")
_NEXT = re.compile(r", ?(\d+)")
_OPEN = re.compile(
    r"( ?\+$|\+| (or|and) (more|higher|above|over|up))|( (or|and) (less|lower|below|under))"
)
_SIGN = re.compile(r"(<=|>=|<|>|up to) ?(\d+)")
_MARK = re.compile(r"%?(\.\)|[.):\]]| ?[-=|]+ | [:.] )?")
_WITHIN = re.compile(r"([^0-9]*)(\d[-+0-9]*)([dD]\d)?")
_QUOTED_LINES = 40


def normal(text: str) -> str:
    for odd in ("\0", "\ufeff", "\u200b", "\u00ad"):
        text = text.replace(odd, "")
    for odd in ("\u00a0", "\u2009", "\u202f", "\u2002", "\u2003"):
        text = text.replace(odd, " ")
    for odd in ("\r\n", "\r", "\u2028", "\x0b", "\x0c"):
        text = text.replace(odd, "\n")
    return text


def plain(text: str) -> str:
    """Without the Markdown emphasis, if any, that it opens with."""
    inner = text.lstrip("*_`")
    mark = text[: len(text) - len(inner)]
    end = inner.find("".join(reversed(list(mark)))) if mark and inner[:1].strip() else -1
    return inner[:end] + inner[end + len(mark) :] if end > 0 else text


def leading(text: str) -> tuple[Span, str, bool] | None:
    """The numbers that start this text, the rest, and whether a mark sets the numbers apart."""
    text = _spelt_out(plain(text))
    if not _START.match(text):
        return None
    head = text[:_HEAD].lower()
    for dash in "–—−‐‑‒":
        head = head.replace(dash, "-")
    found = _RANGE.match(head)
    if not found:
        return None
    first, last, at = found.group(1), found.group(4), len(found.group(0))
    if last and " " in found.group(2) and int(last) and int(last) < int(first):
        # "5 - 2 wolves" is row 5.
        last, at = None, at - len(found.group(2))
    is_amount = last and head[at : at + 1] == "," and groups_digits(head[:at], head[at + 1 :])
    if last and (is_amount or head[at : at + 1].isalpha()):
        # "1 - 2d6 wolves" and "1 - 2,000 gold" are row 1.
        last, at = None, at - len(found.group(2))
    low, high = int(first), int(last or first)
    while found := _NEXT.match(head[at:]):
        if int(found.group(1)) != high + 1:
            break
        high, at = high + 1, at + len(found.group(0))
    if last and not high:
        high = 10 ** len(last)
    opened = None if last else _OPEN.match(head[at:])
    if opened:
        low, high = (low, OPEN_END) if opened.group(1) else (OPEN_END, high)
        at += len(opened.group(0))
    is_minus = not last and low == high and head[at : at + 2] in ("-", "- ", "-:", "-)")
    if is_minus:
        low, at = OPEN_END, at + 1
    marked = _MARK.match(head[at:])
    mark = marked.group(0) if marked else ""
    rest = text[at + len(mark) :]
    # Neither "2d6 wolves", "10-foot pole" nor "1.5 tons" starts with a row's number.
    if rest and rest[0] != " " and (not mark or (mark[-1] != " " and rest[0].isdigit())):
        return None
    if not mark and rest[:5] in (" 000", " 000 "):
        return None
    return (low, high), rest.strip(), bool(mark or opened or is_minus or not rest)


def _spelt_out(text: str) -> str:
    """With "≤6" or "<7" as "6 or less", and "≥10" or ">9" as "10+"."""
    if not text.startswith(("<", ">", "≤", "≥", "up to", "Up to")):
        return text
    text = text[0].lower().replace("≤", "<=").replace("≥", ">=") + text[1:]
    found = _SIGN.match(text[:_HEAD])
    rest = text[len(found.group(0)) :] if found else ""
    # "> 1 Rain" is a quotation, and "Up to 6 wolves" an entry.
    if not found or text.startswith("> ") or (text[0] == "u" and rest[1:2].islower()):
        return text
    number = int(found.group(2)) + {"<": -1, ">": 1}.get(found.group(1), 0)
    return f"{number}{'+' if text[0] == '>' else ' or less'}{rest}"


def span_in(cell: str) -> Span | None:
    """The numbers in a cell that holds nothing else."""
    if 0 < len(cell) < _HEAD and not cell.strip("0123456789"):
        return int(cell), int(cell)
    found = leading(cell[:-2] if cell.endswith(".0") else cell)
    return found[0] if found and not found[1] else None


def span_within(word: str) -> Span | None:
    """The numbers in a word, whatever marks are round them. Dice have none."""
    found = _WITHIN.match(word[:_HEAD].replace("\\", "").replace("–", "-"))
    return span_in(found.group(2)) if found and not found.group(3) else None


def split(text: str) -> tuple[list[tuple[int, list[str]]], str]:
    """Each line's number and its filled cells, and what to write between cells that are joined."""
    lines = text.split("\n")
    mark = _separator(lines)
    found = []
    at = 0
    while at < len(lines):
        number = at + 1
        line, at = _whole_line(lines, at, mark)
        cells = [plain(" ".join(cell.split())) for cell in _cells(line, mark)]
        is_furniture = line.startswith("```") or not line.strip("-=_|:+ ")
        found.append((number, [] if is_furniture else [cell for cell in cells if cell]))
    return found, mark + " " if mark in ",;" else " – "


def _separator(lines: list[str]) -> str:
    filled = [line for line in lines if line.strip()]
    if 2 * len([line for line in filled if "\t" in line.strip()]) < len(filled):
        for mark in "|;,":
            judged = without_thousands(filled) if mark == "," else filled
            fitting = [line for line in judged if mark in line and _is_split_by(line, mark)]
            if 2 * len(fitting) >= max(3, len(filled)):
                return mark
    return "\t"


def _is_split_by(line: str, mark: str) -> bool:
    """Commas part cells in "1,Rain", and not in "1,2 Rain"."""
    cells = [cell.strip('" ') for cell in line.split(mark)]
    start = leading(line)
    is_list = start and start[0][1] > start[0][0] and line.endswith(" " + start[1]) and not start[2]
    if mark == "|":
        return line.lstrip().startswith("|") or bool(span_in(cells[0]))
    return bool(span_in(cells[0]) or span_in(cells[-1])) and not is_list


def _whole_line(lines: list[str], at: int, mark: str) -> tuple[str, int]:
    """A spreadsheet puts quotes round a cell with line breaks in it."""
    line = lines[at]
    if line.count('"') % 2 and (mark + '"') in mark + line:
        for end in range(at + 1, min(at + _QUOTED_LINES, len(lines))):
            if mark in lines[end] and span_in(lines[end].split(mark)[0]):
                break
            if lines[end].count('"') % 2:
                if ('"' + mark) in lines[end].rstrip(" ") + mark:
                    return "\n".join(lines[at : end + 1]), end + 1
                break
    return line, at + 1


def _cells(line: str, mark: str) -> list[str]:
    cells: list[list[str]] = []
    is_open = False
    for piece in line.split(mark):
        before = cells[-1][-1] if mark == "," and len(cells) > 1 else ""
        if is_open or (groups_digits(before, piece) and (" " in before or piece[0] == "0")):
            cells[-1].append(piece)
        else:
            cells.append([piece])
        if piece.count('"') % 2 and (is_open or piece.lstrip().startswith('"')):
            is_open = not is_open
    whole = [mark.join(pieces).strip() for pieces in cells]
    is_export = mark in ",;" or (len(whole) > 1 and whole[0].startswith('"'))
    return [_unquoted(cell, is_export) for cell in whole]


def _unquoted(cell: str, is_export: bool) -> str:
    inner = cell[1:-1]
    if len(cell) < 2 or cell[0] + cell[-1] != '""' or '"' in inner.replace('""', ""):
        return cell
    # With tabs, quotes that a spreadsheet would not have needed are somebody speaking.
    needed = is_export or "\n" in inner or "\t" in inner or '""' in inner
    return inner.replace('""', '"') if needed else cell
