"""`#/backup`: export, import, and how safe the saves are."""

from rules.common.checks import RuleError
from site_src.app import router, ui
from site_src.app.browser.bridge import call
from site_src.app.browser.platform import fact, now, when
from site_src.app.carry import exporting, keeping, preview, rescue, startup
from site_src.app.carry.reading import Reader
from site_src.app.handlers import handler
from site_src.app.routes import GAMES
from site_src.app.store import campaigns, records, settings
from site_src.app.ui import Screen
from site_src.app.widgets import counted, icon, select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json
    from site_src.app.markup import View


def view(*_: str) -> Screen:
    # Whoever comes here with nothing saved has come to restore.
    if records.ids("campaigns") or records.ids("packs"):
        first = [_export("primary big"), _import("")]
    else:
        first = [_import("primary big"), _export("")]
    return Screen(
        "Backup",
        t"""{preview.view()}<div class="columns"><div class="stack">{first}</div>
        <div class="stack">{_one_campaign()}{keeping.view()}{rescue.view()}</div></div>""",
        router.last_game and f"#/{router.last_game}/more",
    )


@handler
def take_file(value: str) -> None:
    _reader().file(value)


@handler
def take_text(text: str) -> None:
    if not text.strip():
        raise RuleError("Paste a link, a code or the text of a backup first.")
    _reader().pasted(text)


@handler
def take_carried() -> None:
    _reader(overwrite=False).json(startup.carried)


def _reader(overwrite: bool = True) -> Reader:
    route = router.route
    # Left in view, an earlier preview could be confirmed in this one's place.
    ui.local.pop("arrival", None)

    def arrived(data: Json) -> None:
        if router.route is route:
            preview.show(data, overwrite)
            call("focus", "#arrival", True)
            call("focus", "#arrival", False)

    return Reader(arrived)


def _export(style: str) -> View:
    return t"""<section class="card stack"><p>Your games are saved only in this browser. One file holds them all:
        campaigns, packs and saved rolls.</p>
        <button class="{style}" {exporting.export_everything.tap()}>{icon("download")}Export</button>
        <p class="muted carry-last">{_last_backup()}</p></section>"""


def _last_backup() -> str:
    made = settings.get("last-backup")
    if not made:
        return "No backup has been made from this browser yet."
    day = when(made, True)
    if day == when(now(), True):
        return "Last backup: today."
    return f"Last backup: {day}, {counted(max(1, (now() - made) // startup.DAY), 'day')} ago."


def _import(style: str) -> View:
    inside = (
        startup.carried
        and t"<button {take_carried.tap()}>See the campaign inside this file</button>"
    )
    return t"""<section class="card stack"><h2>Bring something in</h2>
        <p class="muted">Choose a backup, campaign, character, encounter or pack. You see a preview first.</p>
        <label class="button file-button {style}">{icon("upload")}Import<input type="file" id="import-file"
        {take_file.change()}></label>{inside}<form class="stack" data-keep {take_text.submit()}><label class="field">
        <span>Or paste a link, code or backup</span><textarea name="text" rows="2" autocapitalize="off" autocomplete="off"
        spellcheck="false"></textarea></label><button>Preview</button></form></section>"""


def _one_campaign() -> View:
    live = [each for game in sorted(GAMES) for each in campaigns.of_game(game)]
    if not live:
        return None
    key = ui.local.get("campaign") or campaigns.current(router.last_game or live[0]["game"])["id"]
    if key not in [each["id"] for each in live]:
        key = live[0]["id"]
    names = [(each["id"], f"{each['name']} ({GAMES[each['game']]})") for each in live]
    packs = records.ids("packs") and " Both include its game's packs."
    phone = fact("iphone") and " An iPhone cannot run that file, but can import it."
    return t"""<section class="card stack"><h2>Take one campaign</h2>
        {select("Campaign", names, key, ui.choose.change(key="campaign"))}<div class="row fill">
        <button {exporting.export_campaign.tap(key=key)}>{icon("file-braces")}Save as JSON</button>
        <button {exporting.download_with.tap(key=key)}>{icon("download")}Download</button></div>
        <p class="muted">Download gives you all of Tableside in one file, with this campaign inside.
        It runs with no network.{packs}{phone}</p></section>"""
