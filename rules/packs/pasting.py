"""Reading a random table from lines pasted out of a book or a spreadsheet."""

from rules.common.checks import MAX_LINE, RuleError
from rules.packs.cells import OPEN_END, leading, normal, span_in, split
from rules.packs.tables import HIGHEST, MAX_ROWS, misfit, span, totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.common.shapes import Row
    from rules.packs.cells import Span

    Cells = list[tuple[int, list[str]]]

MAX_CHARACTERS = 200_000
_BULLETS = ("• ", "- ", "* ", "– ", "— ", "· ", "▪ ", "◦ ", "● ", "•")
_HEADINGS = ("roll", "result", "results", "entry", "name", "item", "text", "description", "#")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"


class Pasted:
    """`left_out` has the lines taken for headings or footnotes."""

    def __init__(self, rows: list[Row], dice: str, left_out: list[str]) -> None:
        self.rows = rows
        self.dice = dice
        self.left_out = left_out


class _Line:
    """`is_firm` means that punctuation or a cell's edge sets its `span` apart from its `text`."""

    def __init__(self, number: int, cells: list[str], joint: str) -> None:
        self.number = number
        self.cells = cells
        self.whole = joint.join(cells)
        self.span: Span | None = span_in(cells[0]) if cells else None
        self.text, self.is_firm = joint.join(cells[1:]), True
        if not self.span:
            self.span, self.text, self.is_firm = leading(self.whole) or (None, self.whole, False)


def read_table(pasted: str | list[str], dice: str = "", as_list: bool = False) -> Pasted:
    """Without `dice`, a heading or the numbers say what to roll. `as_list` makes each line a row."""
    if isinstance(pasted, list):
        pasted, as_list = "\n".join([" ".join(row.split()) for row in pasted]), True
    if len(pasted) > MAX_CHARACTERS:
        raise RuleError(f"That is too long. The limit is {MAX_CHARACTERS:,} characters.")
    cells, joint = split(normal(pasted))
    if len([1 for _, filled in cells if filled]) > 5 * MAX_ROWS:
        raise RuleError(f"A table has at most {MAX_ROWS:,} rows.")
    lines = [_Line(number, filled, joint) for number, filled in _in_one_column(cells)]
    if as_list:
        read = _counted([line.whole for line in lines if line.whole], dice, [])
    elif _is_numbered(lines):
        read = _numbered(lines, dice)
    else:
        read = _listed([line for line in lines if line.whole], dice)
    _check(read)
    return read


def written(rows: Sequence[Row]) -> str:
    """Rows as text that `read_table` reads back."""
    return "\n".join([f"{span(row)}. {' '.join(row['text'].split())}" for row in rows])


def _in_one_column(cells: Cells) -> Cells:
    """Joins columns of "from" and "to", or of tens and units, and unfolds rows set side by side."""
    pairs = [(span_in(row[0]), span_in(row[1])) for _, row in cells if len(row) > 2]
    ends = [(first[0], last[0]) for first, last in pairs if first and last]
    count = len([1 for _, row in cells if row and span_in(row[0])])
    in_tens = sorted(ends) == [(tens, unit) for tens in range(1, 7) for unit in range(1, 7)]
    chained = all(_follows(before[1], after[0]) for before, after in zip(ends, ends[1:]))
    if count and len(ends) == count and (in_tens or chained):
        between = "" if in_tens else "-"
        return [
            (number, [between.join(row[:2])] + row[2:] if row and span_in(row[0]) else row)
            for number, row in cells
        ]
    columns: dict[int, Cells] = {}
    last = max([0] + [number for number, row in cells if row and span_in(row[0])])
    for number, row in cells:
        starts = [at for at, cell in enumerate(row[:-1]) if span_in(cell)]
        cuts = starts if starts[:1] == [0] else [0]
        for place, (start, end) in enumerate(zip(cuts, cuts[1:] + [len(row)])):
            columns.setdefault(place if number <= last else HIGHEST, []).append(
                (number, row[start:end])
            )
    unfolded = [line for place in sorted(columns) for line in columns[place]]
    spans = [found for found in [span_in(row[0]) for _, row in unfolded if row] if found]
    return unfolded if _runs_on(spans) == len(spans) - 1 else cells


