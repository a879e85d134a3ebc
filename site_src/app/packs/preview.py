"""What adding a pack would change, in words."""

from rules.packs.soundness import entries_of
from site_src.app.packs import shelf
from site_src.app.widgets import frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.packs.links import Sections
    from site_src.app.markup import View
    from site_src.app.packs.shelf import Pack

_NAMED = 8


def changes(pack: Pack, beneath: Sections) -> View:
    named = dict(entries_of(pack))
    rows = []
    for section in shelf.sections(pack):
        whole = section in pack.get("replace", ()) or section == "activities"
        replaced = whole and f"In place of all {len(beneath(section))} {section} that are here."
        if section in named:
            names = [entry["name"] for entry in named[section]]
            known = {entry["name"] for entry in beneath(section)}
            again = [name for name in names if name in known]
            replaced = replaced or (
                bool(again) and "In place of the existing " + _some(again) + "."
            )
        elif isinstance(pack[section], dict):
            names = [f"{stat} becomes {name}" for stat, name in sorted(pack[section].items())]
        else:
            names = [str(each) for each in pack[section]]
        title = shelf.amount(pack, section)
        rows.append(
            t"""<li><div class="packs-named"><b>{title[0].upper() + title[1:]}</b><small dir="auto">{_some(names)}</small>
            {replaced and t'<small class="packs-replaces">{replaced}</small>'}</div></li>"""
        )
    return frozen(t'<ul class="list">{rows}</ul>')


def replacing(old: Pack, new: Pack) -> View:
    if old == new:
        return t'<p class="notice">You already have this pack, exactly as it is.</p>'
    kept = {(section, each["name"]) for section, entries in entries_of(new) for each in entries}
    lost = [
        each["name"]
        for section, entries in entries_of(old)
        for each in entries
        if (section, each["name"]) not in kept
    ]
    loss = bool(lost) and f" You would no longer have {_some(lost)}."
    return t'<p class="notice {lost and "bad"}">It replaces your pack of the same name.{loss}</p>'


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED
    shown = [name if len(name) <= 60 else name[:60] + "…" for name in names[:_NAMED]]
    return ", ".join(shown) + (f" and {more} more" if more > 0 else "")
