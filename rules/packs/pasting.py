"""Reading a random table from lines pasted out of a book or a spreadsheet."""

from rules.common.checks import MAX_LINE, RuleError
from rules.packs.cells import OPEN_END, normal
from rules.packs.numbering import Line, is_numbered, joined, lines_of, numbered_rows
from rules.packs.tables import HIGHEST, MAX_ROWS, misfit, span, totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.common.shapes import Row

MAX_CHARACTERS = 200_000
MAX_LINES = 5000
_BULLETS = ("• ", "- ", "* ", "– ", "— ", "· ", "▪ ", "◦ ", "● ", "•")
_HEADINGS = ("roll", "result", "results", "entry", "name", "item", "text", "description", "#")


class Pasted:
    """`left_out` has the lines taken for headings or footnotes."""

    def __init__(self, rows: list[Row], dice: str, left_out: list[str]) -> None:
        self.rows = rows
        self.dice = dice
        self.left_out = left_out


def read_table(pasted: str | list[str], dice: str = "", as_list: bool = False) -> Pasted:
    """Without `dice`, a heading or the numbers say what to roll. `as_list` makes each line a row."""
    if isinstance(pasted, list):
        pasted, as_list = "\n".join([" ".join(row.split()) for row in pasted]), True
    if len(pasted) > MAX_CHARACTERS:
        raise RuleError(f"That is too long. The limit is {MAX_CHARACTERS:,} characters.")
    text = normal(pasted)
    if text.count("\n") > MAX_LINES:
        raise RuleError(f"That is too long. The limit is {MAX_LINES:,} lines.")
    raw = text.split("\n")
    if max([len(line) for line in raw]) > 5 * MAX_LINE:
        raise RuleError(f"A line is too long. A row holds at most {MAX_LINE:,} characters.")
    if as_list:
        read = _counted([" ".join(line.split()) for line in raw if line.strip()], dice, [])
    elif is_numbered(lines := lines_of(text)):
        read = _numbered(lines, dice)
    else:
        read = _listed([line.whole for line in lines if line.whole], dice)
    _check(read)
    return read


def written(rows: Sequence[Row]) -> str:
    """Rows as text that `read_table` reads back."""
    return "\n".join([f"{span(row)}. {' '.join(row['text'].split())}" for row in rows])


def _numbered(lines: list[Line], dice: str) -> Pasted:
    rows, left_out = numbered_rows(lines)
    named = _dice_named(left_out)
    fitting = [each for each in named if totals(each)[-1] >= rows[-1]["min"]]
    dice = dice or (fitting or named or [""])[-1]
    _close_ends(rows, dice)
    return Pasted(rows, dice or _dice_for(rows), left_out)


def _listed(lines: list[str], dice: str) -> Pasted:
    bulleted = [place for place, line in enumerate(lines) if _unbulleted(line) != line]
    has_bullets = len(bulleted) > 1 and len(lines) - bulleted[0] <= 4 * len(bulleted)
    left_out = lines[: bulleted[0]] if has_bullets else []
    texts: list[str] = []
    for line in lines[len(left_out) :]:
        text = _unbulleted(line) if has_bullets else line
        if texts and (text == line if has_bullets else _carries_on(texts[-1], text)):
            texts[-1] = joined(texts[-1], text)
        else:
            texts.append(text)
    while not has_bullets and texts and len(left_out) < 3 and _is_heading(texts):
        left_out.append(texts.pop(0))
    return _counted(texts, dice or (_dice_named(left_out) or [""])[-1], left_out)


def _unbulleted(text: str) -> str:
    return next((text[len(mark) :].strip() for mark in _BULLETS if text.startswith(mark)), text)


def _carries_on(start: str, more: str) -> bool:
    """A long sentence that has not ended, followed by a small letter."""
    return len(start) >= 30 and start[0].isupper() and start[-1] not in ".!?" and more[0].islower()


def _is_heading(texts: list[str]) -> bool:
    first = texts[0]
    dice, cell = _dice_in(first), first.split(" – ")[0]
    if first.endswith(":") or cell.lower() in _HEADINGS or cell.upper() == dice:
        return True
    # "2D6 wolves" is an entry, even above eleven more.
    is_title = bool(dice) and not first.split(" ", 1)[-1][0].islower()
    return is_title and len(totals(dice)) == len(texts) - 1


def _dice_named(headings: list[str]) -> list[str]:
    return [found for found in [_dice_in(heading) for heading in headings[:5]] if found]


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
