"""Copies of a campaign's records for a rule to work on, and what it changed in them."""

from site_src.app.store import campaigns, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.store.shapes import Texts
    from site_src.app.table.play import Play

    Records = dict[str, Any]

# For each folder, saved records beside copies that no rule has changed. Comparing a copy is far
# cheaper than making it again.
_spares: dict[str, tuple[Records, Records]] = {}


class Draft:
    def __init__(self, play: Play, base: Texts) -> None:
        """`base` has records to start from in place of the saved ones."""
        state = campaigns.state_of(play.id)
        self._top = play.id
        self._saved = {f"{play.id}/{name}": state[name] for name in campaigns.FOLDERS}
        self._saved[play.id] = {name: state[name] for name in campaigns.SINGLES if state[name]}
        self._copies = {path: _copied(path, saved) for path, saved in self._saved.items()}
        for key, text in base.items():
            path, _, name = key.rpartition("/")
            if path in self._copies:
                self._copies[path].pop(name, None)
                if text:
                    self._copies[path][name] = records.decode(text)
        self.state: Records = {name: self._copies[play.id].get(name) for name in campaigns.SINGLES}
        self.state["party"] = self.state["party"] or play.new_party()
        for name in campaigns.FOLDERS:
            self.state[name] = self._copies[f"{play.id}/{name}"]

    def close(self) -> dict[str, object]:
        """The records that now differ from those saved, by key, with None for any removed."""
        state, changes = self.state, {}
        now = {f"{self._top}/{name}": state[name] for name in campaigns.FOLDERS}
        now[self._top] = {name: state[name] for name in campaigns.SINGLES if state[name]}
        _spares.clear()
        for path, copies in now.items():
            saved = self._saved[path]
            if copies != saved:
                changed = [name for name, copy in copies.items() if copy != saved.get(name)]
                for name in changed + [name for name in saved if name not in copies]:
                    changes[f"{path}/{name}"] = copies.pop(name, None)
            _spares[path] = (saved, copies)
        return changes


def _copied(path: str, saved: Records) -> Records:
    known, spares = _spares.pop(path, ({}, {}))
    if known is saved and len(spares) == len(saved):
        return spares
    return {
        name: spares[name]
        if name in spares and known[name] is record
        else records.decode(records.text_of(f"{path}/{name}"))
        for name, record in saved.items()
    }
