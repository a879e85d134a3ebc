"""Telling a pasted table's row numbers from numbers in its text, and gathering its rows."""

from rules.common.checks import MAX_LINE, RuleError
from rules.packs.cells import OPEN_END, leading, span_in, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.common.shapes import Row
    from rules.packs.cells import Span

    Cells = list[tuple[int, list[str]]]

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_HANGING = "a an and at by for from in into of on or the to with"
_TENS_AND_UNITS = [(tens, unit) for tens in range(1, 7) for unit in range(1, 7)]


class Line:
    """`is_firm` means that punctuation or a cell's edge sets its `span` apart from its `text`."""

    def __init__(self, number: int, cells: list[str], joint: str) -> None:
        self.number = number
        self.cells = cells
        self.is_page_number = False
        self.whole = joint.join(cells)
        self.span: Span | None = span_in(cells[0]) if cells else None
        self.text, self.is_firm = joint.join(cells[1:]), True
        if not self.span:
            self.span, self.text, self.is_firm = leading(self.whole) or (None, self.whole, False)


def lines_of(text: str) -> list[Line]:
    cells, joint = split(text)
    lines = [
        Line(number, filled, joint)
        for number, filled in _unfolded(_with_ranges(_numbers_first(cells)))
    ]
    for line in lines:
        _refuse_a_date(line)
    _find_page_numbers(lines)
    return settled(lines)


def settled(lines: list[Line]) -> list[Line]:
    """Mends the numbers whose meaning depends on the other lines."""
    _read_minuses(lines)
    _read_dashes(lines)
    if sorted([line.span for line in lines if line.span]) == _TENS_AND_UNITS:
        for line in lines:
            line.span = line.span and (10 * line.span[0] + line.span[1],) * 2
    return lines


def are_consecutive(spans: list[Span]) -> bool:
    return _runs_on(spans) == len(spans) - 1


def is_numbered(lines: list[Line]) -> bool:
    """Or else it is a list, in which "3 wolves" is simply an entry."""
    places = [place for place, line in enumerate(lines) if line.span]
    spans = [line.span for line in lines if line.span]
    firm = len([place for place in places if lines[place].is_firm and lines[place].text])
    if len(spans) < 2:
        return bool(firm) and spans[0][0] <= 1
    if 2 * firm >= len(spans):
        return True
    others = [line for line in lines[places[0] :] if line.whole and not line.span]
    others = [line for line in others if not line.is_page_number]
    if len([line for line in others if line.whole[0].isupper()]) > len(spans):
        return False
    low, high, running = min(spans)[0], max(spans)[1], _runs_on(spans)
    has_ranges = any(first != last for first, last in spans)
    if low > 1 and low not in (11, 111) and not has_ranges and (len(spans) < 3 or high % low):
        return False
    # A table with a row missing is still a table, and is refused for its gap.
    is_tabular = has_ranges and all(lines[place].text[:1].isupper() for place in places)
    return is_tabular or 2 * running >= len(spans) - 1 or (low <= 1 and not others)


def numbered_rows(lines: list[Line]) -> tuple[list[Row], list[str]]:
    """The rows in order, and the lines taken for headings or footnotes."""
    rows: list[Row] = []
    left_out: list[str] = []
    numbers = _Numbers(lines)
    for place, line in enumerate(lines):
        if line.span and (line.is_firm or numbers.starts_a_row(line.span, line.text, place, rows)):
            rows.append({"min": line.span[0], "max": line.span[1], "text": line.text})
        elif not line.whole or line.whole in left_out[:5]:
            continue
        elif (
            not rows
            or line.is_page_number
            or (place > numbers.last and _is_footnote(line, lines[place - 1], rows[-1]))
        ):
            left_out.append(line.whole)
        elif len(line.cells) > 1:
            raise RuleError(
                f"Line {line.number} has no number in its first cell: {line.whole[:60]}"
            )
        else:
            rows[-1]["text"] = joined(rows[-1]["text"], line.whole)
    column = rows
    while column := _next_column(column):
        rows += column
    # Percentile dice and D10s write their highest face as 00 or 0.
    if len(rows) > 1 and rows[-1]["max"] == 0 and rows[-2]["max"] in (9, 99):
        rows[-1]["min"] = rows[-1]["max"] = rows[-2]["max"] + 1
    return sorted(rows, key=lambda row: (row["min"], row["max"])), left_out