def _follows(before: int, after: int) -> bool:
    """On D66, 21 follows 16, and on D666, 211 follows 166."""
    step = 45 if before % 100 == 66 else 5 if before % 10 == 6 else 1
    return after == before + 1 or (after == before + step and before > 10)


def _runs_on(spans: list[Span]) -> int:
    """How many of these start where another ends."""
    ordered = sorted(spans)
    return len([1 for before, after in zip(ordered, ordered[1:]) if _follows(before[1], after[0])])


def _is_numbered(lines: list[_Line]) -> bool:
    """Or else it is a list, in which "3 wolves" is simply an entry."""
    spans = [line.span for line in lines if line.span]
    firm = len([line for line in lines if line.span and line.is_firm and line.text])
    if len(spans) < 2:
        return bool(firm) and spans[0][0] <= 1
    low, high = min(spans)[0], max(spans)[1]
    starts_well = low <= 1 or low in (11, 111) or (len(spans) > 2 and high % low == 0)
    return 2 * firm >= len(spans) or (starts_well and 2 * _runs_on(spans) >= len(spans) - 1)


def _numbered(lines: list[_Line], dice: str) -> Pasted:
    rows: list[Row] = []
    left_out: list[str] = []
    numbered = [(place, line.span) for place, line in enumerate(lines) if line.span]
    last_with = {found[0]: place for place, found in numbered}
    punctuated = 2 * len([place for place, _ in numbered if lines[place].is_firm]) > len(numbered)
    for place, line in enumerate(lines):
        _refuse_a_date(line)
        if line.span and not _is_wrapped(line, place, rows, last_with, punctuated):
            rows.append({"min": line.span[0], "max": line.span[1], "text": line.text})
        elif not line.whole or line.whole in left_out[:5]:
            continue
        elif not rows or (
            place > numbered[-1][0] and _is_footnote(line, lines[place - 1], rows[-1])
        ):
            left_out.append(line.whole)
        else:
            rows[-1]["text"] = _joined(rows[-1]["text"], line.whole)
    if len(rows) > 1 and rows[-1]["max"] == 0 and rows[-2]["max"] in (9, 99):
        rows[-1]["min"] = rows[-1]["max"] = rows[-2]["max"] + 1
    rows.sort(key=lambda row: (row["min"], row["max"]))
    named = [found for found in [_dice_in(heading) for heading in left_out[:5]] if found]
    fitting = [each for each in named if totals(each)[-1] >= rows[-1]["min"]]
    dice = dice or (fitting or named or [""])[-1]
    _close_ends(rows, dice)
    return Pasted(rows, dice or _dice_for(rows), left_out)


def _is_wrapped(
    line: _Line, place: int, rows: list[Row], last_with: dict[int, int], punctuated: bool
) -> bool:
    """Whether a line such as "20 gold coins" is the end of the row before, or part of a heading."""
    if line.is_firm or not line.span:
        return False
    low, high = line.span
    if not rows:
        return any(last_with.get(first, -1) > place and first <= low for first in (1, 2, 11))
    before = rows[-1]["max"]
    due = [number for number in (before + 1, before + 5) if _follows(before, number)]
    if any(last_with.get(number, -1) > place and number <= low for number in due[:1]):
        return not line.text[:1].isupper() or punctuated or low > before + 5
    if low in due:
        return punctuated and not line.text[:1].isupper() and high + 1 not in last_with
    return punctuated or (low <= before and not line.text[:1].isupper())


def _is_footnote(line: _Line, before: _Line, last: Row) -> bool:
    return bool(last["text"]) and not before.whole and not line.whole[0].islower()


