"""What must hold within a pack, beyond what its schema can say."""

from rules.common.packs import HEADER
from rules.intake.places import FaultError, singular
from rules.packs.tables import misfit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Any

    Faults = Iterator[tuple[list[str | int], str]]

_FACES = range(1, 7)


def check(pack: Mapping[str, Any], lower: Callable[[str], str] = str.lower) -> None:
    """Raises the first fault in a pack that has passed its schema."""
    for path, words in _faults(pack, lower):
        raise FaultError(pack, path, words)


def entries_of(pack: Mapping[str, Any]) -> list[tuple[str, list[Any]]]:
    """The sections that list things by name."""
    return [
        (section, pack[section])
        for section in sorted(pack)
        if isinstance(pack[section], list) and pack[section] and isinstance(pack[section][0], dict)
    ]


def _faults(pack: Mapping[str, Any], lower: Callable[[str], str]) -> Faults:
    # As nothing can be replaced by nothing, no mix of packs leaves a generator an empty section.
    for section in pack.get("replace", ()):
        if section in HEADER or not pack.get(section):
            yield (
                ["replace"],
                f"names “{section}”, but the pack has no such section to put in its place",
            )
    for place, name in enumerate(pack.get("names", ())):
        if not name.strip():
            yield ["names", place], "cannot be empty"
    for section, entries in entries_of(pack):
        own_faults = _BY_SECTION.get((pack["game"], section), _BY_SECTION.get(section))
        seen: dict[object, int] = {}
        for place, entry in enumerate(entries):
            if not entry["name"].strip():
                yield [section, place, "name"], "cannot be empty"
            for key, mark in (("name", lower(entry["name"])), ("d66", entry.get("d66"))):
                if mark and seen.setdefault(mark, place) != place:
                    yield (
                        [section, place, key],
                        f"is the same as {singular(section)} {seen[mark] + 1}’s",
                    )
            for path, words in own_faults(entry) if own_faults else ():
                start: list[str | int] = [section, place]
                yield start + path, words


def _table(table: Mapping[str, Any]) -> Faults:
    why = misfit(table["rows"], table.get("dice", ""))
    if why:
        yield ["rows"], "do not fit: " + why


def _attack_table(monster: Mapping[str, Any]) -> Faults:
    attacks = monster["attacks"]
    claimed: dict[int, str] = {}
    for place, attack in enumerate(attacks):
        for face in attack.get("roll", ()):
            if face in claimed:
                yield (
                    ["attacks", place, "roll"],
                    f"has a {face}, which already picks {claimed[face]}",
                )
            claimed[face] = attack["name"]
    spare = [face for face in _FACES if face not in claimed]
    sharing = [place for place, attack in enumerate(attacks) if "roll" not in attack]
    if spare and not sharing:
        yield ["attacks"], f"leave a gap: none is picked by a {spare[0]} on the D6"
    if len(sharing) > len(spare):
        yield (
            ["attacks", sharing[-1], "roll"],
            "is needed, as no face of the D6 is left over for it",
        )


def _ability(ability: Mapping[str, Any]) -> Faults:
    if "target" not in ability:
        for key in ("damage", "heal", "weapon", "test", "inflicts", "cures", "uses"):
            if ability.get(key):
                yield ["target"], f"is needed with {key}: without one, an ability is always on"


def _weapon(item: Mapping[str, Any]) -> Faults:
    is_weapon = item.get("kind") in ("melee", "ranged")
    if is_weapon and "damage" not in item:
        yield ["damage"], "is needed for a weapon"
    if "damage" in item and not is_weapon:
        yield ["kind"], "must be melee or ranged, as it has damage"


def _numbers_met(monster: Mapping[str, Any]) -> Faults:
    if "most" in monster and monster["most"] < monster.get("fewest", 1):
        yield ["most"], "cannot be less than the fewest"


def _starting_item(item: Mapping[str, Any]) -> Faults:
    if item.get("d66", 11) % 10 not in _FACES:
        yield ["d66"], "must be a roll of D66, with both digits from 1 to 6"


_BY_SECTION: dict[object, Callable[[Mapping[str, Any]], Faults]] = {
    "tables": _table,
    ("adventurous", "monsters"): _attack_table,
    ("adventurous", "abilities"): _ability,
    ("adventurous", "items"): _weapon,
    ("reavers", "monsters"): _numbers_met,
    ("reavers", "items"): _starting_item,
}