def joined(start: str, more: str) -> str:
    if len(start) > MAX_LINE:
        # The row will be refused as it is, and copying it again for each line would be slow.
        return start
    is_broken_word = start.endswith("-") and not start.endswith(" -")
    return start + more if is_broken_word or not start else start + " " + more


class _Numbers:
    """Where the numbers fall in the whole table, by which to judge one that has no punctuation."""

    def __init__(self, lines: list[Line]) -> None:
        found = [(place, line.span) for place, line in enumerate(lines) if line.span]
        self.last = found[-1][0]
        self.last_start = {span[0]: place for place, span in found}
        self.ends = {span[1] for _, span in found}
        self.are_marked = 2 * len([1 for place, _ in found if lines[place].is_firm]) > len(found)

    def starts_a_row(self, span: Span, text: str, place: int, rows: list[Row]) -> bool:
        """Or else it ends the row before, as "20 gold coins" might, or is a heading."""
        low, high = span
        if not rows:
            is_early = any(first < low and self._comes(first, place) for first in (1, 2, 11))
            return not is_early or (low - 1 in self.ends and not self._comes(low, place))
        before, is_small = rows[-1], not text[:1].isupper()
        due = before["max"] + 1
        if low >= due and self._comes(due, place):
            return not (is_small or self.are_marked or low > due)
        if not is_small or not low:
            return True
        if _follows(before["max"], low):
            return high != low or high + 1 in self.last_start or not _hangs(before["text"])
        return not (self.are_marked or before["text"][:1].isupper() or _hangs(before["text"]))

    def _comes(self, number: int, place: int) -> bool:
        return self.last_start.get(number, -1) > place


def _hangs(text: str) -> bool:
    """Whether it stops in the middle of a sentence."""
    return text.endswith((",", ":")) or (" " in text and text.split(" ")[-1] in _HANGING.split())


def _is_footnote(line: Line, before: Line, last: Row) -> bool:
    return bool(last["text"]) and not before.whole and not line.whole[0].islower()


def _follows(before: int, after: int) -> bool:
    """On D66, 21 follows 16, and on D666, 211 follows 166."""
    step = 45 if before % 100 == 66 else 5 if before % 10 == 6 else 1
    return after == before + 1 or (after == before + step and before > 10)


def _runs_on(spans: list[Span]) -> int:
    """How many of these start where another ends."""
    ordered = sorted(spans)
    return len([1 for before, after in zip(ordered, ordered[1:]) if _follows(before[1], after[0])])


