"""The packs on this device, and the one for each game that the forms write to."""

import json

from rules.common.packs import HEADER, merge_section
from rules.intake.places import singular
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import download, lower
from site_src.app.handlers import handler
from site_src.app.store import records
from site_src.app.table import book
from site_src.app.widgets import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.packs.links import Sections

    Pack = dict[str, Any]

OWN_NAME = "My homebrew"
SETTINGS = {"xp_steps": "XP steps", "stat_names": "stat names"}

_about: dict[str, dict[str, Any]] = {}


def about(game: str) -> dict[str, Any]:
    """The game's pack `schema`, and the names of the packs `built_in` to this site."""
    if game not in _about:
        with open(f"{book.CONTENT}/packs/{game}.json", "rb") as file:
            _about[game] = json.loads(file.read())
    return _about[game]


def schema_name(game: str) -> str:
    return game + "-pack.schema.json"


def installed(game: str) -> list[tuple[str, Pack]]:
    """With their ids, in the order in which they are laid over the book."""
    packs = records.folder("packs")
    return [(key, packs[key]) for key in sorted(packs) if packs[key]["game"] == game]


def own_id(game: str) -> str:
    """Sorts last, so that the player's own changes win over any other pack."""
    return "zz" + game


def own(game: str) -> Pack:
    pack: Pack | None = records.get("packs/" + own_id(game))
    return pack or {"format": 1, "name": OWN_NAME, "game": game}


def id_named(game: str, name: str) -> str:
    """The id of the pack with this name, if there is one."""
    packs = installed(game) + [(own_id(game), own(game))]
    return next((key for key, pack in packs if lower(pack["name"]) == lower(name)), "")


def beneath(game: str, key: str) -> Sections:
    """The book as it is before the pack with this id is laid over it."""
    made: dict[str, Any] = {}

    def section(name: str) -> Any:
        if name not in made:
            made[name] = book.built_in(game, name)
            for other, pack in installed(game):
                if other < key:
                    made[name] = merge_section(made[name], pack, name)
        return made[name]

    return section


def sections(pack: Pack) -> list[str]:
    return [name for name in sorted(pack) if name not in HEADER and pack[name]]


def amount(pack: Pack, section: str) -> str:
    return SETTINGS.get(section) or counted(len(pack[section]), singular(section), section)


def contents(pack: Pack) -> str:
    return ", ".join([amount(pack, section).replace(" ", "\u00a0") for section in sections(pack)])


@handler
def export(key: str) -> None:
    pack = records.get("packs/" + key)
    if pack:
        words = "".join([" " if each in '\\/:*?"<>|.' else each for each in pack["name"]]).split()
        name = "-".join(words + [pack["game"]]).lower() + ".toml"
        request(
            "intake.toToml",
            pack,
            schema_name(pack["game"]),
            done=lambda text: download(name, text, "application/toml"),
        )
