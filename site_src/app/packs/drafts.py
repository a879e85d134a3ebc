"""What has been typed into a form, kept until it is saved, even across a visit to another screen."""

from rules.common.records import clone
from rules.packs.pasting import Pasted, read_table, written
from site_src.app import router
from site_src.app.browser.bridge import call
from site_src.app.handlers import handler
from site_src.app.packs.layout import STARTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_drafts: dict[str, Draft] = {}


class Draft:
    """`typed` has an entry's shape, with text where numbers will be. Fields are named by path."""

    def __init__(self, section: str, start: dict[str, Any], replaces: str) -> None:
        self.section = section
        self.start = start
        self.replaces = replaces
        self.typed = clone(start)
        self.fault = self.unfolded = ""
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

    def is_set(self, path: str) -> bool:
        return _filled(self.get(path)) is not None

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
    return kept


def current() -> Draft | None:
    return _drafts.get(_key())


def finish(draft: Draft) -> None:
    for key in [key for key, each in _drafts.items() if each is draft]:
        del _drafts[key]


@handler
def set_field(path: str, value: object, read_as: str = "") -> None:
    draft = _drafts[_key()]
    if read_as == "lines":
        value = str(value).split("\n")
    elif read_as == "flag":
        value = value or None
    draft.put(path, value)
    draft.fault = ""


@handler
def toggle(path: str, option: str | int) -> None:
    draft = _drafts[_key()]
    chosen = draft.get(path) or []
    draft.put(
        path, [each for each in chosen if each != option] if option in chosen else chosen + [option]
    )


@handler
def read_as_list(value: bool) -> None:
    _drafts[_key()].as_list = value


@handler
def add_part(key: str) -> None:
    parts = _drafts[_key()].typed.setdefault(key, [])
    if len({face for part in parts for face in part.get("roll", ())}) == 6:
        _share_faces(parts)
    parts.append(clone(STARTERS.get(f"{router.route.game} {key}", {})))
    call("focus", f'[name="{key}.{len(parts) - 1}.name"]', True)
    call("focus", f'[name="{key}.{len(parts) - 1}.name"]', False)


@handler
def remove_part(key: str, place: int) -> None:
    draft = _drafts[_key()]
    parts = draft.typed[key]
    del parts[place : place + 1]
    if all(part.get("roll") for part in parts):
        _share_faces(parts)
    draft.fault = ""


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