def _numbers_first(cells: Cells) -> Cells:
    """A spreadsheet may keep the numbers in its last column."""
    turned = [(number, row[-1:] + row[:-1]) for number, row in cells]
    first, last = _spans(cells), _spans(turned)
    counts = len(last) > 1 and min(last)[0] <= 11 and are_consecutive(last)
    return turned if counts and (not first or _runs_on(first) < len(first) // 2) else cells


def _with_ranges(cells: Cells) -> Cells:
    """Joins columns of "from" and "to", or of tens and units."""
    made: Cells = []
    for number, row in cells:
        ends = [span_in(cell) for cell in row[:2]] if len(row) > 2 else [None]
        numbers = [str(end[0]) for end in ends if end]
        made.append((number, ["-".join(numbers)] + row[2:] if all(ends) else row))
    spans = _spans(made)
    return made if sorted(spans) == _TENS_AND_UNITS or are_consecutive(spans) else cells


def _unfolded(cells: Cells) -> Cells:
    """Rows set side by side in cells, put one under another."""
    columns: dict[int, Cells] = {}
    last = max([0] + [number for number, row in cells if row and span_in(row[0])])
    for number, row in cells:
        starts = [at for at, cell in enumerate(row[:-1]) if span_in(cell)]
        cuts = starts if starts[:1] == [0] else [0]
        for place, (start, end) in enumerate(zip(cuts, cuts[1:] + [len(row)])):
            if number <= last:
                columns.setdefault(place, []).append((number, row[start:end]))
    made = [line for place in sorted(columns) for line in columns[place]]
    spans = _spans(made)
    below = [(number, row) for number, row in cells if number > last]
    return made + below if are_consecutive(spans) else cells


def _spans(cells: Cells) -> list[Span]:
    return [found for found in [span_in(row[0]) for _, row in cells if row] if found]


def _next_column(rows: list[Row]) -> list[Row]:
    """A page's second column arrives within the first's lines. This cuts it out, if there is one."""
    cuts: list[tuple[str, Row]] = []
    before = rows[-1]["max"] if rows else 0
    for row in rows:
        words = row["text"].split(" ")
        for at in range(1, len(words) - 1):
            found = words[at][0].isdigit() and leading(words[at])
            if found and _follows(before, found[0][0]):
                before = found[0][1]
                more: Row = {"min": found[0][0], "max": before, "text": " ".join(words[at + 1 :])}
                cuts.append((" ".join(words[:at]), more))
                break
        else:
            break
    if len(cuts) < max(3, len(rows) - 1):
        return []
    for row, (text, _) in zip(rows, cuts):
        row["text"] = text
    return [more for _, more in cuts]


def _find_page_numbers(lines: list[Line]) -> None:
    """A number alone on its line, which the rows around it have no place for."""
    filled = [line for line in lines if line.whole]
    for line in filled:
        words = line.whole.lower().split(" ") if len(line.whole) < 12 else [""]
        if words[0] in ("page", "p.", "-", "–", "—") and words[2:] in ([], words[:1]):
            is_labelled = words[0][0] == "p" or len(words) == 3
            line.is_page_number = is_labelled and "".join(words[1:2]).isdigit()
    found = [(place, line.span) for place, line in enumerate(filled) if line.span]
    for at, (place, span) in enumerate(found if len(found) > 2 else []):
        line = filled[place]
        if not line.whole.isdigit() or not span[0]:
            continue
        before = found[at - 1][1] if at else None
        after = found[at + 1][1] if at + 1 < len(found) else None
        fits = (before and _follows(before[1], span[0])) or (after and _follows(span[1], after[0]))
        is_between = before and after and _follows(before[1], after[0])
        following = filled[place + 1] if place + 1 < len(filled) else None
        has_text = following and not following.span
        if is_between or not (fits or has_text):
            line.span, line.is_page_number = None, True


def _read_minuses(lines: list[Line]) -> None:
    """Only on the lowest row, and on no other, does "6-" mean "6 or less"."""
    spans = [(line, line.span) for line in lines if line.span]
    lowest = min([max(span) for _, span in spans] + [10**9])
    dashed = [
        (line, span[1])
        for line, span in spans
        if span[0] == OPEN_END
        and line.whole.lstrip("#([0123456789").startswith(("-", "–", "—", "−"))
    ]
    if len(spans) < 2 or any(number > lowest for _, number in dashed):
        for line, number in dashed:
            line.span = (number, number)


def _read_dashes(lines: list[Line]) -> None:
    """Among rows such as "2 - A hag", "3 - 4 boars" is row 3 and not a range."""
    dashed = [(line, line.whole.split(" ", 2)) for line in lines if line.span]
    dashed = [(line, words) for line, words in dashed if len(words) == 3 and words[1] in "-–—"]
    if any(line.is_firm and line.text == words[2] for line, words in dashed):
        for line, words in dashed:
            if not line.is_firm:
                line.span, line.text, line.is_firm = span_in(words[0]), words[2], True


def _refuse_a_date(line: Line) -> None:
    parts = line.cells[0].lower().replace("/", "-").split("-") if len(line.cells) > 1 else []
    digits = len([part for part in parts if part.isdigit()])
    by_name = digits == 1 and len(parts) == 2 and any(part in _MONTHS.split() for part in parts)
    if by_name or digits == len(parts) == 3:
        raise RuleError(
            f"Line {line.number} starts with the date {line.cells[0]}. A spreadsheet turns a range "
            "such as 1-3 into a date: type the range again."
        )
