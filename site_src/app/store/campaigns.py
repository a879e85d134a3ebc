"""Campaigns, and how a game's state is spread over records."""

from rules.common.records import clone, in_order
from rules.common.turns import leave
from site_src.app.browser.platform import new_id, now
from site_src.app.store import records, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from site_src.app.store.shapes import Campaign

SINGLES = ("party", "fight")
FOLDERS = ("characters", "foes", "encounters")

_unstarted: dict[str, Campaign] = {}


def of_game(game: str) -> list[Campaign]:
    everything: list[Campaign] = in_order(records.folder("campaigns"))
    return [each for each in everything if each["game"] == game and not each.get("deleted")]


def new(game: str, name: str) -> Campaign:
    return {"id": new_id(), "game": game, "name": name, "options": {}}


def current(game: str) -> Campaign:
    """The campaign in play. A game's first is saved only once something happens in it."""
    live = of_game(game)
    chosen = settings.get("campaign-" + game)
    for campaign in live:
        if campaign["id"] == chosen:
            return campaign
    if live:
        return live[0]
    if game not in _unstarted or _unstarted[game]["id"] in records.folder("campaigns"):
        _unstarted[game] = new(game, "My campaign")
    return _unstarted[game]


def choose(campaign: Campaign) -> None:
    settings.put("campaign-" + campaign["game"], campaign["id"])


def state_of(campaign_id: str) -> dict[str, Any]:
    """The saved state, which must not be changed. Its party is None before the first action."""
    return {name: piece_of(campaign_id, name) for name in SINGLES + FOLDERS}


def piece_of(campaign_id: str, name: str) -> Any:
    key = campaign_id + "/" + name
    return records.folder(key) if name in FOLDERS else records.get(key)


def by_key(campaign_id: str, state: Mapping[str, Any]) -> dict[str, Any]:
    """A state's records, under the keys that they are saved by."""
    found = {f"{campaign_id}/{name}": state[name] for name in SINGLES if state[name] is not None}
    for name in FOLDERS:
        path = f"{campaign_id}/{name}/"
        for record_id, record in state[name].items():
            found[path + record_id] = record
    return found


def unsaved_start(campaign: Campaign) -> dict[str, object]:
    key = "campaigns/" + campaign["id"]
    return {} if records.get(key) else {key: campaign}


def kept_on_deleting(key: str, record: Any) -> dict[str, object]:
    """A copy for Deleted, from which it can be brought back long after undo has moved on."""
    own, folder = key.split("/")[:2]
    if folder not in ("characters", "encounters") or record.get("candidate"):
        return {}
    return {f"{own}/deleted/{record['id']}": {"at": now(), "folder": folder, "record": record}}


def fights_without_the_missing() -> dict[str, object]:
    """The changes that take anyone whose record has gone out of each campaign's fight."""
    changes: dict[str, object] = {}
    for campaign_id in records.folder("campaigns"):
        state = state_of(campaign_id)
        fight = clone(state["fight"])
        for who in list(fight["order"]) if fight else ():
            if who not in state["characters"] and who not in state["foes"]:
                leave(fight, who)
                changes[campaign_id + "/fight"] = fight
    return changes
