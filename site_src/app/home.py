"""The first screen: what this is, and the way into each game."""

from site_src.app import parts
from site_src.app.browser.platform import fact
from site_src.app.lines import dice_view
from site_src.app.routes import GAMES
from site_src.app.ui import Screen
from site_src.app.widgets import icon, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View

_PITCHES = {
    "adventurous": (["6*", "5*", "2"], "Bold heroes, pools of D6 and quick, swingy fights."),
    "reavers": (["1?", "4", "6*"], "Lowborn delvers, 3D6 gambles and gear that wears out."),
}
_TOOLS = (
    ("#/dice", icon("dices"), "Roll any dice", "Typed or tapped, with exact odds"),
    ("#/packs", icon("book-open"), "Packs", "Bring your own classes, monsters and tables"),
)
CREDITS = t"""<footer class="muted"><p>Tableside is unofficial.
    <a href="https://dawnfist.com" rel="noreferrer">Adventurous</a> is by Dawnfist Games.
    <a href="https://dungeonreavers.carrd.co" rel="noreferrer">Dungeon Reavers</a> is by Alex Damaceno, Gnarled Monster.
    Whatever is marked House is our own.</p></footer>"""


def view(*_: str) -> Screen:
    device = (
        parts.arrived(["later"]) and fact("version") and parts.app_module("later.device").view()
    )
    return Screen(
        "Tableside",
        t"""<p class="lead">Characters, dice and fights for your table. Pick a game, roll a character
        and play. Everything stays on this device, and any tap can be undone.</p>
        <div class="games">{[_game(game) for game in sorted(GAMES)]}</div>
        <div class="columns">{menu(_TOOLS)}{device}</div>{CREDITS}""",
    )


def _game(game: str) -> View:
    dice, pitch = _PITCHES[game]
    return t"""<a class="game" data-game="{game}" href="#/{game}"><span aria-hidden="true">{dice_view(dice)}</span>
        <b>{GAMES[game]}</b><span>{pitch}</span></a>"""
