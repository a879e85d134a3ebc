"""Dungeon Reavers: what advantage and tools are worth, and how an exchange of blows goes."""

from rules.common.checks import MAX_AMOUNT
from rules.common.records import find
from rules.reavers import odds
from rules.reavers.characters import blank
from rules.reavers.exchanges import attack
from rules.reavers.fights import MAX_HD, add_foes, plain_monster
from rules.reavers.gambling import EASY_DL, HARD_DL, STANDARD_DL, STATS, situation_dl
from rules.reavers.gear import COMMON_UD, WEAPONS, new_item, stow
from site_src.app import ui
from site_src.app.lab import charts
from site_src.app.lab.charts import decimal, fine_percent
from site_src.app.odds.game import EDGES, foe_picker, number_picker, points
from site_src.app.odds.loaded import LoadedTable
from site_src.app.widgets import local_segments, percent, select, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Book, Gear, Monster, Options, State, Ware
    from site_src.app.markup import View

_SITUATIONS = (
    ("Disadvantage", False, True, "none"),
    ("Unaided", False, False, "none"),
    ("Advantage", True, False, "none"),
    ("Proper tools", False, False, "proper"),
    ("Both", True, False, "proper"),
)
_CHARTED_STATS = range(5, 19)
_TOTALS = [(total, odds(0, total - 1) - odds(0, total)) for total in range(3, 19)]


def exchange(
    book: Book,
    stat: int,
    weapon: Gear | None,
    monster: Monster,
    edge: int = 0,
    surprised: bool = False,
) -> tuple[int, list[tuple[int, int, float]]]:
    """The DL, and for each total of 3D6 the damage dealt, the damage taken and its chance.

    Each total is played through the real attack, so monsters' traits and the options all count.
    """
    table = LoadedTable()
    reaver = blank("reaver", "")
    reaver["max_hp"] = MAX_AMOUNT
    for name in STATS:
        reaver["stats"][name] = stat
    if weapon:
        stow(reaver, new_item(weapon, COMMON_UD) | {"lasting": True})
    state: State = {
        "party": {
            "light": {"name": "Torch", "kind": "light", "ud": 1, "in_use": True, "lasting": True}
        },
        "fight": None,
        "characters": {"reaver": reaver},
        "foes": {},
        "encounters": {},
    }
    reaver["hp"] = MAX_AMOUNT
    add_foes(state, book, table, [{"monster": monster | {"hp": MAX_AMOUNT}, "count": 1}])
    (foe,) = state["foes"].values()
    outcomes = []
    for total, chance in _TOTALS:
        reaver["hp"] = foe["hp"] = MAX_AMOUNT
        foe["surprised"] = surprised
        table.load({"total": total, "ones": 0, "sixes": 0})
        attack(state, book, table, "reaver", foe["id"], None, edge > 0, edge < 0, ignore_load=True)
        hurts = [event for event in table.events if event["kind"] == "hurt"]
        dealt = sum(event["amount"] for event in hurts if event["name"] == foe["name"])
        outcomes.append((dealt, MAX_AMOUNT - reaver["hp"], chance))
    return table.events[0]["roll"]["dl"], outcomes


def sections(book: Book) -> View:
    stat, picker = number_picker("Stat", "stat", 10, 0, 30)
    return [_advantage(book["options"], stat, picker), _weapon(book, stat, picker)]


