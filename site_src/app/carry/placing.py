"""Putting a character or an encounter into a campaign, from outside its play."""

from rules.common.checks import copy_name
from rules.common.records import clone
from rules.dice.asking import AskingTable, Unanswered
from site_src.app import parts
from site_src.app.browser.platform import below, new_id
from site_src.app.store import campaigns, records
from site_src.app.table.book import Book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Changes, Json
    from site_src.app.store.shapes import Campaign


def as_copy(record: Json) -> Json:
    """A character, encounter or campaign that can stand beside the original."""
    return record | {"id": new_id(), "name": copy_name(record["name"])}


def placed(campaign: Campaign, folder: str, record: Json) -> Changes:
    own = campaign["id"]
    changes = campaigns.unsaved_start(campaign)
    if folder == "characters" and records.get(own + "/fight"):
        changes |= _into_the_fight(campaign, record)
    key = f"{own}/{folder}/{record['id']}"
    if records.get(key) and records.get(own + "/pending"):
        # Its answers so far were given for the sheet as it was.
        changes[own + "/pending"] = None
    changes[key] = record
    return changes


def _into_the_fight(campaign: Campaign, character: Json) -> Changes:
    """The game gives them a place in the order, or takes it away, as when someone sits out."""
    game, saved = campaign["game"], campaigns.state_of(campaign["id"])
    state = clone(saved)
    state["characters"][character["id"]] = clone(character)
    options = parts.module(f"rules.{game}.campaign").DEFAULT_OPTIONS | campaign["options"]
    set_away = parts.module(f"rules.{game}.actions").ACTIONS["set_away"]
    table = AskingTable(below, new_id, {}, False)
    try:
        set_away(state, Book(game, options), table, character["id"], character["away"])
    except Unanswered:
        # Then the next round sorts it out.
        return {}
    before = campaigns.by_key(campaign["id"], saved)
    after = campaigns.by_key(campaign["id"], state)
    return {key: record for key, record in after.items() if record != before.get(key)}
