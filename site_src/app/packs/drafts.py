"""What has been typed into a form, kept until it is saved, even across a reload."""

from rules.common.records import clone
from rules.packs.pasting import Pasted, read_table, written
from site_src.app import router
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.jsontext import to_json
from site_src.app.packs.layout import STARTERS
from site_src.app.store import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_LATEST = "homebrew-draft"
_MOST_KEPT = 250_000

_drafts: dict[str, Draft] = {}


class Draft:
    """`typed` has an entry's shape, with text where numbers will be. Fields are named by path."""

    def __init__(self, section: str, start: dict[str, Any], replaces: str) -> None:
        self.section = section
        self.start = start
        self.replaces = replaces
        self.typed = clone(start)
        self.fault = self.unfolded = ""
        self.faults = 0
        self.as_list = False
        self.goes_to = ""
        self._read: tuple[object, Pasted] | None = None
        self._kept: tuple[object, Pasted] | None = None
        if "rows" in start:
            self.typed["rows"] = written(start["rows"])
            self.typed.pop("dice", None)
            if self._reads_otherwise():
                self.typed["dice"] = start.get("dice", "")
            # Until they are touched, the rows stay exactly as they were.
            self._kept = (self._given(), Pasted(start["rows"], start.get("dice", ""), []))

    def get(self, path: str) -> Any:
        value: Any = self.typed
        for step in path.split("."):
            if isinstance(value, list):
                value = value[int(step)] if int(step) < len(value) else None
            else:
                value = value.get(step) if value else None
        return value

    def filled(self, prefix: str, keys: Sequence[str]) -> list[str]:
        """Those of the keys under `prefix` that have a value."""
        holder = (self.get(prefix[:-1]) if prefix else self.typed) or {}
        return [key for key in keys if key in holder and _filled(holder[key]) is not None]

    def put(self, path: str, value: object) -> None:
        """A path that ends in "+" adds to a list."""
        steps = path.split(".")
        holder: Any = self.typed
        for step, after in zip(steps, steps[1:]):
            empty = [] if after == "+" else ["", ""] if after.isdigit() else {}
            holder = holder[int(step)] if step.isdigit() else holder.setdefault(step, empty)
        last = steps[-1]
        if last != "+":
            holder[int(last) if last.isdigit() else last] = value
            return
        for name in [each.strip() for each in str(value).split(",")]:
            if name and name not in holder:
                holder.append(name)

    def take(self, path: str, value: object, read_as: str) -> None:
        """Put in what a control holds."""
        if read_as == "lines":
            value = str(value).split("\n")
        elif read_as == "flag":
            value = value or None
        self.put(path, value)
        self.fault = ""

    def table(self) -> Pasted:
        """The rows as they now read. Raises RuleError if they cannot be read."""
        given = self._given()
        if self._kept and self._kept[0] == given:
            return self._kept[1]
        if not self._read or self._read[0] != given:
            self._read = (given, read_table(*given))
        return self._read[1]

    def entry(self) -> dict[str, Any]:
        """Without the fields left empty."""
        entry: dict[str, Any] = _filled(self.typed) or {}
        if self.section == "tables":
            read = self.table()
            entry |= {"rows": read.rows, "dice": read.dice}
            if not read.dice:
                del entry["dice"]
        return entry

    def _given(self) -> tuple[str, str, bool]:
        return self.typed.get("rows", ""), self.typed.get("dice", "").strip(), self.as_list

    def _reads_otherwise(self) -> bool:
        try:
            return bool(self.table().dice != self.start.get("dice", ""))
        except ValueError:
            return True


def _key() -> str:
    return "/".join([router.route.game] + router.route.rest)


def begin(section: str, start: dict[str, Any], replaces: str = "") -> Draft:
    """The draft for this address: the one left here, unless what it started from has changed."""
    kept = _drafts.get(_key())
    if not kept or kept.start != start:
        kept = _drafts[_key()] = Draft(section, start, replaces)
        latest = settings.get(_LATEST)
        if latest and (latest["key"], latest["start"]) == (_key(), start):
            kept.typed, kept.as_list = clone(latest["typed"]), latest["as_list"]
    return kept


def current() -> Draft | None:
    return _drafts.get(_key())


def finish(draft: Draft) -> None:
    for key in [key for key, each in _drafts.items() if each is draft]:
        del _drafts[key]
        if (settings.get(_LATEST) or {}).get("key") == key:
            settings.put(_LATEST, None)


def reveal(selector: str) -> None:
    """Focus comes first, since only a focused field is scrolled clear of the alert and the tray."""
    call("focus", selector, False)
    call("focus", selector, True)


def _remember() -> None:
    """Keeps the form last typed in for after a reload, as when a phone puts the tab to sleep."""
    draft = _drafts[_key()]
    kept = {"key": _key(), "start": draft.start, "typed": draft.typed, "as_list": draft.as_list}
    # A huge paste would push undo steps out of storage.
    settings.put(_LATEST, kept if len(to_json(kept)) <= _MOST_KEPT else None)


@handler
def set_field(path: str, value: object, read_as: str = "") -> None:
    _drafts[_key()].take(path, value, read_as)
    _remember()


@handler
def toggle(path: str, option: str | int) -> None:
    draft = _drafts[_key()]
    chosen = draft.get(path) or []
    draft.put(
        path, [each for each in chosen if each != option] if option in chosen else chosen + [option]
    )
    _remember()


@handler
def read_as_list(value: bool) -> None:
    _drafts[_key()].as_list = value
    _remember()


@handler
def add_part(key: str) -> None:
    parts = _drafts[_key()].typed.setdefault(key, [])
    if len({face for part in parts for face in part.get("roll", ())}) == 6:
        _share_faces(parts)
    parts.append(clone(STARTERS.get(f"{router.route.game} {key}", {})))
    _remember()
    reveal(f'[name="{key}.{len(parts) - 1}.name"]')


@handler
def remove_part(key: str, place: int) -> None:
    draft = _drafts[_key()]
    parts = draft.typed[key]
    del parts[place : place + 1]
    if all(part.get("roll") for part in parts):
        _share_faces(parts)
    draft.fault = ""
    _remember()


def _share_faces(attacks: list[dict[str, Any]]) -> None:
    """A full attack table has no face for a new attack, and would have a gap with one fewer."""
    for attack in attacks:
        attack.pop("roll", None)


def _filled(value: Any) -> Any:
    """The value without its blanks, or None if it is all blank. False is a value."""
    if isinstance(value, dict):
        pairs = [(key, _filled(each)) for key, each in value.items()]
        return {key: each for key, each in pairs if each is not None} or None
    if isinstance(value, list):
        kept = [_filled(each) or {} if isinstance(each, dict) else _filled(each) for each in value]
        return [each for each in kept if each is not None] or None
    return value.strip() or None if isinstance(value, str) else value