def _refuse_a_date(line: _Line) -> None:
    parts = line.cells[0].lower().replace("/", "-").split("-") if len(line.cells) > 1 else []
    digits = len([part for part in parts if part.isdigit()])
    by_name = digits == 1 and len(parts) == 2 and any(part in _MONTHS.split() for part in parts)
    if by_name or digits == len(parts) == 3:
        raise RuleError(
            f"Line {line.number} starts with the date {line.cells[0]}. A spreadsheet turns a range "
            "such as 1-3 into a date: type the range again."
        )


def _joined(start: str, more: str) -> str:
    is_broken_word = start.endswith("-") and not start.endswith(" -")
    return start + more if is_broken_word or not start else start + " " + more


def _dice_in(heading: str) -> str:
    for mark in "()[]:,;*":
        heading = heading.replace(mark, " ")
    for word in heading.upper().replace(" + ", "+").split()[:12]:
        if "D" in word and not word.strip("0123456789D+%.") and totals(word.rstrip(".")):
            return word.rstrip(".")
    return ""


def _close_ends(rows: list[Row], dice: str) -> None:
    """Gives "12+" and "2 or less" their other end."""
    possible = totals(dice) if dice else []
    if rows[0]["min"] == OPEN_END:
        # Such a row is nearly always the low end of 2D6 or 3D6.
        guess = 3 if rows[-1]["min"] > 12 and rows[0]["max"] > 2 else 2
        rows[0]["min"] = min(rows[0]["max"], possible[0] if possible else guess)
    if rows[-1]["max"] == OPEN_END:
        low = max(1, rows[0]["min"])
        sides = [each * low for each in (4, 6, 8, 10, 12, 20, 100) if each * low >= rows[-1]["min"]]
        rows[-1]["max"] = max(rows[-1]["min"], possible[-1] if possible else (sides + [0])[0])
    if any(OPEN_END in (row["min"], row["max"]) for row in rows):
        raise RuleError("Only the first row can be “or less”, and only the last “or more”.")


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
    if gaps:
        raise RuleError(f"No row has the number {gaps[0]}. Add it, or mend the line that it is on.")
    if low == 1 and high > 1 and len(totals(f"D{high}")) == high:
        return f"D{high}"
    is_sum = 1 < low <= 6 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20)
    return f"{low}D{high // low}" if is_sum else ""


def _listed(lines: list[_Line], dice: str) -> Pasted:
    bulleted = [line for line in lines if _unbulleted(line.whole) != line.whole]
    has_bullets = len(bulleted) > 1 and len(lines) - lines.index(bulleted[0]) <= 4 * len(bulleted)
    start = lines.index(bulleted[0]) if has_bullets else 0
    left_out = [line.whole for line in lines[:start]]
    texts: list[str] = []
    for line in lines[start:]:
        _refuse_a_date(line)
        text = _unbulleted(line.whole) if has_bullets else line.whole
        if texts and (text == line.whole if has_bullets else _carries_on(texts[-1], text)):
            texts[-1] = _joined(texts[-1], text)
        else:
            texts.append(text)
    while not has_bullets and len(texts) > 1 and len(left_out) < 3 and _is_heading(texts):
        left_out.append(texts.pop(0))
    named = [found for found in [_dice_in(heading) for heading in left_out[:5]] if found]
    return _counted(texts, dice or (named or [""])[-1], left_out)


def _unbulleted(text: str) -> str:
    return next((text[len(mark) :].strip() for mark in _BULLETS if text.startswith(mark)), text)


def _carries_on(start: str, more: str) -> bool:
    """A long sentence that has not ended, followed by a small letter."""
    return len(start) >= 30 and start[0].isupper() and start[-1] not in ".!?" and more[0].islower()


def _is_heading(texts: list[str]) -> bool:
    first = texts[0]
    dice = _dice_in(first)
    # "2D6 wolves" is an entry, even above eleven more.
    names_dice = (bool(dice) and not first.split(" ", 1)[-1][0].islower()) or first.upper() == dice
    if names_dice and (first.upper() == dice or len(totals(dice)) == len(texts) - 1):
        return True
    return first.endswith(":") or first.split(" – ")[0].lower() in _HEADINGS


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
