"""The dice screen."""

from rules.dice import limits
from rules.dice import roll as roll_dice
from rules.dice.errors import DiceError
from rules.dice.parser import parse
from site_src.app import lines, router, ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import below, when
from site_src.app.dice import keypad, saved, wording
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.store import history, log, settings
from site_src.app.ui import Screen
from site_src.app.widgets import frozen, icon, paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import LogEntry

_PAGE = 8
_EXAMPLES = (
    ("3D6 x10", "Starting coins"),
    ("4d6kh3", "Keep the highest three"),
    ("4d6dl1", "Drop the lowest"),
    ("d6!", "Explode on the highest face"),
    ("2d6r1", "Throw 1s again; ro1 does so only once"),
    ("4d6cs>=5", "Count the 5s and 6s"),
    ("3d6+9>20", "Test the total"),
    ("6x 2d6+3", "Six separate results"),
    ("3d6+2 [STR] # bash", "A label and a comment"),
)


class _Field:
    """What is in the text box. It outlasts a visit to another screen."""

    text = ""
    just_rolled = False


@handler
def typed(value: str) -> None:
    _Field.text, _Field.just_rolled = value, False


@handler
def press(key: str) -> None:
    _Field.text, _Field.just_rolled = keypad.pressed(_Field.text, key, _Field.just_rolled), False


@handler
def roll_typed(text: str) -> None:
    _Field.text = text
    _Field.just_rolled = _rolled(text, "")


@handler
def roll(text: str, name: str = "") -> None:
    _rolled(text, name)


def _rolled(text: str, name: str) -> bool:
    try:
        rolled = roll_dice(text, below=below)
    except DiceError as error:
        _refuse(text, error)
        return False
    shown = wording.roll_lines(rolled, name)
    entry = log.appended("dice", wording.for_log(shown), text)
    history.commit(wording.undo_label(rolled, name), entry)
    ui.local.pop("page", None)
    ui.panel = None
    ui.show(shown)
    return True


@handler
def save() -> None:
    try:
        saved.ask_name(_Field.text.strip(), parse(_Field.text).comment)
    except DiceError as error:
        _refuse(_Field.text, error)


@handler
def show_odds() -> None:
    """Opens the odds screen, with these dice in the first place unless they are already there."""
    compared = settings.get("odds") or [""]
    if _Field.text.strip() and _Field.text not in compared:
        settings.put("odds", [_Field.text] + compared[1:])
    ui.show([])
    router.go("#/odds")


def _refuse(text: str, error: DiceError) -> None:
    ui.show([])
    ui.alert = wording.refusal_view(
        text,
        str(error),
        (error.start, error.end),
        error.fixes,
        lambda fixed: roll_typed.tap(text=fixed),
    )


_KEYPAD = keypad.view(lambda key: press.tap(key=key))
_ACTIONS = frozen(
    t"""<div class="roller-actions"><button type="button" {show_odds.tap()}>{icon("chart-column")}Odds</button>
    <button type="button" {save.tap()}>{icon("bookmark")}Save</button><button class="primary">Roll</button></div>"""
)
_EXAMPLE_ROWS = [
    t"<li><button {roll_typed.tap(text=text)}><code>{text}</code><span>{meaning}</span></button></li>"
    for text, meaning in _EXAMPLES
]
_HELP = frozen(
    t"""<section class="notation"><h2>Things to type</h2><ul class="card">{_EXAMPLE_ROWS}</ul>
    <p class="muted">Modifiers apply from left to right, and division rounds down.
    A roll can have up to {f"{limits.DICE:,}"} dice.</p></section>"""
)


def enter(*_: str) -> None:
    request("idle", done=_warm_up)


def _warm_up(_: object) -> bool:
    """Loads the roller and the browser's clock format, which would double the first roll's time."""
    roll_dice("1")
    when(0)
    return False


def view(*_: str) -> Screen:
    shortcuts = saved.view(lambda each: roll.tap(text=each["text"], name=each["name"]))
    body = t"""<div class="roller"><form data-keep {roll_typed.submit()}>
        <input name="text" aria-label="Dice" placeholder="2d6+3" value="{_Field.text}" dir="ltr"
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        enterkeyhint="go" {typed.input()}>{_KEYPAD}{_ACTIONS}</form>
        <div class="saved">{shortcuts}{_log()}{_HELP}</div></div>"""
    return Screen("Dice", body)


def _log() -> View:
    places, pager = paged(range(log.size("dice")), _PAGE)
    if not places:
        return None
    # With an id, each row moves down for a new roll, instead of being redrawn as the next.
    entries = [
        t'<li id="roll-{id(each)}">{cached(_entry, each)}</li>'
        for each in log.latest("dice", _PAGE, places[0])
    ]
    note = pager and t'<p class="muted">The log keeps the latest 2,000 rolls.</p>'
    return (
        t'<section><h2>Log</h2><ol class="card list dice-log">{entries}</ol>{pager}{note}</section>'
    )


def _entry(entry: LogEntry) -> View:
    text = entry.get("again", "")
    return t"""<div>{lines.lines_view(entry["lines"])}<time>{when(entry["at"])}</time></div>
        <button class="icon" aria-label="Again: {text[:60]}" {roll.tap(text=text)}>{icon("repeat")}</button>"""
