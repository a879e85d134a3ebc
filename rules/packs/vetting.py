"""The last checks on a player's pack, once it has passed its schema."""

from rules.common.packs import HEADER, HOUSE, merge_section
from rules.intake.places import FaultError
from rules.packs import soundness
from rules.packs.links import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rules.packs.links import Sections


def vet(pack: dict[str, Any], beneath: Sections, lower: Callable[[str], str]) -> None:
    """`beneath` gives the sections that it will be laid over. `lower` must know every alphabet."""
    if lower(pack["name"]) == lower(HOUSE):
        raise FaultError(pack, ["name"], f"cannot be {HOUSE}, which marks Tableside’s own content")
    if not any(pack[section] for section in pack if section not in HEADER):
        raise FaultError(pack, [], "adds nothing: it has no monsters, items or any other section")
    soundness.check(pack, lower)
    for section, entries in soundness.entries_of(pack):
        # The page merges by a `lower` that knows only ASCII, so namesakes must be spelt alike.
        known = {lower(entry["name"]): entry["name"] for entry in beneath(section)}
        for entry in entries if section not in pack.get("replace", ()) else ():
            entry["name"] = known.get(lower(entry["name"]), entry["name"])
    link(pack, lambda section: merge_section(beneath(section), pack, section), lower)
