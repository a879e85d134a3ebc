"""`#/<game>/campaigns`: a game's campaigns, and which one is in play."""

from rules.common import checks
from rules.common.records import in_order
from site_src.app import router, ui
from site_src.app.carry import exporting, layout, summaries
from site_src.app.handlers import handler
from site_src.app.store import campaigns, history, records
from site_src.app.table.play import Play, current
from site_src.app.ui import Screen
from site_src.app.widgets import field, icon, paged, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.markup import View
    from site_src.app.store.shapes import Campaign

_PAGE = 8


def view(play: Play, *_: str) -> Screen:
    live, pager = paged(campaigns.of_game(play.game) or [play.campaign], _PAGE)
    cards = [_card(each, each["id"] == play.id) for each in live]
    return Screen(
        "Campaigns",
        t"""<div class="cards">{cards}<form class="card stack" id="new-campaign" {create.submit()}><h2>Start another</h2>
        <p class="muted">Each has its own party, options, encounters and log.</p><div class="row end">
        {field("New campaign's name", "", t'name="name" maxlength="100"')}<button class="primary">Start</button></div></form>
        </div>{pager}{_deleted(play.game)}""",
        play.link("more"),
    )


@handler
def create(name: str) -> None:
    play = current()
    campaign = campaigns.new(play.game, checks.name(name))
    changes = {"campaigns/" + campaign["id"]: campaign} | _playing(campaign)
    history.commit("starting " + campaign["name"], changes, also=play.started())
    _open(campaign)


@handler
def switch(key: str) -> None:
    campaign = _campaign(key)
    # A step of its own, so that Undo never changes a campaign that is out of sight.
    history.commit("switching to " + campaign["name"], _playing(campaign))
    _open(campaign)


@handler
def rename(key: str, value: str) -> None:
    renamed = _campaign(key) | {"name": checks.name(value)}
    history.commit("renaming a campaign", {"campaigns/" + key: renamed})


@handler
def delete(key: str) -> None:
    campaign = _campaign(key)
    gone = campaign | {"deleted": True}
    history.commit("deleting " + campaign["name"], {"campaigns/" + key: gone})
    ui.say(f"Deleted {campaign['name']}. It can be brought back from this screen.")


@handler
def bring_back(key: str) -> None:
    campaign = _campaign(key).copy()
    campaign.pop("deleted", None)
    history.commit("bringing back " + campaign["name"], {"campaigns/" + key: campaign})
    ui.say(f"{campaign['name']} is back.")


@handler
def erase(key: str) -> None:
    name, changes = _campaign(key)["name"], dict.fromkeys(layout.saved(key))
    history.commit("erasing " + name, changes)
    ui.say(f"Erased {name}. Only Undo or a backup can bring it back now.")


def _campaign(key: str) -> Campaign:
    playing = current().campaign
    found: Campaign | None = playing if playing["id"] == key else records.get("campaigns/" + key)
    if not found:
        raise checks.RuleError("That campaign is no longer here.")
    return found


def _playing(campaign: Campaign) -> dict[str, object]:
    return {"settings/campaign-" + campaign["game"]: campaign["id"]}


def _open(campaign: Campaign) -> None:
    router.go("#/" + campaign["game"])
    ui.say(f"Now playing {campaign['name']}.")


def _card(campaign: Campaign, playing: bool) -> View:
    key = campaign["id"]
    start = not playing and t'<button class="primary" {switch.tap(key=key)}>Play</button>'
    keeping = (
        records.get("campaigns/" + key)
        and t"""<button {exporting.export_campaign.tap(key=key)}>{icon("download")}Export</button>
        <button {delete.tap(key=key)}>{icon("trash")}Delete</button>"""
    )
    return t"""<article class="card stack{playing and " carry-playing"}" id="campaign-{key}" aria-label="{campaign["name"]}">
        <div class="carry-title"><input class="name" aria-label="Campaign's name" dir="auto" maxlength="100" autocomplete="off"
        value="{campaign["name"]}" {rename.change(key=key)}>{playing and tag("Playing", "good")}</div>
        <p class="muted">{summaries.of_saved(key)}</p><div class="row fill">{start}{keeping or None}</div></article>"""


def _deleted(game: str) -> View:
    everything: list[Campaign] = in_order(records.folder("campaigns"))
    gone = [each for each in everything if each["game"] == game and each.get("deleted")]
    shown, pager = paged(gone, _PAGE, "deleted-page")
    rows = [
        t"""<li id="deleted-{each["id"]}"><div class="carry-about"><b dir="auto">{each["name"]}</b>
        <small>{summaries.of_saved(each["id"])}</small></div><div class="row"><button {bring_back.tap(key=each["id"])}>Bring back</button>
        <button class="bad" {erase.tap(key=each["id"])}>Erase</button></div></li>"""
        for each in shown
    ]
    return rows and t'<h2>Deleted campaigns</h2><ul class="card list">{rows}</ul>{pager}'
