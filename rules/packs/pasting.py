"""Reading a random table from lines pasted out of a book or a spreadsheet."""

from rules.common.checks import MAX_LINE, RuleError
from rules.packs.cells import OPEN_END, normal, plain, span_within
from rules.packs.headings import dice_in, dice_named
from rules.packs.numbering import (
    Line,
    are_consecutive,
    is_numbered,
    joined,
    lines_of,
    numbered_rows,
    settled,
)
from rules.packs.tables import HIGHEST, MAX_ROWS, misfit, span, totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.common.shapes import Row

MAX_CHARACTERS = 200_000
MAX_LINES = 5000
_DOTS = tuple("•▪◦●○■‣\uf0b7")
_BULLETS = tuple([mark + " " for mark in "-*+–—·"]) + _DOTS
_TABBED = [mark[0] + "\t" for mark in _BULLETS]
_KEEP_NUMBERS = "If numbers are part of the text, put the row’s own first, as in “1. 2-8 rats”."
_HEADINGS = ("roll", "result", "results", "entry", "name", "item", "text", "description", "#")


class Pasted:
    """`left_out` has the lines taken for headings or footnotes."""

    def __init__(self, rows: list[Row], dice: str, left_out: list[str]) -> None:
        self.rows = rows
        self.dice = dice
        self.left_out = left_out


def read_table(pasted: str | list[str], dice: str = "", as_list: bool = False) -> Pasted:
    """Without `dice`, a heading or the numbers say what to roll. `as_list` makes each line a row."""
    is_list = isinstance(pasted, list)
    if isinstance(pasted, list):
        pasted = "\n".join([" ".join(row.split()) for row in pasted])
    if len(pasted) > MAX_CHARACTERS:
        raise RuleError(f"That is too long. The limit is {MAX_CHARACTERS:,} characters.")
    text = normal(pasted)
    if text.count("\n") > MAX_LINES:
        raise RuleError(f"That is too long. The limit is {MAX_LINES:,} lines.")
    raw = text.split("\n")
    if max([len(line) for line in raw]) > 5 * MAX_LINE:
        raise RuleError(f"A line is too long. A row holds at most {MAX_LINE:,} characters.")
    if as_list or is_list:
        texts = [" ".join(line.split()) for line in raw if line.strip()]
        read = _counted(texts, dice, []) if as_list else _entries(texts, dice, [])
    elif is_numbered(lines := lines_of("\n".join([_untabbed(line) for line in raw]))):
        read = _numbered(lines, dice, [])
    else:
        read = _listed([line.whole for line in lines if line.whole], dice)
    _check(read)
    return read


def written(rows: Sequence[Row]) -> str:
    """Rows as text that `read_table` reads back."""
    return "\n".join([f"{span(row)}. {' '.join(row['text'].split())}" for row in rows])


def _numbered(lines: list[Line], dice: str, headings: list[str]) -> Pasted:
    rows, left_out = numbered_rows(lines)
    left_out = headings + left_out
    named = [] if dice else dice_named(left_out)
    fitting = [each for each in named if not misfit(_closed(rows, each), each)]
    if named and not fitting and not misfit(closed := _closed(rows, named[0]), ""):
        heading = next(each for each in left_out if named[0] in dice_in(each))
        why = misfit(closed, named[0])
        raise RuleError(f"{why}. Those dice are from “{heading[:60]}”: mend it or the rows.")
    dice = dice or (fitting or named or [""])[0]
    rows = _closed(rows, dice)
    return Pasted(rows, dice or _dice_for(rows), left_out)


def _entries(texts: list[str], dice: str, left_out: list[str]) -> Pasted:
    """Texts that are known to be a row each, and may yet start with their numbers."""
    lines = settled(
        [Line(at + 1, [plain(_unbulleted(text))], " ") for at, text in enumerate(texts)]
    )
    # "1 wolf", "2 orcs" has the same odds either way, so its words are kept.
    are_amounts = all(
        not line.text or (line.span == (line.number,) * 2 and _is_amount(line))
        for line in lines
        if line.span
    )
    if are_amounts or not is_numbered(lines):
        _refuse_stray_numbers(texts)
        return _counted(texts, dice or (dice_named(left_out) or [""])[0], left_out)
    for line in lines:
        if not line.span:
            raise RuleError(f"“{line.whole[:60]}” has no number, and others do. {_KEEP_NUMBERS}")
        line.is_firm = True
    try:
        read = _numbered(lines, dice, left_out)
        _check(read)
    except RuleError as error:
        raise RuleError(f"{error} {_KEEP_NUMBERS}") from None
    return read


def _is_amount(line: Line) -> bool:
    return not line.is_firm and line.text[0].islower()


