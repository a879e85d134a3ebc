"""A forecast, drawn. Every picture has its numbers beside it, so nothing rests on colour."""

from site_src.app.lab.charts import columns, decimal, figures
from site_src.app.widgets import counted, paged, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.lab.forecast.shapes import Forecast, Risk, Spread

DANGERS = ("Easy", "Fair", "Hard", "Deadly", "Hopeless")
MEANINGS = {
    "Easy": "They should win, at little cost.",
    "Fair": "They should win, but may pay for it.",
    "Hard": "They will likely win, at real risk.",
    "Deadly": "Expect losses, and maybe the end.",
    "Hopeless": "They had better run, hide or talk.",
}
_MARKS = {"clean": "h0", "costly": "m0-3.6l3.6 3.6-3.6 3.6-3.6-3.6z", "stalled": "m-2.5 0h5"}
_MARKS["lost"] = "m-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8"


def loss(game: str) -> str:
    """A reaver at 0 HP has only fallen, until the GM says more."""
    return "fall" if game == "reavers" else "death"


def margin(forecast: Forecast) -> str:
    """Rounded up, so that it never claims too much."""
    return "±" + counted(int(forecast["margin"] * 100 + 0.999), "point")


def gauge(danger: str) -> View:
    level = DANGERS.index(danger)
    steps = [t'<i class="{place <= level and "on"}"></i>' for place in range(len(DANGERS))]
    return t'<p class="forecast-gauge level{level}"><b>{danger}</b><span>{steps}</span></p>'


def headlines(game: str, forecast: Forecast) -> View:
    return figures(
        (
            ("Victory", percent(forecast["victory"])),
            (f"Any {loss(game)}", percent(forecast["death"])),
            ("Losing everyone", percent(forecast["wipe"])),
        )
    )


def hundred(game: str, forecast: Forecast) -> View:
    """A mark for each of a hundred fights, by how it ends."""
    won = forecast["victory"]
    endings = (
        ("clean", "won cleanly", forecast["clean_victory"]),
        ("costly", f"won with a {loss(game)}", won),
        ("stalled", "called off", won + forecast["called_off"]),
        ("lost", "lost", 1),
    )
    marks, key, start = [], [], 0
    for kind, name, up_to in endings:
        end, mark = int(up_to * 100 + 0.5), _MARKS[kind]
        shape = "".join(
            [f"M{at // 5 * 10 + 5} {at % 5 * 10 + 5}{mark}" for at in range(start, end)]
        )
        marks.append(t'<path class="{kind}" d="{shape}"/>')
        if end > start:
            key.append(
                t"""<li><svg viewBox="0 0 10 10" aria-hidden="true"><path class="{kind}" d="M5 5{mark}"/></svg><b
                >{end - start}</b> {name}</li>"""
            )
        start = end
    return t"""<div class="forecast-hundred"><h3>In a hundred such fights</h3>
        <svg viewBox="0 0 200 50" aria-hidden="true">{marks}</svg><ul>{key}</ul></div>"""


def risks(game: str, forecast: Forecast) -> View:
    shown, pager = paged(forecast["party"], 8)
    deaths = loss(game) == "death"
    key = (
        t'<span class="down">Drops to 0 HP</span>{deaths and t"""<span class="dies">Dies</span>"""}'
    )
    return t"""<section class="card stack forecast-risks"><h2>Who is at risk</h2>
        <ul>{[_risk(each, deaths) for each in shown]}</ul><p>{key}</p>{pager}</section>"""


def costs(forecast: Forecast) -> View:
    rounds, hp = forecast["rounds"], forecast["hp_lost"]
    whole = sum([each["hp"] for each in forecast["party"]])
    return t"""<section class="card stack forecast-costs"><h2>What it will cost</h2>
        {_spread(rounds, counted(int(rounds["mean"] + 0.5), "round"), "Rounds")}
        {_spread(hp, f"{int(hp['mean'] + 0.5)} of the party's {whole} HP", "HP lost")}</section>"""


def _risk(risk: Risk, deaths: bool) -> View:
    down, dies = decimal(100 * risk["down"]), decimal(100 * risk["death"])
    words = (
        t"drops <b>{percent(risk['down'])}</b> · dies <b>{percent(risk['death'])}</b>"
        if deaths
        else t"falls <b>{percent(risk['down'])}</b>"
    )
    return t"""<li><b dir="auto">{risk["name"]}</b><small>{words}</small><div><span class="track"><i class="down"
        style="width:{down}%"></i>{deaths and t'<i class="dies" style="width:{dies}%"></i>'}</span>
        <small>loses {int(risk["hp_lost"] + 0.5)} of {risk["hp"]} HP</small></div></li>"""


def _spread(spread: Spread, about: str, title: str) -> View:
    first, step, low, high = spread["first"], spread["step"], spread["low"], spread["high"]
    labels = [str(first + step * place) for place in range(len(spread["chances"]))]
    usual = f"usually {low} to {high}" if low < high else f"nearly always {low}"
    strong = ((low - first) // step, (high - first) // step + 1)
    return t"""<div><p><b>About {about}</b> <small>{usual}</small></p>
        {columns(f"{title}: {usual}", labels, spread["chances"], strong)}</div>"""
