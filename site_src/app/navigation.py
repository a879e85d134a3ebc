"""The header, and the bar of screens with Undo at its end."""

from rules.common.checks import RuleError
from site_src.app import parts, router, routes, ui
from site_src.app.handlers import handler
from site_src.app.lines import line
from site_src.app.markup import cached
from site_src.app.store import history, records, settings
from site_src.app.widgets import PRESSED, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import Step

_DICE = ("#/dice", icon("dices"), "Dice")
_OUTSIDE = (("#/", icon("house"), "Games"), _DICE, ("#/backup", icon("archive"), "Backup"))
_TABS = {"": "", "pc": "", "fight": "fight", "foes": "fight", "forecast": "fight", "find": "fight"}
_TABS |= {"explore": "explore", "tables": "explore"}


@handler
def undo() -> None:
    if router.route.game and parts.app_module("table.actions").step_back():
        return
    if last := history.last():
        _refuse_out_of_sight(last)
    undone = line("Undone: " + history.undo())
    # Reactions to the action before are on offer again, so its result comes back with them.
    step = history.last()
    earlier = step["attempt"]["lines"] if step and "attempt" in step else []
    ui.show([undone] + earlier)


@handler
def redo() -> None:
    ui.say("Redone: " + history.redo())


@handler
def use_real_dice(wanted: bool) -> None:
    settings.put("real-dice", wanted)
    ui.say(
        "Roll your own dice, and tap in what they show." if wanted else "Tableside rolls the dice."
    )


def redo_button() -> View:
    return history.can_redo() and bool(ui.result) and t"<button {redo.tap()}>Redo</button>"


def _refuse_out_of_sight(step: Step) -> None:
    """Nothing is undone in another game, or from beneath an open question and its dice."""
    known = records.folder("campaigns")
    owners = {key.partition("/")[0] for key in step["after"]}
    touched = [known[owner] for owner in owners if owner in known]
    games = {campaign["game"] for campaign in touched}
    if router.route.game and games and router.route.game not in games:
        name = routes.GAMES[games.pop()]
        raise RuleError(f"The last action was in {name}. Open that game to undo it.")
    for campaign in touched:
        question = campaign["id"] + "/pending"
        # Unless this very step brought it, as an import may have.
        if question not in step["after"] and records.get(question):
            where = f"“{campaign['name']}” ({routes.GAMES[campaign['game']]})"
            raise RuleError(f"A roll is waiting in {where}. Undo, answer or cancel it there first.")


def header(screen: ui.Screen, route: router.Route) -> View:
    real = bool(settings.get("real-dice"))
    in_play = route.name in ("", "more") or route.name not in routes.IN_GAME
    dice = (
        route.game
        and in_play
        and t"""<button class="chip" {PRESSED[real]}
        {use_real_dice.tap(wanted=not real)}>{icon("hand")}Real dice</button>"""
    )
    if screen.back:
        lead = t'<a class="icon" href="{screen.back}" aria-label="Back">{icon("chevron-left")}</a>'
    else:
        lead = t'<a class="icon" href="#/" aria-label="Tableside home"><i class="die pips f5 counts"></i></a>'
    return t'{lead}<h1 dir="auto">{screen.title}</h1>{dice}'


def nav(route: router.Route) -> View:
    return cached(_nav, route, router.last_game)


def _nav(route: router.Route, game: str) -> View:
    here = "#/" + {"odds": "dice"}.get(route.name, route.name)
    if route.game:
        tab = _TABS.get(route.name, "more" if route.name in routes.IN_GAME else "")
        here = f"#/{game}/{tab}".rstrip("/")
    tabs = (
        _OUTSIDE
        if not game
        else (
            (f"#/{game}", icon("users"), "Party"),
            (f"#/{game}/fight", icon("swords"), "Fight"),
            (f"#/{game}/explore", icon("compass"), "Explore"),
            _DICE,
            (f"#/{game}/more", icon("menu"), "More"),
        )
    )
    links = [
        t'<a href="{address}" aria-current="{"page" if address == here else "false"}">{picture}{name}</a>'
        for address, picture, name in tabs
    ]
    return t'{links}<button id="undo" {undo.tap()}>{icon("undo-2")}Undo</button>'
