"""Draws a comparison of typed dice: the chart, the chances at one total, and all the numbers."""

from site_src.app import ui
from site_src.app.lab import charts
from site_src.app.lab.charts import decimal, fine_percent, swatch
from site_src.app.widgets import PRESSED, counted, local_segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.handlers import handler
    from site_src.app.markup import View
    from site_src.lab.exact.shapes import Comparison, Measure, Series

_MEASURES: tuple[tuple[Measure, str], ...] = (
    ("exactly", "Exactly"),
    ("least", "At least"),
    ("most", "At most"),
)


def view(comparison: Comparison, aim: handler, slide: handler) -> View:
    drawn = [each for each in comparison["series"] if not each["is_test"]]
    tests = [_test(each) for each in comparison["series"] if each["is_test"]]
    notes = [note for each in comparison["series"] for note in _cutoffs(each)]
    if not drawn:
        return [tests, notes]
    choice = local_segments("Chart", "measure", _MEASURES)
    measure: Measure = ui.local["measure"]
    return t"""<section class="card">{choice}{_chart(comparison, drawn, measure, slide)}
        {_target(comparison, aim)}
        <div aria-live="polite">{[_summary(each, comparison["target"], len(drawn) > 1) for each in drawn]}</div>
        </section>{tests}{notes}{_numbers(comparison, drawn, measure)}"""


def _whole(total: int) -> str:
    return str(total).replace("-", "−")


def _column_name(column: tuple[int, int], measure: Measure) -> str:
    low, high = column
    if measure == "exactly" and low != high:
        return f"{_whole(low)} to {_whole(high)}"
    return _whole(high if measure == "most" else low)


def _chart(comparison: Comparison, drawn: list[Series], measure: Measure, slide: handler) -> View:
    columns, target = comparison["columns"], comparison["target"]
    labels = [_whole(column[measure == "most"]) for column in columns]
    before = len([column for column in columns if column[1] < target])
    through = len([column for column in columns if column[0] <= target])
    title = f"Chart: the chance of {dict(_MEASURES)[measure].lower()} each total"
    if len(drawn) == 1:
        plot = charts.columns(title, labels, drawn[0]["columns"][measure], (before, through))
    else:
        series = [(each["place"], each["columns"][measure]) for each in drawn]
        plot = charts.curves(title, labels, series, (before, through))
    width = columns[0][1] - columns[0][0] + 1
    grouped = t'<p class="muted">Each step of the chart holds {width} totals.</p>'
    # The slider lies over the chart, so a finger or the arrow keys can pick a column.
    return t"""<div class="aimed" style="--columns:{len(columns)}">{plot}<input type="range" aria-label="Total on the chart"
        max="{len(columns) - 1}" value="{min(before, len(columns) - 1)}" aria-valuetext="{target}" {slide.input()}>
        </div>{width > 1 and measure == "exactly" and grouped}"""


def _target(comparison: Comparison, aim: handler) -> View:
    return t"""<div class="target"><label for="target">Chances for a total of</label>
        <span><button aria-label="Lower total" {aim.tap(value=comparison["lower"])}>−</button>
        <input id="target" inputmode="numeric" autocomplete="off" value="{comparison["target"]}" {aim.change()}>
        <button aria-label="Higher total" {aim.tap(value=comparison["higher"])}>+</button></span></div>"""


def _summary(series: Series, target: int, several: bool) -> View:
    span = f"{_whole(series['lowest'])} to {_whole(series['highest'])}"
    span += " as cut off" if series["cutoffs"] else ""
    numbers: list[tuple[View, View]] = [("Mean", decimal(series["mean"], 2))]
    for measure, name in _MEASURES:
        numbers.append((f"{name} {_whole(target)}", fine_percent(series["at_target"][measure])))
    return t"""<div class="summary"><p>{several and swatch(series["place"])}<code>{series["text"]}</code>
        <small>{span}, deviation {decimal(series["deviation"], 2)}</small></p>{charts.figures(numbers)}</div>"""


def _test(series: Series) -> View:
    chance = series["mean"]
    shares = [("Success", chance, "good"), ("Failure", 1 - chance, "quiet")]
    return t"""<section class="card summary"><p><code>{series["text"]}</code></p>
        {charts.split(shares, fine_percent)}</section>"""


def _cutoffs(series: Series) -> list[View]:
    return [
        t"""<p class="muted"><code>{cutoff["dice"]}</code> is cut off after
        {counted(cutoff["explosions"], "explosion")} of a die. Fewer than one roll in a million goes further.</p>"""
        for cutoff in series["cutoffs"]
    ]


def _numbers(comparison: Comparison, drawn: list[Series], measure: Measure) -> View:
    shown = bool(ui.local.get("numbers"))
    switch = t'<button class="chip" {PRESSED[shown]} {ui.choose.tap(key="numbers", value=not shown)}>All the numbers</button>'
    if not shown:
        return switch
    heads = [t'<th scope="col">{each["text"]}</th>' for each in drawn]
    rows = [
        t"""<tr><th scope="row">{_column_name(column, measure)}</th>
        {[t"<td>{fine_percent(each['columns'][measure][place])}</td>" for each in drawn]}</tr>"""
        for place, column in enumerate(comparison["columns"])
        if any(each["columns"]["exactly"][place] for each in drawn)
    ]
    return t"""{switch}<table class="card chances"><thead><tr><th scope="col">{dict(_MEASURES)[measure]}</th>{heads}</tr>
        </thead><tbody>{rows}</tbody></table>"""
