"""Gathering what is saved into a file."""

from rules.common.records import in_order
from site_src.app import ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import now
from site_src.app.carry import layout, room
from site_src.app.handlers import handler
from site_src.app.routes import GAMES
from site_src.app.store import campaigns, records, settings, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json
    from site_src.app.store.shapes import Campaign


def everything() -> Json:
    made = _heading("backup") | {"made": now()}
    for game in GAMES:
        own = [each for each in in_order(records.folder("campaigns")) if each["game"] == game]
        made[game] = _shelf(game, own)
    made["dice"] = {name: records.folder("dice/" + name) for name in ("saved", "log")}
    room.prepare(_keys_but_undo())
    return made


def one_campaign(campaign: Campaign) -> Json:
    """With its game's packs, since they set its stat names and XP steps."""
    room.prepare(storage.keys(campaign["id"] + "/") + storage.keys("packs/"))
    game = campaign["game"]
    return _heading("campaign") | {"made": now(), game: _shelf(game, [campaign])}


def alone(game: str, kind: str, record: Json) -> Json:
    """A "character" or an "encounter"."""
    return _heading(kind) | {game: {kind: record}}


def save(name: str, data: Json) -> None:
    request("carry.save", name, data, done=lambda file: ui.say(f"Exported as {file}."))


@handler
def export_everything() -> None:
    request("carry.save", "backup", everything(), done=_backed_up)


@handler
def export_campaign(key: str) -> None:
    campaign = _campaign(key)
    save(campaign["name"], one_campaign(campaign))


@handler
def download_with(key: str) -> None:
    """The offline file, with this campaign inside."""
    campaign = _campaign(key)
    ui.say("Putting the file together…")
    request(
        "carry.saveInPage",
        campaign["name"],
        one_campaign(campaign),
        done=lambda file: ui.say(f"Downloaded as {file}. Open it in any browser, with no network."),
        failed=_not_fetched,
    )


def _campaign(key: str) -> Campaign:
    found: Campaign | None = records.get("campaigns/" + key)
    # A game's first campaign is not saved until something happens in it.
    return found or {each["id"]: each for each in map(campaigns.current, GAMES)}[key]


def _heading(kind: str) -> Json:
    return {"tableside": kind, "format": records.FORMAT}


def _shelf(game: str, chosen: list[Campaign]) -> Json:
    playing = campaigns.current(game)["id"]
    return {
        "campaigns": [layout.nested(each) | {"playing": each["id"] == playing} for each in chosen],
        "packs": {
            key: pack for key, pack in records.folder("packs").items() if pack["game"] == game
        },
    }


def _keys_but_undo() -> list[str]:
    return [key for key in storage.keys("") if not key.startswith("undo/")]


def _backed_up(file: str) -> None:
    settings.put("last-backup", now())
    ui.notices.pop("backup", None)
    short = " Records that cannot be read are not in it." if records.unreadable else ""
    ui.say(f"Exported everything as {file}. Keep a copy off this device.{short}")


def _not_fetched(reason: str) -> None:
    ui.show([])
    ui.alert = f"The offline file could not be fetched ({reason}). It needs a connection."
