"""Pictures of chances. Each carries its numbers as text too, so nothing rests on colour.

A tone is "good", "mixed", "bad", "quiet", or "" for the accent. Series are "s0" to "s3".
"""

from site_src.app.widgets import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from site_src.app.markup import View

_HEIGHT = 1000
_CEILINGS = (0.01, 0.02, 0.04, 0.06, 0.1, 0.14, 0.2, 0.3, 0.4, 0.6, 0.8, 1)
_LABEL_CHARACTERS = 30


def fine_percent(chance: float) -> str:
    """To one decimal, and never rounding a possibility to 0% or 100%."""
    tenths = int(chance * 1000 + 0.5)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return decimal(tenths / 10) + "%"


def decimal(number: float, places: int = 1) -> str:
    """Without trailing zeros, and with a real minus sign."""
    text = f"{number:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text.replace("-", "−")


def bars(rows: Sequence[tuple[View, float, View, str]]) -> View:
    """A bar to a row: its label, its length from 0 to 1, the figure beside it, and its tone."""
    drawn = [
        t"""<li><span>{label}</span><span class="track"><i class="{tone}"
            style="width:{decimal(100 * length)}%"></i></span><b>{figure}</b></li>"""
        for label, length, figure, tone in rows
    ]
    return t'<ul class="bars">{drawn}</ul>'


def split(
    shares: Sequence[tuple[str, float, str]], worded: Callable[[float], str] = percent
) -> View:
    """One bar shared between outcomes, each with its name, chance and tone."""
    pieces = [
        t'<i class="{tone}" style="flex-grow:{max(4, int(1000 * chance))}"></i>'
        for _, chance, tone in shares
        if chance
    ]
    names = [
        t'<span><i class="{tone}"></i>{name} <b>{worded(chance)}</b></span>'
        for name, chance, tone in shares
    ]
    return t'<div class="split"><div>{pieces}</div><p>{names}</p></div>'


def figures(items: Sequence[tuple[View, View]]) -> View:
    """Headline numbers, each over its name."""
    drawn = [t"<div><dt>{name}</dt><dd>{figure}</dd></div>" for name, figure in items]
    return t'<dl class="figures">{drawn}</dl>'


def swatch(series: int) -> View:
    return t'<svg class="swatch" viewBox="0 0 24 8" aria-hidden="true"><path class="trace s{series}" d="M0 4H24"/></svg>'


def columns(
    title: str,
    labels: Sequence[str],
    chances: Sequence[float],
    strong: tuple[int, int] | None = None,
    tone: str = "",
) -> View:
    """A column for each label. Those outside the slice `strong` are paler."""
    top = _ceiling(max(chances))
    start, stop = strong or (0, len(chances))
    inside: list[str] = []
    outside: list[str] = []
    for place, chance in enumerate(chances):
        if chance:
            height = max(6, int(_HEIGHT * chance / top))
            shape = f"M{10 * place + 1} {_HEIGHT}v-{height}h8v{height}z"
            (inside if start <= place < stop else outside).append(shape)
    marks = t"""<path class="column pale {tone}" d="{"".join(outside)}"/>
        <path class="column {tone}" d="{"".join(inside)}"/>"""
    return _plot(title, labels, top, marks)


def curves(
    title: str,
    labels: Sequence[str],
    series: Sequence[tuple[int, Sequence[float]]],
    strong: tuple[int, int] | None = None,
) -> View:
    """A line for each numbered series. The slice `strong` of the labels is shaded."""
    top = _ceiling(max(max(chances) for _, chances in series))
    marks = []
    if strong:
        x, width = 10 * strong[0], 10 * (strong[1] - strong[0])
        marks.append(t'<rect class="band" x="{x}" width="{width}" height="{_HEIGHT}"/>')
    for number, chances in series:
        heights = [_HEIGHT - int(_HEIGHT * chance / top) for chance in chances]
        points = " ".join([f"{10 * place + 5},{y}" for place, y in enumerate(heights)])
        if len(heights) == 1:
            points = f"1,{heights[0]} 9,{heights[0]}"
        marks.append(t'<polyline class="trace s{number}" points="{points}"/>')
    return _plot(title, labels, top, marks)


def _ceiling(highest: float) -> float:
    return min(ceiling for ceiling in _CEILINGS if ceiling >= min(highest, 1) - 1e-9)


def _plot(title: str, labels: Sequence[str], top: float, marks: View) -> View:
    count = len(labels)
    room = max(2, _LABEL_CHARACTERS // (max(len(labels[0]), len(labels[-1])) + 0.5))
    every = min(step for step in (1, 2, 5, 10, 20, 25, 50, count) if count / step <= room)
    round_places = [place for place, label in enumerate(labels) if label.endswith("0")]
    first = round_places[0] % every if round_places else 0
    ticks = [
        t'<span style="left:{decimal(100 * (place + 0.5) / count)}%">{labels[place]}</span>'
        for place in range(first, count, every)
    ]
    return t"""<div class="plot" role="img" aria-label="{title}">
        <div class="scale"><span>{fine_percent(top)}</span><span>{fine_percent(top / 2)}</span><span>0</span></div>
        <svg viewBox="0 0 {10 * count} {_HEIGHT}" preserveAspectRatio="none">{marks}</svg>
        <div class="ticks">{ticks}</div></div>"""
