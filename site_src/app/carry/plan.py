"""What a checked file would add or replace, as rows for the player to choose from."""

from rules.common.checks import copy_name
from site_src.app import router
from site_src.app.browser.platform import lower, new_id
from site_src.app.carry import layout, placing, slimming, summaries
from site_src.app.routes import GAMES
from site_src.app.store import campaigns, records
from site_src.app.widgets import counted, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from site_src.app.carry.shapes import Changes, Json
    from site_src.app.store.shapes import Campaign


class Choice:
    def __init__(self, label: str, effect: str, changes: Callable[[], Changes]) -> None:
        self.label = label
        self.effect = effect
        self.changes = changes


class Row:
    """One thing in a file. With no choices it is already here, and the first is the default."""

    def __init__(self, name: str, game: str, kind: str, detail: str) -> None:
        self.name = name
        self.game = game
        self.kind = kind
        self.about = joined([game and f"{GAMES[game]} {kind}", detail])
        self.choices: list[Choice] = []
        self.warnings: list[str] = []
        self.address = ""
        """Where it can be seen afterwards."""
        self.into: Campaign | None = None
        """The campaign that a lone character or encounter joins."""


_SKIP = Choice("Skip", "Will be left out.", dict)
_BESIDE = "Will be added as a copy, beside the one here."
OVERWRITING = ("Replace", "Update")


def rows_of(data: Json, into: str = "") -> list[Row]:
    rows = []
    for game in sorted(GAMES):
        shelf = data.get(game, {})
        for campaign in shelf.get("campaigns", ()):
            play = data["tableside"] == "campaign" or campaign.get("playing", False)
            rows.append(_campaign(game, campaign, play and not campaign.get("is_deleted")))
        packs = shelf.get("packs", {})
        rows += [_pack(key, packs[key]) for key in sorted(packs)]
        for kind in sorted(layout.SHARED):
            if kind in shelf:
                rows.append(_alone(game, kind, shelf[kind], into, data.get("without_notes", False)))
    if any(data.get("dice", {}).values()):
        rows.append(_dice(data["dice"]))
    return rows


def _campaign(game: str, campaign: Json, play: bool) -> Row:
    def chosen(changes: Changes, key: str) -> Changes:
        return changes | {"settings/campaign-" + game: key} if play else changes

    def copy() -> Changes:
        twin = placing.as_copy(campaign)
        return chosen(layout.by_key(game, twin), twin["id"])

    own = campaign["id"]
    here = records.get("campaigns/" + own)
    changes = _over(own, layout.by_key(game, campaign), layout.saved(own))
    both = Choice("Keep both", _BESIDE, copy)
    detail = ("deleted · " if campaign.get("is_deleted") else "") + summaries.of_file(campaign)
    row = Row(campaign["name"], game, "campaign", detail)
    row.address = "#/" + game if play else ""
    row.warnings += campaign.get("mended", ())
    if not here:
        row.choices = [Choice("Add", "Will be added.", lambda: chosen(changes, own)), _SKIP]
    elif here["game"] != game:
        row.choices = [both, _SKIP]
    elif changes:
        effect = f"Will replace “{here['name']}” here: {summaries.of_saved(own)}."
        row.choices = [Choice("Replace", effect, lambda: chosen(changes, own)), both, _SKIP]
        if summaries.played_here(own) > summaries.played_in_file(campaign):
            row.warnings.append("The campaign here has been played since this file was made.")
    return row


def _over(own: str, incoming: dict[str, Any], saved: dict[str, Any]) -> Changes:
    """What turns the saved campaign into the incoming one. Anyone left over goes to Deleted."""
    changes: Changes = {key: record for key, record in incoming.items() if saved.get(key) != record}
    for key, record in saved.items():
        if key in incoming:
            continue
        folder = key.split("/")[1]
        if folder == "deleted":
            if f"{own}/{record['folder']}/{record['record']['id']}" in changes:
                changes[key] = None
            continue
        changes[key] = None
        changes |= campaigns.kept_on_deleting(key, record)
    return changes


