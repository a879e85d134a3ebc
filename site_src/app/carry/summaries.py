"""A campaign, or a change to a sheet, in a few words."""

from site_src.app import parts
from site_src.app.browser.platform import when
from site_src.app.store import log, records
from site_src.app.table.fight import lineup
from site_src.app.widgets import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json

_LABELS = {"hp": "HP", "max_hp": "most HP", "xp": "XP", "class_name": "class", "groups": "foes"}
_LABELS |= {"extra_ap": "AP"}


def of_saved(campaign_id: str) -> str:
    sizes = [len(records.ids(f"{campaign_id}/{name}")) for name in ("characters", "encounters")]
    return _words(sizes, records.get(campaign_id + "/fight"), played_here(campaign_id))


def of_file(campaign: Json) -> str:
    sizes = [len(campaign.get(name, ())) for name in ("characters", "encounters")]
    return _words(sizes, campaign.get("fight"), played_in_file(campaign))


def of_record(game: str, record: Json) -> str:
    """A character or an encounter."""
    if "groups" in record:
        return lineup(record["groups"])
    words: str = parts.app_module(game + ".party").summary(record)
    return words


def played_here(campaign_id: str) -> int:
    return max([0] + [entry["at"] for entry in log.latest(campaign_id, 1)])


def played_in_file(campaign: Json) -> int:
    entries = campaign.get("log")
    at: int = entries[max(entries)]["at"] if entries else 0
    return at


def differences(old: Json, new: Json) -> str:
    """Such as "HP 10 → 4, items, notes"."""
    told = []
    for key in sorted(old | new):
        before, after = old.get(key), new.get(key)
        if before != after:
            label = _LABELS.get(key, key.replace("_", " "))
            if type(after) is bool:
                label = ("now " if after else "no longer ") + label
            elif key == "name" or (type(before) is int and type(after) is int):
                label += f" {before} → {after}"
            told.append(label)
    return ", ".join(told)


def _words(sizes: list[int], fight: Json | None, played: int) -> str:
    words = [counted(sizes[0], "character")]
    if sizes[1]:
        words.append(counted(sizes[1], "encounter"))
    if fight:
        words.append("in a fight")
    if played:
        words.append("played " + when(played, True))
    return " · ".join([each.replace(" ", "\xa0") for each in words])
