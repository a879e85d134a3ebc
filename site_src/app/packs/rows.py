"""A random table's rows on screen, and the box that they are pasted into."""

from rules.common.checks import RuleError
from rules.packs.tables import span
from site_src.app.packs.drafts import read_as_list, set_field
from site_src.app.widgets import counted, paged, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.common.shapes import Row
    from site_src.app.markup import View
    from site_src.app.packs.drafts import Draft

_PAGE = 12
_LIVE_LINES = 150
_EXAMPLE = "1-3 Rain\n4-5 Fog\n6 A red sky"


def rows_view(rows: Sequence[Row]) -> View:
    shown, pager = paged(rows, _PAGE, "rows")
    items = [t'<li><b>{span(row)}</b><span dir="auto">{row["text"]}</span></li>' for row in shown]
    return t'<ul class="list packs-rows">{items}</ul>{pager}'


def size(rows: Sequence[Row], dice: str) -> str:
    return (dice + " · " if dice else "") + counted(len(rows), "row")


def rows_field(draft: Draft) -> View:
    text = draft.typed.get("rows", "")
    # A long table is too slow to read again at every key.
    reread = set_field.input if text.count("\n") < _LIVE_LINES else set_field.change
    return t"""<label class="field"><span>Rows</span><textarea name="rows" aria-label="Rows" rows="7" placeholder="{_EXAMPLE}"
        {draft.fault == "rows" and t'aria-invalid="true"'} {reread(path="rows")}>\n{text}</textarea>
        <small>Type them, or paste from a book or a spreadsheet, with or without numbers.</small></label>
        {bool(text.strip()) and _reading(draft)}"""


def _reading(draft: Draft) -> View:
    literal = switch(
        "Each line is a row",
        draft.as_list,
        read_as_list.change(),
        "Nothing is taken for a number, a heading or a wrapped line.",
    )
    try:
        read = draft.table()
    except RuleError as error:
        return t'<p class="notice mixed">{str(error)}</p>{literal}'
    left_out = read.left_out and t'<p class="muted">Left out: {" / ".join(read.left_out)[:300]}</p>'
    return t"""<section class="stack packs-part" aria-label="How it reads"><h2>{size(read.rows, read.dice)}</h2>
        {left_out}{rows_view(read.rows)}</section>{literal}"""
