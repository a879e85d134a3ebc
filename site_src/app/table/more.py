"""Everything else about a campaign: its options, and the way to the other screens."""

from site_src.app import parts
from site_src.app.handlers import handler
from site_src.app.home import CREDITS
from site_src.app.store import history
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import icon, menu, segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View


def view(play: Play, *_: str) -> Screen:
    at_the_table = (
        (play.link("log"), icon("scroll-text"), "Log", "Every roll and result"),
        (play.link("rules"), icon("book-open"), "Rules", "A short reference"),
        (play.link("odds"), icon("chart-column"), "Odds", "What advantage and weapons are worth"),
        (play.link("tables"), icon("list-ordered"), "Random tables", "Ours, and your own"),
        (play.link("homebrew"), icon("flask-conical"), "Homebrew", "Make monsters, items and more"),
    )
    keeping = (
        (play.link("campaigns"), icon("library"), "Campaigns", "Playing: " + play.campaign["name"]),
        ("#/backup", icon("archive"), "Backup", "Export and import"),
        (play.link("print"), icon("printer"), "Print", "Sheets, filled or blank"),
        (play.link("deleted"), icon("trash"), "Deleted", "Bring something back"),
    )
    options = [_option(play, *each) for each in play.screens("options").OPTIONS]
    device = parts.arrived(["later"]) and parts.app_module("later.device").view()
    return Screen(
        "More",
        t"""<div class="columns"><div class="stack">{menu(at_the_table)}{menu(keeping)}</div><div class="stack">
        <section class="card stack"><h2>Options</h2><p class="muted">Where the rules can be read two ways.
        These belong to this campaign.</p>{options}</section>{device}</div></div>{CREDITS}""",
    )


@handler
def set_option(name: str, value: bool | str | int) -> None:
    campaign = current().campaign
    changed = campaign | {"options": campaign["options"] | {name: value}}
    history.commit("a change of option", {"campaigns/" + campaign["id"]: changed})


def _option(play: Play, name: str, label: str, readings: list[tuple[object, str]]) -> View:
    chosen = play.book["options"][name]
    choice = segments(label, readings, chosen, lambda value: set_option.tap(name=name, value=value))
    return t'<div class="field"><span>{label}</span>{choice}</div>'