def _advantage(options: Options, stat: int, picker: View) -> View:
    dls = [
        situation_dl(options, helped, hindered, tools) for _, helped, hindered, tools in _SITUATIONS
    ]
    chances = [odds(stat, dl) for dl in dls]
    rows = [
        (t"{situation[0]} <small>DL {dl}</small>", chance, fine_percent(chance), "")
        for situation, dl, chance in zip(_SITUATIONS, dls, chances)
    ]
    _, unaided, helped, equipped, both = chances
    alone = t"adds <b>{points(helped - unaided)}</b>" if helped > unaided else "changes nothing"
    levels = list(enumerate((EASY_DL, STANDARD_DL, HARD_DL)))
    series = [(number, [odds(each, dl) for each in _CHARTED_STATS]) for number, dl in levels]
    place = stat - _CHARTED_STATS[0]
    chart = charts.curves(
        "Chart: the chance of success for each stat",
        [str(each) for each in _CHARTED_STATS],
        series,
        (place, place + 1) if stat in _CHARTED_STATS else None,
    )
    key = [t"<span>{charts.swatch(number)}DL {dl}</span>" for number, dl in levels]
    return t"""<section class="card"><h2>What advantage is worth</h2>{picker}
        <p aria-live="polite">Alone, advantage {alone}. With proper tools, it adds
        <b>{points(both - equipped)}</b> to the chance of success.</p>{charts.bars(rows)}
        <h3>Success, by stat</h3>{chart}<p class="chart-key">{key}</p></section>"""


def _weapon(book: Book, stat: int, stat_picker: View) -> View:
    weapons = [item for item in book["items"] if item.get("kind") in WEAPONS]
    chosen = ui.local.setdefault("weapon", _first_proper(weapons))
    named, foes = foe_picker(book["monsters"], _with_hd)
    hd, hd_picker = number_picker("Hit Dice", "hd", 1, 1, MAX_HD)
    arms = [
        (each["name"], each["name"] + (" (improvised)" if each.get("improvised") else ""))
        for each in weapons
    ]
    surprised = bool(ui.local.get("surprised"))
    edges = book["options"]["advantage_in_fights"] and local_segments(
        "The attack roll", "edge", EDGES
    )
    controls = t"""<div class="pair">{select("Weapon", arms + [("", "Bare hands")], chosen, ui.choose.change(key="weapon"))}
        {foes}</div>{not named and hd_picker}{stat_picker}{edges}
        {switch("The foe is surprised", surprised, ui.choose.change(key="surprised"))}"""
    monster = named or plain_monster(hd)
    dl, outcomes = exchange(
        book, stat, find(weapons, chosen), monster, ui.local.get("edge", 0), surprised
    )
    return t"""<section class="card"><h2>A weapon against a foe</h2>{controls}
        <h3>One exchange <small>against DL {dl}</small></h3>{_exchange_view(outcomes)}
        <p class="muted">Against one unhurt foe, in the light, before any shield or armour.</p></section>"""


def _with_hd(monster: Monster) -> str:
    return f"{monster['name']} ({monster['hd']} HD)"


def _first_proper(weapons: list[Ware]) -> str:
    swords = [
        each["name"] for each in weapons if each["kind"] == "sword" and not each.get("improvised")
    ]
    return (swords + [""])[0]


def _exchange_view(outcomes: list[tuple[int, int, float]]) -> View:
    shares = [
        ("Foe hurt", sum(chance for dealt, _, chance in outcomes if dealt), "good"),
        (
            "Neither",
            sum(chance for dealt, taken, chance in outcomes if not dealt + taken),
            "quiet",
        ),
        (
            "Reaver hurt",
            sum(chance for dealt, taken, chance in outcomes if taken and not dealt),
            "bad",
        ),
    ]
    means: list[tuple[View, View]] = []
    plots = []
    for side, name, tone in ((0, "dealt", "good"), (1, "taken", "bad")):
        amounts = [(int(outcome[side]), outcome[2]) for outcome in outcomes if outcome[side]]
        means.append(
            (f"Mean damage {name}", decimal(sum(amount * chance for amount, chance in amounts)))
        )
        if amounts:
            steps = sorted({amount for amount, _ in amounts})
            chances = [
                sum(chance for amount, chance in amounts if amount >= step) for step in steps
            ]
            title = ", ".join([f"at least {step}, {percent(c)}" for step, c in zip(steps, chances)])
            plot = charts.columns(
                f"Damage {name}: {title}", [str(step) for step in steps], chances, None, tone
            )
            plots.append(t"<div><h3>At least this much {name}</h3>{plot}</div>")
    return t'<div aria-live="polite">{charts.split(shares)}{charts.figures(means)}</div><div class="plots">{plots}</div>'
