"""What an import will do, shown before anything changes."""

from rules.common.checks import RuleError
from site_src.app import router, ui
from site_src.app.browser.platform import when
from site_src.app.carry import plan, room
from site_src.app.handlers import handler
from site_src.app.routes import GAMES
from site_src.app.store import campaigns, history
from site_src.app.widgets import counted, joined, paged, segments, select, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Changes, Json
    from site_src.app.markup import View

_PAGE = 8
_COUNTED = ("campaign", "character", "encounter", "pack")
_TAGS = {"Add": ("New", "good"), "Replace": ("Replaces", "bad"), "Update": ("Updates", "mixed")}
_TAGS |= {"Keep both": ("Copy", "good"), "Skip": ("Skipped", "")}


class Arrival:
    """Checked data, and what the player has chosen to do with each thing in it."""

    def __init__(self, data: Json, into: str = "", overwrite: bool = True) -> None:
        self.data = data
        self.into = into
        self.overwrite = overwrite
        self.rows = plan.rows_of(data, into)
        if not overwrite:
            for row in self.rows:
                row.choices = [each for each in row.choices if each.label not in plan.OVERWRITING]
        self.picks = [0] * len(self.rows)

    def chosen(self) -> list[tuple[plan.Row, plan.Choice]]:
        picked = [(row, row.choices[at]) for row, at in zip(self.rows, self.picks) if row.choices]
        return [(row, choice) for row, choice in picked if choice.label != "Skip"]

    def address(self) -> str:
        """Where to see what came in."""
        return ([row.address for row, _ in self.chosen() if row.address] or [""])[0]

    def effects(self) -> list[list[str]]:
        return [[choice.effect for choice in row.choices] for row in self.rows]


def show(data: Json, overwrite: bool = True) -> None:
    arrival = Arrival(data, overwrite=overwrite)
    if not arrival.rows:
        raise RuleError("That backup is empty: nothing had been saved when it was made.")
    ui.local["arrival"] = arrival
    ui.local.pop("arrival-page", None)
    ui.show([])


def view() -> View:
    arrival: Arrival | None = ui.local.get("arrival")
    if not arrival:
        return None
    # What overwrites comes first, so that it is never out of sight on a later page.
    ranked = [
        (row.choices[0].label not in plan.OVERWRITING, place)
        for place, row in enumerate(arrival.rows)
        if row.choices
    ]
    places, pager = paged(sorted(ranked), _PAGE, "arrival-page")
    rows = [_row(arrival, place) for _, place in places]
    same = [row.name for row in arrival.rows if not row.choices]
    if same:
        names = [t"{place > 0 and ', '}<bdi>{name}</bdi>" for place, name in enumerate(same)]
        rows.append(t'<li class="muted"><p><b>Already here, unchanged:</b> {names}</p></li>')
    made = "made" in arrival.data and f"Exported {when(arrival.data['made'], True)}. "
    if ranked:
        hint = "Nothing changes until you confirm, and Undo takes it back."
        buttons = t"""<button {cancel.tap()}>Cancel</button><button class="primary"
            {not arrival.chosen() and "disabled"} {confirm.tap()}>Confirm</button>"""
    else:
        hint = "There is nothing new in it, so nothing was changed."
        buttons = t"<button {cancel.tap()}>Close</button>"
    return t"""<section class="card stack carry-preview" id="arrival" tabindex="-1" aria-label="Preview">
        <div><h2>Preview</h2><p class="muted">{made}{hint}</p></div>
        <ul class="list">{rows}</ul>{pager}<div class="row fill">{buttons}</div></section>"""


@handler
def pick(place: int, choice: int) -> None:
    ui.local["arrival"].picks[place] = choice


@handler
def aim(value: str) -> None:
    ui.local["arrival"] = Arrival(ui.local["arrival"].data, value)


@handler
def cancel() -> None:
    _close("#/" + router.last_game)


@handler
def confirm(unsaved: bool = False) -> None:
    shown: Arrival | None = ui.local.get("arrival")
    if not shown:
        return
    # Undo, or another tab, may have changed things since the preview was drawn.
    arrival = ui.local["arrival"] = Arrival(shown.data, shown.into, shown.overwrite)
    if arrival.effects() != shown.effects():
        raise RuleError("Your saves have changed since this preview. Check it, and confirm again.")
    arrival.picks = shown.picks
    if not commit(arrival, unsaved):
        ui.alert = t"""This browser has no room for all of that, so nothing was changed. Skip some of it,
            or erase what you no longer need. <button {confirm.tap(unsaved=True)}>Open it without saving</button>"""
        return
    _close(arrival.address() or "#/backup")
    announce(arrival)


def commit(arrival: Arrival, unsaved: bool = False) -> bool:
    """False, with nothing changed, if there is no room for it."""
    changes: Changes = {}
    for _, choice in arrival.chosen():
        changes.update(choice.changes())
    if not (unsaved or room.fits(changes)):
        return False
    history.commit("the import of " + _names(arrival), changes)
    return True


def announce(arrival: Arrival) -> None:
    places = {row.game: row.address for row, _ in arrival.chosen() if row.address}
    links = [
        t'<a class="button" href="{places[game]}">Open {GAMES[game]}</a>'
        for game in sorted(places)
        if not router.route.game
    ]
    ui.say(f"Imported {_names(arrival)}.", links)


def _close(next_address: str) -> None:
    ui.local.pop("arrival", None)
    # A link's data must not stay in the address, or a reload would offer it again. Elsewhere,
    # entering the screen afresh empties its fields.
    router.go(next_address if router.route.name == "open" else "#/backup", replace=True)


def _names(arrival: Arrival) -> str:
    rows = [row for row, _ in arrival.chosen()]
    if len(rows) == 1:
        return rows[0].name
    kinds = [row.kind for row in rows]
    words = [counted(kinds.count(kind), kind) for kind in _COUNTED if kind in kinds]
    words += ["the dice screen"] if "dice screen" in kinds else []
    return joined([", ".join(words[:-1]), words[-1]], " and ")


def _row(arrival: Arrival, place: int) -> View:
    row, at = arrival.rows[place], arrival.picks[place]
    state = _TAGS[row.choices[at].label]
    labels = [(number, each.label) for number, each in enumerate(row.choices)]
    choice = len(labels) > 1 and segments(
        row.name, labels, at, lambda value: pick.tap(place=place, choice=value)
    )
    homes = campaigns.of_game(row.into["game"]) if row.into else []
    home = None
    if row.into and len(homes) > 1:
        named = [(each["id"], each["name"]) for each in homes]
        home = select("Campaign", named, row.into["id"], aim.change())
    return t"""<li><div class="carry-title"><h3 dir="auto">{row.name}</h3>{tag(*state)}</div>
        <p class="muted">{row.about}</p>{home}{choice}
        <p>{row.choices[at].effect}</p>
        {[t'<p class="carry-warning">{warning}</p>' for warning in row.warnings]}</li>"""
