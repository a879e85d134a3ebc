"""A form's controls, drawn from the schema of what it makes."""

from rules.common.records import clone
from rules.intake.faults import resolved
from rules.intake.places import singular
from site_src.app import ui
from site_src.app.packs import layout, shelf
from site_src.app.packs.drafts import add_part, remove_part, set_field, toggle
from site_src.app.packs.rows import rows_field
from site_src.app.table.bestiary import places
from site_src.app.widgets import PRESSED, capital, frozen, icon, signed, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from rules.intake.faults import Schema
    from site_src.app.markup import View
    from site_src.app.packs.drafts import Draft
    from site_src.app.table.play import Play

_LONG_TEXT = 101
_PLACES_OFFERED = 24


class Form:
    def __init__(self, play: Play, draft: Draft) -> None:
        self.play = play
        self.draft = draft
        self.schema: Schema = shelf.about(play.game)["schema"]
        self._placed: set[str] = set()
        self._kept: dict[str, tuple[object, View]] = ui.local.setdefault("fields", {})

    def view(self) -> tuple[View, View]:
        """The main fields, and the rest."""
        section = resolved(self.schema, self.schema)["properties"][self.draft.section]
        return self._shape(resolved(self.schema, section["items"]), "")

    def _shape(self, shape: Schema, prefix: str) -> tuple[View, View]:
        entry = (self.draft.get(prefix[:-1]) if prefix else self.draft.typed) or {}
        lines, folded = layout.arranged(shape, entry)
        shown = [
            t'<div class="fields">{[self._field(shape, prefix, key, False) for key in line]}</div>'
            if len(line) > 1
            else self._field(shape, prefix, line[0], bool(prefix) and not prefix[-2].isdigit())
            for line in lines
        ]
        # Whatever made the entry worth copying or editing is not folded away.
        used = [key for key in folded if not prefix and key in self.draft.start and key != "dice"]
        folded = [key for key in folded if key not in used]

        def fields(keys: list[str]) -> View:
            return [self._field(shape, prefix, key, True) for key in keys]

        more = folded and self._fold("More", prefix, folded, lambda: fields(folded))
        return shown, [fields(used), more]

    def _fold(self, title: str, prefix: str, keys: Sequence[str], body: Callable[[], View]) -> View:
        """Its fields are drawn only while it is open."""
        used = [layout.label(key) for key in self.draft.filled(prefix, keys)]
        fault = self.draft.unfolded
        at_fault = fault.startswith(prefix) and fault[len(prefix) :].split(".")[0] in keys
        # A new id makes a new element, since morphing leaves an old one open or shut as it was.
        name = f"fold-{title}-{prefix}{self.draft.faults if at_fault else ''}"
        is_open = ui.local.get(name, at_fault)
        return t"""<details class="packs-fold" id="{name}"{is_open and " open"}><summary {ui.choose.tap(key=name, value=not is_open)}
            >{title} <small>{", ".join(used)}</small></summary><div class="stack">{is_open and body()}</div></details>"""

    def _field(self, shape: Schema, prefix: str, key: str, hinted: bool) -> View:
        if "." in key:
            outer, key = key.split(".")
            shape, prefix = resolved(self.schema, shape["properties"][outer]), prefix + outer + "."
        path, given = prefix + key, shape["properties"][key]
        if path in self._placed:
            return None
        self._placed.add(path)
        if key == "rows":
            return rows_field(self.draft)
        node = resolved(self.schema, given)
        if node["type"] == "object":
            hint = hinted and self._hint(key, given)
            return self._fold(
                layout.label(key),
                path + ".",
                sorted(node["properties"]),
                lambda: [hint and t'<p class="muted">{hint}</p>', self._shape(node, path + ".")],
            )
        if node["type"] == "array":
            inner = resolved(self.schema, node["items"])
            if inner["type"] == "object":
                return self._parts(path, node, inner)
        # A tap changes one control, so the others keep their markup.
        now = (self.draft.get(path), self.draft.fault, hinted)
        if path not in self._kept or self._kept[path][0] != now:
            drawn = frozen(self._control(shape, path, key, hinted))
            self._kept[path] = ((clone(now[0]),) + now[1:], drawn)
        return self._kept[path][1]

    def _hint(self, key: str, given: Schema) -> str:
        """With stats as the book names them."""
        names, words = self._stat_names(), []
        for word in layout.hint(key, given).split():
            bare = word.rstrip(",.")
            words.append(names.get(bare, bare) + word[len(bare) :])
        return " ".join(words)

    def _control(self, shape: Schema, path: str, key: str, hinted: bool) -> View:
        given = shape["properties"][key]
        node, label = resolved(self.schema, given), layout.label(key)
        hint = self._hint(key, given) if hinted else None
        kind, value = node["type"], self.draft.get(path)
        if kind == "array":
            return self._list(path, label, node, hint)
        if kind == "boolean" and key not in layout.THREE_WAY:
            return switch(label, bool(value), set_field.change(path=path, read_as="flag"), hint)
        unset = "" if key in shape.get("required", ()) else layout.unset(shape["title"], key)
        options = self._options(key, node)
        if options:
            control = self._select(path, label, options, self._word(unset or "None"))
        elif node.get("maxLength", 0) >= _LONG_TEXT:
            control = self._area(path, label, value or "", "")
        else:
            control = self._input(path, label, kind == "integer", unset)
        return (
            _beside(label, control, hint)
            if hinted and (options or kind == "integer")
            else _labelled(label, control, hint)
        )

    def _options(self, key: str, node: Schema) -> list[tuple[str, str]]:
        if "enum" in node:
            return [(each, self._word(each)) for each in node["enum"]]
        if node["type"] == "boolean":
            return [("True", "Yes"), ("False", "No")]
        if key == "summons":
            return [
                (name, name)
                for name in sorted([each["name"] for each in self.play.book["monsters"]])
            ]
        # Some keypads have no minus key.
        numbers = range(node["minimum"], node["maximum"] + 1) if node.get("minimum", 0) < 0 else ()
        return [(str(number), signed(number)) for number in numbers if number]

    def _word(self, option: str | int) -> str:
        return self._stat_names().get(str(option)) or capital(str(option))

    def _stat_names(self) -> dict[str, str]:
        names = self.play.book["stat_names"]
        if isinstance(names, list):
            names = zip(self.schema["$defs"]["Effect"]["properties"]["test"]["enum"], names)
        return dict(names)

    def _list(self, path: str, label: str, node: Schema, hint: str | None) -> View:
        inner = resolved(self.schema, node["items"])
        chosen = self.draft.get(path) or []
        if node.get("minItems") == 2:
            halves = [
                _labelled(name, self._input(f"{path}.{place}", name, True, ""), None)
                for place, name in enumerate(("Weak " + label.lower(), "Strong " + label.lower()))
            ]
            note = hint and t"<small>{hint}</small>"
            return t'<div class="field"><div class="fields">{halves}</div>{note}</div>'
        if inner.get("maxLength", 0) >= _LONG_TEXT:
            return _labelled(
                label, self._area(path, label, "\n".join(chosen), "lines"), "One on each line."
            )
        other = None
        if inner["type"] == "integer":
            options: list[Any] = list(range(inner["minimum"], inner["maximum"] + 1))
        elif "enum" in inner:
            options = inner["enum"]
        else:
            depths = [each["name"] for each in self.play.book["depths"]]
            options = depths or places(self.play.book["monsters"])[:_PLACES_OFFERED]
            options = options + [each for each in chosen if each not in options]
            hint = None
            other = t"""<input name="{path}.+" aria-label="Another place" placeholder="Another place" autocomplete="off"
                {set_field.change(path=path + ".+")}>"""
        chips = [
            t'<button type="button" class="chip" {PRESSED[each in chosen]} {toggle.tap(path=path, option=each)}>{self._word(each)}</button>'
            for each in options
        ]
        return t"""<div class="field" role="group" aria-label="{label}" tabindex="-1" {self._marks(path)}><span>{label}</span>
            <div class="row packs-chips">{chips}</div>{other}{hint and t"<small>{hint}</small>"}</div>"""

    def _parts(self, key: str, node: Schema, shape: Schema) -> View:
        count, noun = len(self.draft.get(key) or ()), singular(key)
        cards = [
            t"""<section class="stack packs-part" aria-label="{capital(noun)} {
                place + 1
            }"><div class="row">
            <h2 class="grow">{capital(noun)} {place + 1}</h2>{
                count > 1
                and t'''<button type="button" class="icon" aria-label="Remove {noun} {place + 1}"
            {remove_part.tap(key=key, place=place)}>{icon("x")}</button>'''
            }</div>{self._shape(shape, f"{key}.{place}.")}</section>"""
            for place in range(count)
        ]
        more = (
            t'<button type="button" {add_part.tap(key=key)}>{icon("plus")}Another {noun}</button>'
        )
        note = (
            count > 1
            and t"<small>They share the D6 evenly, unless you pick their faces under More.</small>"
        )
        return [cards, count < node["maxItems"] and more, note]

    def _marks(self, path: str) -> View:
        fault = self.draft.fault
        at_fault = bool(fault) and (
            (path + ".").startswith(fault + ".") or fault.startswith(path + ".")
        )
        return at_fault and t'aria-invalid="true"'

    def _typing(self, path: str, read_as: str) -> View:
        # An alert goes at the first key. Gone on leaving the field, it would move the next tap's target.
        early = bool(self.draft.fault) and set_field.input(path=path, read_as=read_as)
        return t"{early} {set_field.change(path=path, read_as=read_as)}"

    def _input(self, path: str, label: str, numeric: bool, unset: str) -> View:
        keys = t'inputmode="numeric"' if numeric else t'dir="auto"'
        return t"""<input name="{path}" aria-label="{label}" value="{self.draft.get(path)}" placeholder="{unset}" {keys}
            autocomplete="off" {self._marks(path)} {self._typing(path, "")}>"""

    def _area(self, path: str, label: str, text: str, read_as: str) -> View:
        return t"""<textarea name="{path}{read_as and " " + read_as}" aria-label="{label}" rows="2" dir="auto" {self._marks(path)}
            {self._typing(path, read_as)}>\n{text}</textarea>"""

    def _select(self, path: str, label: str, options: list[tuple[str, str]], unset: str) -> View:
        value = self.draft.get(path)
        chosen = "" if value is None else str(value)
        if dict(options).get(chosen) != unset:
            options = [("", unset)] + [option for option in options if option[1] != unset]
        if chosen not in dict(options):
            options = options + [(chosen, chosen)]
        choices = [
            t'<option value="{each}"{each == chosen and " selected"}>{text}</option>'
            for each, text in options
        ]
        return t'<select aria-label="{label}" {self._marks(path)} {set_field.change(path=path)}>{choices}</select>'


def _beside(label: str, control: View, hint: str | None) -> View:
    return t'<label class="switch packs-beside"><span>{label}{hint and t"<small>{hint}</small>"}</span>{control}</label>'


def _labelled(label: str, control: View, hint: str | None) -> View:
    return t'<label class="field"><span>{label}</span>{control}{hint and t"<small>{hint}</small>"}</label>'