def _pack(key: str, pack: Json) -> Row:
    here = records.folder("packs")
    row = Row(pack["name"], pack["game"], "pack", pack.get("author", ""))
    # A pack is known by its name, since each device that loads its file gives it another id.
    named = {lower(each["name"]): at for at, each in here.items() if each["game"] == pack["game"]}
    key = named.get(lower(pack["name"]), key)
    twin, copies = pack, 0
    while lower(twin["name"]) in named:
        if here[named[lower(twin["name"])]] == twin:
            return row
        copies += 1
        twin = pack | {"name": copy_name(pack["name"], copies)}
    if key not in here:
        row.choices = [Choice("Add", "Will be added.", lambda: {"packs/" + key: pack}), _SKIP]
        return row
    both = Choice("Keep both", _BESIDE, lambda: {"packs/" + new_id(): twin})
    over = Choice("Replace", f"Will replace “{here[key]['name']}”.", lambda: {"packs/" + key: pack})
    # Everyone's homebrew has the same id, so this may be a friend's and not an older copy.
    only_here = _entries(here[key]) - _entries(pack)
    row.choices = [both, over, _SKIP] if only_here else [over, both, _SKIP]
    if only_here:
        row.warnings.append(
            f"The one here has {counted(len(only_here), 'entry', 'entries')} that this lacks."
        )
    return row


def _entries(pack: Json) -> set[tuple[str, str]]:
    listed = [(name, each) for name in pack if isinstance(pack[name], list) for each in pack[name]]
    return {(name, each["name"]) for name, each in listed if isinstance(each, dict)}


def _dice(dice: Json) -> Row:
    changes: Changes = {}
    for folder, found in dice.items():
        for name, record in found.items():
            if records.get(f"dice/{folder}/{name}") is None:
                changes[f"dice/{folder}/{name}"] = record
    saved, logged = len(dice.get("saved", ())), len(dice.get("log", ()))
    detail = f"{counted(saved, 'saved roll')} · {counted(logged, 'log entry', 'log entries')}"
    row = Row("Dice rolls", "", "dice screen", detail)
    if changes:
        row.choices = [Choice("Add", "Will be added to those here.", lambda: changes), _SKIP]
    return row


def _alone(game: str, kind: str, given: Json, into: str, without_notes: bool) -> Row:
    folder = layout.SHARED[kind]
    campaign = _home(game, folder, given["id"], into)
    earlier = records.get(f"{campaign['id']}/{folder}/{given['id']}")
    record, lost = slimming.with_text(game, given, earlier)
    if record.pop("candidate", False):
        # Nothing would list them otherwise.
        record["away"] = False
    if records.get(f"{campaign['id']}/foes/{record['id']}"):
        record["id"] = new_id()
    if without_notes and earlier:
        record["notes"] = earlier["notes"]

    def put(thing: Json) -> Changes:
        row.address = f"#/{game}/pc/{thing['id']}" if kind == "character" else f"#/{game}/fight"
        changes = placing.placed(campaign, folder, thing)
        if campaign["id"] != campaigns.current(game)["id"]:
            changes["settings/campaign-" + game] = campaign["id"]
        return changes

    row = Row(record["name"], game, kind, summaries.of_record(game, record))
    row.into = campaign
    where = f"“{campaign['name']}”"
    if not earlier:
        row.choices = [Choice("Add", f"Will be added to {where}.", lambda: put(record))]
    elif earlier != record:
        effect = f"Will update the copy in {where}: {summaries.differences(earlier, record)}."
        beside = f"Will be added to {where} as a copy."
        row.choices = [
            Choice("Update", effect, lambda: put(record)),
            Choice("Keep both", beside, lambda: put(placing.as_copy(record))),
        ]
    if router.last_game not in ("", game):
        row.warnings.append(f"This is for {GAMES[game]}, not {GAMES[router.last_game]}.")
    if without_notes:
        kept = " Those here are kept." if earlier else ""
        row.warnings.append("The QR code had no room for the notes." + kept)
    if lost:
        row.warnings.append(f"This version lacks {counted(lost, 'description')}. Ask for the link.")
    return row


def _home(game: str, folder: str, key: str, into: str) -> Campaign:
    """The campaign that was asked for, or else one with an earlier copy, or the one in play."""
    options = [campaigns.current(game)] + campaigns.of_game(game)
    asked = [each for each in options if each["id"] == into]
    holding = [each for each in options if records.get(f"{each['id']}/{folder}/{key}")]
    return (asked or holding or options)[0]
