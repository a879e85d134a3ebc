"""The shapes of an Adventurous campaign. For type checking and the schema only."""

from typing import Annotated, Literal, NotRequired, TypedDict

from annotated_types import Interval, MaxLen

from rules.adventurous.pack_shapes import (
    Ability,
    Affliction,
    Attack,
    AttackKind,
    Attribute,
    Bonus,
    CharacterClass,
    Coins,
    Effect,
    Hoard,
    Item,
    Kit,
    Monster,
    Occasion,
    Pack,
    Size,
    Zone,
)
from rules.common.shapes import (
    Amount,
    BaseCharacter,
    BaseEncounter,
    BaseGroup,
    Combatant,
    Id,
    Line,
    Name,
    RandomTable,
    Turns,
)

__all__ = [
    "Ability",
    "Affliction",
    "Attack",
    "AttackKind",
    "Attribute",
    "Bonus",
    "CharacterClass",
    "Effect",
    "Item",
    "Kit",
    "Monster",
    "Occasion",
    "Pack",
    "Size",
    "Zone",
]

Outcome = Literal["failure", "weak", "strong"]
Score = Annotated[int, Interval(ge=1, le=5)]
Condition = Literal[
    "wounded",
    "bleeding",
    "unconscious",
    "stuck",
    "slowed",
    "cover",
    "fled",
    "steady",
    "has been stuck",
    "has shot",
    "has summoned",
]


class Attributes(TypedDict):
    STR: Score
    DEX: Score
    WILL: Score
    KNO: Score
    CHA: Score


class Carried(Item):
    held: NotRequired[bool]
    """The weapon in hand."""
    attuned: NotRequired[bool]


class Known(Ability):
    used: NotRequired[Amount]


class Boon(TypedDict):
    """An active effect, such as Rage."""

    name: Name
    bonus: Bonus
    turns: NotRequired[Amount]
    until: NotRequired[Literal["attack", "hit"]]


class Afflicted(TypedDict):
    conditions: Annotated[list[Condition], MaxLen(11)]
    ongoing: Annotated[int, Interval(ge=0, le=3)]
    """Turns of Ongoing damage still to come."""


class Character(BaseCharacter, Afflicted):
    hp: Annotated[int, Interval(ge=0, le=10)]
    max_hp: Annotated[int, Interval(ge=1, le=10)]
    class_name: Annotated[str, MaxLen(100)]
    level: Annotated[int, Interval(ge=1, le=5)]
    xp: Amount
    attributes: Attributes
    extra_ap: Annotated[int, Interval(ge=-999, le=3)]
    """Set by hand, on top of what gear and abilities give."""
    coins: Coins
    supplies: Annotated[int, Interval(ge=0, le=9)]
    items: Annotated[list[Carried], MaxLen(50)]
    abilities: Annotated[list[Known], MaxLen(50)]
    talents: Annotated[list[Ability], MaxLen(30)]
    """The class's talents that are still to be chosen."""
    boons: Annotated[list[Boon], MaxLen(20)]
    hirelings: Annotated[list[Name], MaxLen(20)]


class Foe(Combatant, Afflicted):
    monster: Monster
    ap: Amount
    zone: Zone
    leader: bool
    charge: NotRequired[Amount]
    """Damage to add to its next attack."""


class Group(BaseGroup):
    monster: Monster
    zone: NotRequired[Zone]
    """Near, unless given."""
    leader: NotRequired[bool]
    """The first of the group leads all the foes."""


class Encounter(BaseEncounter):
    groups: Annotated[list[Group], MaxLen(200)]


class Incoming(TypedDict):
    foe: Id
    attack: Annotated[int, Interval(ge=0, le=5)]
    """A place in the monster's attacks."""


class Fight(Turns):
    moves: Annotated[int, Interval(ge=0, le=3)]
    """Moves made this turn. Three stands for too many."""
    difficult: bool
    """Difficult terrain."""
    hindered: NotRequired[Literal["stuck", "bleeding"]]
    """What this turn began with: no move, or a bleeding roll that is still to be made."""
    incoming: NotRequired[Incoming]
    """A monster's attack that waits for its defence."""


class Meeting(TypedDict):
    group: Group
    doing: Line


class Treasure(TypedDict):
    coins: Coins
    things: Annotated[list[Line], MaxLen(100)]


class Party(TypedDict):
    momentum: bool
    met: NotRequired[Meeting]
    """The last random encounter, until it is fought."""
    found: NotRequired[Treasure]
    """What has yet to be handed out of the last treasure."""


class Options(TypedDict):
    momentum: bool
    """Two sixes give 1 XP and Momentum."""
    advantage_stacks: bool
    """Sources of advantage and disadvantage add up, instead of counting once."""


class Book(TypedDict):
    options: Options
    monsters: list[Monster]
    items: list[Item]
    abilities: list[Ability]
    classes: list[CharacterClass]
    kits: list[Kit]
    hoards: list[Hoard]
    names: list[str]
    tables: list[RandomTable]
    xp_steps: list[int]
    stat_names: list[str]


class State(TypedDict):
    party: Party
    fight: Fight | None
    characters: dict[Id, Character]
    foes: dict[Id, Foe]
    encounters: dict[Id, Encounter]


class Tweaks(TypedDict, total=False):
    """What the table changes about one roll."""

    advantage: int
    disadvantage: int
    sneak: bool
    ignore: list[str]
    """Sources that do not count this time, by name: "Wounded", "Halberd", "armour"."""


class Result(TypedDict):
    outcome: Outcome
    sixes: int


class Draft(TypedDict):
    """The choices that make a new character."""

    name: str
    class_name: str
    attributes: Attributes
    kit: str
    weapon: str
