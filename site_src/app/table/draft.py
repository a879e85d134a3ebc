"""Copies of a campaign's records for a rule to work on, and what it changed in them."""

from site_src.app.store import campaigns, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from site_src.app.store.shapes import Texts
    from site_src.app.table.play import Play

# Each saved record beside a copy that no rule changed. Comparing is far cheaper than copying again.
_spares: dict[str, tuple[Any, Any]] = {}


class Draft:
    def __init__(self, play: Play, base: Texts) -> None:
        """`base` has records to start from in place of the saved ones."""
        self._id = play.id
        self._saved = campaigns.state_of(play.id)
        self.state: dict[str, Any] = {name: {} for name in campaigns.FOLDERS}
        for name in campaigns.SINGLES:
            self.state[name] = self._copy(f"{play.id}/{name}", self._saved[name])
        for name in campaigns.FOLDERS:
            path, copies = f"{play.id}/{name}/", self.state[name]
            for record_id, record in self._saved[name].items():
                copies[record_id] = self._copy(path + record_id, record)
        for key, text in base.items():
            self._rewind(key.split("/"), records.decode(text))
        self.state["party"] = self.state["party"] or play.new_party()

    def close(self) -> dict[str, object]:
        """The records that now differ from those saved, by key, with None for any removed."""
        global _spares
        saved = campaigns.by_key(self._id, self._saved)
        changes: dict[str, object] = {}
        _spares = {}
        for key, copy in campaigns.by_key(self._id, self.state).items():
            record = saved.pop(key, None)
            if copy == record:
                _spares[key] = (record, copy)
            else:
                changes[key] = copy
        return changes | dict.fromkeys(saved)

    def _copy(self, key: str, record: object) -> Any:
        spare = _spares.pop(key, None)
        return spare[1] if spare and spare[0] is record else records.decode(records.text_of(key))

    def _rewind(self, steps: list[str], record: object) -> None:
        if steps[1] in campaigns.SINGLES:
            self.state[steps[1]] = record
        elif steps[1] in campaigns.FOLDERS:
            self.state[steps[1]][steps[2]] = record
            if record is None:
                del self.state[steps[1]][steps[2]]