def _refuse_stray_numbers(texts: list[str]) -> None:
    """Ranges that make a table, as in "Rain (1-3)" or "On 1-3: Rain", must not get equal odds."""
    for end in (0, -1):
        spans = []
        for text in texts:
            words = text.split(" ")
            edge = words[-1:] if end else words[:3]
            spans += [found for found in [span_within(word) for word in edge] if found][:1]
        is_most = len(spans) > max(1, len(texts) // 2)
        if is_most and any(low != high for low, high in spans) and are_consecutive(spans):
            raise RuleError(
                "The rows seem to have ranges that do not plainly start their lines. Put each row’s numbers "
                "first, as in “1-3 Rain”."
            )


def _listed(lines: list[str], dice: str) -> Pasted:
    bulleted = [place for place, line in enumerate(lines) if _unbulleted(line) != line]
    has_bullets = len(bulleted) > 1 and len(lines) - bulleted[0] <= 4 * len(bulleted)
    left_out = lines[: bulleted[0]] if has_bullets else []
    texts: list[str] = []
    for line in lines[len(left_out) :]:
        text = _unbulleted(line) if has_bullets else line
        if has_bullets and line.isdigit():
            left_out.append(line)
        elif texts and (text == line if has_bullets else _carries_on(texts[-1], text)):
            texts[-1] = joined(texts[-1], text)
        else:
            texts.append(text)
    while not has_bullets and texts and len(left_out) < 3 and _is_heading(texts):
        left_out.append(texts.pop(0))
    if has_bullets:
        return _entries(texts, dice, left_out)
    _refuse_stray_numbers(texts)
    return _counted(texts, dice or (dice_named(left_out) or [""])[0], left_out)


def _untabbed(line: str) -> str:
    """A word processor puts a tab after a bullet, which is not the edge of a cell."""
    return line.replace("\t", " ", 1) if line.lstrip(" ")[:2] in _TABBED else line


def _unbulleted(text: str) -> str:
    return next((text[len(mark) :].strip() for mark in _BULLETS if text.startswith(mark)), text)


def _carries_on(start: str, more: str) -> bool:
    """A long sentence that has not ended, followed by a small letter."""
    return len(start) >= 30 and start[0].isupper() and start[-1] not in ".!?" and more[0].islower()


def _is_heading(texts: list[str]) -> bool:
    first = texts[0]
    dice, cell = (dice_in(first) or [""])[0], first.split(" – ")[0]
    if first.endswith(":") or cell.lower() in _HEADINGS or cell.upper() == dice:
        return True
    if first.startswith(("# ", "## ", "### ")) or "(roll every " in first.lower():
        return True
    # "2D6 wolves" is an entry, even above eleven more.
    is_title = bool(dice) and not first.split(" ", 1)[-1][0].islower()
    return is_title and len(totals(dice)) == len(texts) - 1


def _closed(given: list[Row], dice: str) -> list[Row]:
    """With "12+" and "2 or less" given their other end."""
    rows = [row.copy() for row in given]
    first, last = rows[0], rows[-1]
    possible = totals(dice) if dice else []
    if first["min"] == OPEN_END:
        first["min"] = min(first["max"], possible[0] if possible else _lowest(first, last))
    if last["max"] == OPEN_END:
        low = max(1, first["min"])
        if low > 3 and not possible:
            raise RuleError(f"The rows start at {low} and have no end. Say which dice to roll.")
        sides = [each * low for each in (4, 6, 8, 10, 12, 20, 100) if each * low >= last["min"]]
        last["max"] = max(last["min"], possible[-1] if possible else (sides + [0])[0])
    if any(OPEN_END in (row["min"], row["max"]) for row in rows):
        raise RuleError("Only the first row can be “or less”, and only the last “or more”.")
    return rows


def _lowest(first: Row, last: Row) -> int:
    """Where "6 or less" starts, which only a table that ends as 2D6 or 3D6 does can tell."""
    if first["max"] <= 1:
        return first["max"]
    for count in (2, 3):
        is_open = last["max"] == OPEN_END and 4 * count < last["min"] <= 6 * count
        if first["max"] >= count and (is_open or last["max"] == 6 * count):
            return count
    raise RuleError(
        f"“{first['max']} or less” does not show where the rows start. Say which dice to roll."
    )


def _dice_for(rows: list[Row]) -> str:
    """Nothing where no dice roll just these numbers, which are then equally likely."""
    low, high = rows[0]["min"], rows[-1]["max"]
    gaps = [
        before["max"] + 1 for before, row in zip(rows, rows[1:]) if row["min"] > before["max"] + 1
    ]
    if low in (11, 111) and not "".join([f"{row['min']}{row['max']}" for row in rows]).strip(
        "123456"
    ):
        tens = "D66" if low == 11 else "D666"
        if gaps or high == int(tens[1:]):
            return tens
    if gaps and not misfit(rows, ""):
        raise RuleError(f"No row has the number {gaps[0]}. Add it, or mend the line that it is on.")
    if low <= 1:
        return f"D{high}" if low and high > 1 and len(totals(f"D{high}")) == high else ""
    is_sum = low <= 6 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20)
    if not is_sum:
        raise RuleError(f"The rows start at {low}. Add those before it, or say which dice to roll.")
    return f"{low}D{high // low}"


def _counted(texts: list[str], dice: str, left_out: list[str]) -> Pasted:
    numbers = totals(dice) if dice else []
    if numbers and texts and len(numbers) != len(texts):
        raise RuleError(f"{dice} needs {len(numbers)} rows, and there are {len(texts)}.")
    rows: list[Row] = [
        {"min": number, "max": number, "text": text}
        for number, text in zip(numbers or range(1, len(texts) + 1), texts)
    ]
    return Pasted(rows, dice or (_dice_for(rows) if rows else ""), left_out)


def _check(read: Pasted) -> None:
    if not 0 < len(read.rows) <= MAX_ROWS:
        raise RuleError(f"A table has from 1 to {MAX_ROWS:,} rows.")
    for row in read.rows:
        if not 0 < len(row["text"]) <= MAX_LINE:
            raise RuleError(f"Row {span(row)} needs from 1 to {MAX_LINE:,} characters of text.")
        if row["max"] > HIGHEST:
            raise RuleError(f"Row {span(row)} is past {HIGHEST:,}, the highest number for a row.")
    why = misfit(read.rows, read.dice)
    if why:
        raise RuleError(why[0].upper() + why[1:] + ".")
