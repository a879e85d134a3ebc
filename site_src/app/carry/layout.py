"""A campaign in its two forms: a record under each key in storage, and nested in a file."""

from site_src.app.store import campaigns, records, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from site_src.app.carry.shapes import Json
    from site_src.app.store.shapes import Campaign

FOLDERS = campaigns.FOLDERS + ("log", "deleted")
SHARED = {"character": "characters", "encounter": "encounters"}
"""What travels alone, and the folder that it belongs in."""


def saved(campaign_id: str) -> dict[str, Any]:
    """A campaign's readable records by key, whether or not the browser has kept them."""
    found = {key: records.get(key) for key in storage.keys(campaign_id + "/")}
    found["campaigns/" + campaign_id] = records.get("campaigns/" + campaign_id)
    return {key: record for key, record in found.items() if record is not None}


def nested(campaign: Campaign) -> Json:
    made = _nest(campaign["id"], saved(campaign["id"]))
    made |= {"id": campaign["id"], "name": campaign["name"], "options": campaign["options"]}
    if campaign.get("deleted"):
        made["is_deleted"] = True
    attempt = records.get(campaign["id"] + "/pending")
    if attempt:
        base = {key: records.decode(text) for key, text in attempt["base"].items()}
        made["pending"] = attempt | {"base": _nest(campaign["id"], base)}
        del made["pending"]["campaign"]
    return made


def by_key(game: str, campaign: Json) -> dict[str, Any]:
    """The records that a file's campaign is saved as."""
    own = campaign["id"]
    head = {"id": own, "game": game, "name": campaign["name"], "options": campaign["options"]}
    if campaign.get("is_deleted"):
        head["deleted"] = True
    found = _spread(own, campaign)
    found["campaigns/" + own] = head
    if "pending" in campaign:
        earlier = _spread(own, campaign["pending"]["base"])
        base = {key: records.encode(record) for key, record in earlier.items()}
        found[own + "/pending"] = campaign["pending"] | {"campaign": own, "base": base}
    return found


def _nest(campaign_id: str, found: Mapping[str, object]) -> Json:
    made: Json = {}
    for key, record in found.items():
        steps = key.split("/")
        if steps[0] != campaign_id:
            continue
        if steps[1] in campaigns.SINGLES:
            made[steps[1]] = record
        elif steps[1] in FOLDERS:
            made.setdefault(steps[1], {})[steps[2]] = record
    return made


def _spread(campaign_id: str, campaign: Json) -> dict[str, Any]:
    found = {
        f"{campaign_id}/{name}": campaign[name] for name in campaigns.SINGLES if name in campaign
    }
    for name in FOLDERS:
        path = f"{campaign_id}/{name}/"
        for record_id, record in campaign.get(name, {}).items():
            found[path + record_id] = record
    return found
