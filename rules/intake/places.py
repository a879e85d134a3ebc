"""Naming a place in some data as a person would: "monster 3, Bog Hag: hp"."""

from rules.common.checks import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Path = Sequence[str | int]

_SINGULAR = {
    "classes": "class",
    "log": "log entry",
    "xp_steps": "XP step",
    "stat_names": "stat name",
}
_KEPT_BY_ID = ("characters", "foes", "encounters", "campaigns", "packs", "log", "deleted")
_LONGEST = 60


class FaultError(RuleError):
    """Something wrong in some data. `words` finish a sentence that starts with the place."""

    def __init__(self, data: object, path: Path, words: str) -> None:
        super().__init__(place_of(data, path) + " " + words)
        self.path = path
        self.words = words


def singular(plural: str) -> str:
    if plural.endswith("ies"):
        return plural[:-3] + "y"
    return _SINGULAR.get(plural, plural[:-1] if plural.endswith("s") else plural + " entry")


def step_into(value: object, step: str | int) -> object:
    if isinstance(value, list):
        return value[int(step)]
    return value.get(step) if isinstance(value, dict) else None


def place_of(data: object, path: Path) -> str:
    """Entries are counted from 1 and named, and keys are given as they are written."""
    entries: list[str] = []
    keys: list[str] = []
    value = data
    for step in path:
        outer, value = value, step_into(value, step)
        if isinstance(outer, list):
            number = int(step) + 1
        elif isinstance(outer, dict) and keys and keys[-1] in _KEPT_BY_ID and step in outer:
            number = sorted(outer).index(step) + 1
        else:
            keys.append(_short(str(step)))
            continue
        label = f"{singular(keys.pop()) if keys else 'entry'} {number}"
        if isinstance(value, dict):
            name = value.get("name")
            entries += [label] + ([_short(name)] if name and isinstance(name, str) else [])
            keys = []
        else:
            keys.append(label)
    parts = [part for part in (", ".join(entries), ".".join(keys)) if part]
    return ": ".join(parts) or "The whole file"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
