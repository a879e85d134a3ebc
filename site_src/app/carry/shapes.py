"""The form of every export and link. For type checking and the schema only."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from annotated_types import Len

from rules.adventurous import shapes as adventurous
from rules.common.shapes import Id, Name
from rules.dice.shapes import Answers, Question
from rules.reavers import shapes as reavers
from site_src.app.dice.shapes import SavedRoll
from site_src.app.store.shapes import Line, LogEntry, Seconds


class DeletedCharacter[Character](TypedDict):
    at: Seconds
    folder: Literal["characters"]
    record: Character


class DeletedEncounter[Encounter](TypedDict):
    at: Seconds
    folder: Literal["encounters"]
    record: Encounter


class Earlier[Party, Fight, Character, Foe, Encounter](TypedDict, total=False):
    """Records as they were before an action. Null stands for one that did not exist."""

    party: Party | None
    fight: Fight | None
    characters: dict[Id, Character | None]
    foes: dict[Id, Foe | None]
    encounters: dict[Id, Encounter | None]
    log: dict[Id, LogEntry | None]
    deleted: dict[Id, DeletedCharacter[Character] | DeletedEncounter[Encounter] | None]


class Pending[Party, Fight, Character, Foe, Encounter](TypedDict):
    """An action that waits for the player's answer."""

    name: Name
    args: dict[str, Any]
    answers: Answers
    base: Earlier[Party, Fight, Character, Foe, Encounter]
    offers: list[Question]
    asked: Annotated[list[Question], Len(1)]
    lines: list[Line]


class Campaign[Party, Fight, Character, Foe, Encounter](TypedDict):
    id: Id
    name: Name
    options: dict[str, bool | str | int]
    playing: NotRequired[bool]
    """The campaign that its game opens with."""
    is_deleted: NotRequired[bool]
    party: NotRequired[Party]
    fight: NotRequired[Fight]
    characters: NotRequired[dict[Id, Character]]
    foes: NotRequired[dict[Id, Foe]]
    encounters: NotRequired[dict[Id, Encounter]]
    log: NotRequired[dict[Id, LogEntry]]
    deleted: NotRequired[dict[Id, DeletedCharacter[Character] | DeletedEncounter[Encounter]]]
    pending: NotRequired[Pending[Party, Fight, Character, Foe, Encounter]]


class Game[Party, Fight, Character, Foe, Encounter, Pack](TypedDict, total=False):
    campaigns: list[Campaign[Party, Fight, Character, Foe, Encounter]]
    packs: dict[Id, Pack]
    character: Character
    encounter: Encounter


class Dice(TypedDict, total=False):
    saved: dict[Id, SavedRoll]
    log: dict[Id, LogEntry]


class Backup(TypedDict):
    """Everything, a campaign, a character or an encounter, as Tableside exports it."""

    tableside: Literal["backup", "campaign", "character", "encounter"]
    format: Literal[1]
    made: NotRequired[Seconds]
    without_notes: NotRequired[bool]
    """The notes were left out to fit a QR code, so an earlier copy keeps its own."""
    adventurous: NotRequired[
        Game[
            adventurous.Party,
            adventurous.Fight,
            adventurous.Character,
            adventurous.Foe,
            adventurous.Encounter,
            adventurous.Pack,
        ]
    ]
    reavers: NotRequired[
        Game[
            reavers.Party,
            reavers.Fight,
            reavers.Character,
            reavers.Foe,
            reavers.Encounter,
            reavers.Pack,
        ]
    ]
    dice: NotRequired[Dice]


SCHEMAS = {"backup": Backup}
"""Published as `<name>.schema.json`."""

type Json = dict[str, Any]
"""Part of a `Backup`, for code that treats every game alike."""

type Changes = dict[str, object]
"""Records by key, as `history.commit` takes them."""
