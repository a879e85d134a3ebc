"""Telling the comma in "1,000 gold" from one between cells."""

from rules.common.checks import RuleError


def groups_digits(before: str, after: str) -> bool:
    """Whether a comma between these could mark thousands."""
    start = before.split(" ")[-1].lstrip("$£€(")
    is_group = len(after) > 2 and after[:3].isdigit() and not after[3:4].isdigit()
    return is_group and start.isdigit() and len(start) < 4 and (start[0] != "0" or start == "000")


def without_thousands(lines: list[str]) -> list[str]:
    """The lines without such commas, unless another comma shows that they are an export."""
    made = []
    for line in lines:
        pieces = line.split(",")
        kept = pieces[:1]
        for before, after in zip(pieces, pieces[1:]):
            if groups_digits(before, after):
                kept.append(after)
            elif after[:1].strip():
                return lines
            else:
                kept += [",", after]
        made.append("".join(kept))
    _refuse_a_doubt([line for line, plain in zip(lines, made) if line != plain], len(lines))
    return made


def _refuse_a_doubt(grouped: list[str], total: int) -> None:
    """Amounts that go up by one thousand a line could as well be row numbers and text."""
    cut = [line.split(",", 1) for line in grouped]
    starts = [
        int(start)
        for start, rest in cut
        if start and not start.strip("0123456789") and rest[:1] != "0"
    ]
    counts = len(starts) == len(cut) and all(b == a + 1 for a, b in zip(starts, starts[1:]))
    if counts and len(cut) >= max(2, total - 1):
        raise RuleError(
            f"“{grouped[0][:60]}” may be an amount, or row {starts[0]}. Start each line with its "
            f"row’s number and a full stop, as in “1. {grouped[0][:60]}”."
        )
