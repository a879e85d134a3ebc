"""What the schema cannot check in a file, so that nothing that comes in can break a screen."""

import json

from rules.common import turns
from rules.common.checks import MAX_FOES
from rules.common.packs import merge_section
from rules.common.records import clone, in_order
from rules.dice.asking import AskingTable, Unanswered
from rules.intake.places import FaultError
from site_src.app import parts
from site_src.app.browser.platform import below, new_id
from site_src.app.jsontext import to_json
from site_src.app.routes import GAMES
from site_src.app.store import campaigns
from site_src.app.table.book import Book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from site_src.app.carry.shapes import Json

    Path = list[str | int]
    Faults = Iterator[tuple[Path, str]]

# A campaign's id starts its keys, so it cannot be one of the site's own folders.
_RESERVED = ("campaigns", "dice", "packs", "settings", "undo")


def check(data: Json) -> None:
    """Refuse a file that has passed the schema, but contradicts itself."""
    for path, words in _faults(data):
        raise FaultError(data, path, words)


def mend(game: str, campaign: Json, packs: Json) -> list[str]:
    """Take out what cannot be played, and say what. These are never worth refusing a backup for."""
    told = []
    if "fight" in campaign and _mend_fight(campaign):
        told.append("Its fight named someone who is not in the file, and goes on without them.")
    if "pending" in campaign and not _replays(game, campaign, packs):
        del campaign["pending"]
        told.append("Its open question no longer fits, and is left out. Take that action again.")
    return told


def _faults(data: Json) -> Faults:
    seen = set()
    for game in GAMES:
        shelf = data.get(game, {})
        for place, campaign in enumerate(shelf.get("campaigns", ())):
            path: Path = [game, "campaigns", place]
            if campaign["id"] in seen or campaign["id"] in _RESERVED:
                yield path + ["id"], "is already in use. Give it another"
            seen.add(campaign["id"])
            yield from _option_faults(game, campaign["options"], path + ["options"])
            yield from _record_faults(campaign, path)
            if "pending" in campaign:
                yield from _record_faults(campaign["pending"]["base"], path + ["pending", "base"])
        for key, pack in shelf.get("packs", {}).items():
            try:
                parts.module("rules.packs.soundness").check(pack)
            except FaultError as fault:
                inside: Path = [game, "packs", key]
                yield inside + list(fault.path), fault.words
        if "encounter" in shelf:
            yield from _encounter_faults(shelf["encounter"], [game, "encounter"])
    yield from _key_faults(data.get("dice", {}), "saved", ["dice"])


def _option_faults(game: str, options: Json, path: Path) -> Faults:
    known = {name: readings for name, _, readings in parts.app_module(game + ".options").OPTIONS}
    for name, value in options.items():
        allowed = [reading[0] for reading in known.get(name, ())]
        if not allowed:
            yield path + [name], f"is not an option of {GAMES[game]}"
        elif not any(value == each and type(value) is type(each) for each in allowed):
            yield path + [name], "must be " + " or ".join([str(each).lower() for each in allowed])


def _record_faults(campaign: Json, path: Path) -> Faults:
    for folder in campaigns.FOLDERS + ("deleted",):
        yield from _key_faults(campaign, folder, path)
    foes = campaign.get("foes", {})
    if len(foes) > MAX_FOES:
        yield path + ["foes"], f"has {len(foes)} entries, and the limit is {MAX_FOES}"
    for key in foes:
        if key in campaign.get("characters", ()):
            yield path + ["foes", key, "id"], "is also a character's. Give it another"
    for key, encounter in campaign.get("encounters", {}).items():
        if encounter:
            yield from _encounter_faults(encounter, path + ["encounters", key])


def _key_faults(owner: Json, folder: str, path: Path) -> Faults:
    for key, record in owner.get(folder, {}).items():
        if record and record.get("record", record)["id"] != key:
            yield path + [folder, key, "id"], f"must be {key}, the key that it is listed under"


def _encounter_faults(encounter: Json, path: Path) -> Faults:
    count = sum(group["count"] for group in encounter["groups"])
    if count > MAX_FOES:
        yield path + ["groups"], f"has {count} foes, and the limit is {MAX_FOES}"


def _mend_fight(campaign: Json) -> bool:
    """A damaged record, once set aside, can leave its name in a fight."""
    fight, before = campaign["fight"], clone(campaign["fight"])
    foes, characters = campaign.get("foes", {}), campaign.get("characters", {})
    ranks = fight.get("ranks")
    seen = set()
    for who in before["order"]:
        known = (who in foes or who in characters) and (ranks is None or who in ranks)
        if who in seen or not known:
            turns.leave(fight, who)
        seen.add(who)
    if ranks is not None:
        fight["ranks"] = {who: ranks[who] for who in fight["order"]}
    for who, foe in before.get("engaged", {}).items():
        if who not in characters or foe not in foes:
            del fight["engaged"][who]
    if "incoming" in fight:
        foe = foes.get(fight["incoming"]["foe"])
        if not foe or fight["incoming"]["attack"] >= len(foe["monster"]["attacks"]):
            del fight["incoming"]
    return bool(fight != before)


class _BookWith:
    """The book as it will be once a file's packs are in."""

    def __init__(self, book: Book, packs: Json) -> None:
        self.book = book
        self.packs = in_order(packs)

    def __getitem__(self, section: str) -> Any:
        merged = self.book[section]
        for pack in self.packs:
            merged = merge_section(merged, pack, section)
        return merged


def _replays(game: str, campaign: Json, packs: Json) -> bool:
    """An open question's details are the game's own, so the game itself must ask it again."""
    pending, setup = campaign["pending"], parts.module(f"rules.{game}.campaign")
    base = pending["base"]
    state = {name: base.get(name, campaign.get(name)) for name in campaigns.SINGLES}
    state["party"] = state["party"] or setup.new_party()
    for name in campaigns.FOLDERS:
        then = campaign.get(name, {}) | base.get(name, {})
        state[name] = {key: record for key, record in then.items() if record}
    book = _BookWith(Book(game, setup.DEFAULT_OPTIONS | campaign["options"]), packs)
    table = AskingTable(below, new_id, pending["answers"], True)
    try:
        rule = parts.module(f"rules.{game}.actions").ACTIONS[pending["name"]]
        rule(clone(state), book, table, **clone(pending["args"]))
    except Unanswered as stop:
        question, offers = json.loads(to_json([stop.args[0], table.offers]))
        same = all(question[name] == pending["asked"][-1][name] for name in ("key", "turn"))
        # The details are taken afresh, since a later release may word the question from others.
        pending["asked"][-1], pending["offers"] = question, offers
        return same
    except Exception:
        # Arguments and answers are free-form, so a wrong one can raise anything.
        return False
    return False
