"""After damage: the records that were set aside, and campaigns that have lost their own record."""

from site_src.app import intake, ui
from site_src.app.browser.platform import download
from site_src.app.carry import exporting
from site_src.app.carry.reading import SCHEMA
from site_src.app.handlers import handler
from site_src.app.routes import GAMES
from site_src.app.store import history, records, storage
from site_src.app.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import Campaign

_SIGNS = (["party"], ["characters"], ["encounters"])


def view() -> View:
    if not storage.keys("set-aside/"):
        return None
    owners = {key.split("/")[0] for key in storage.keys("") if key.split("/")[1:2] in _SIGNS}
    nameless = sorted(owners - set(records.ids("campaigns")))
    offer = (
        nameless
        and t"""<p>A campaign lost its name and options, but the rest of it is here.</p>
        <button class="primary" {recover.tap(key=nameless[0])}>Recover it</button>"""
    )
    return t"""<section class="card stack"><h2>Set aside</h2><p>Some records could not be read. They are not in a backup.</p>
        <button {download_set_aside.tap()}>{icon("download")}Save them as a file</button>{offer}</section>"""


@handler
def download_set_aside() -> None:
    texts = [storage.read(key) or "null" for key in storage.keys("set-aside/")]
    download("tableside-set-aside.json", "[" + ",".join(texts) + "]")


@handler
def recover(key: str) -> None:
    _try_as(key, sorted(GAMES))


def _try_as(key: str, games: list[str]) -> None:
    """Its game was lost too, so it is the one whose schema it passes."""
    campaign: Campaign = {"id": key, "game": games[0], "name": "Recovered", "options": {}}

    def passed(_: object) -> None:
        history.commit("recovering a campaign", {"campaigns/" + key: campaign})
        link = t'<a class="button" href="#/{games[0]}/campaigns">See campaigns</a>'
        ui.say(f"It is now among the {GAMES[games[0]]} campaigns, as Recovered.", link)

    def next_game(_: str) -> None:
        _try_as(key, games[1:])

    intake.check(exporting.one_campaign(campaign), SCHEMA, passed, next_game if games[1:] else None)
