"""The shapes of Dungeon Reavers' packs and saves. For type checking and the schema only."""

from typing import Annotated, Literal, NotRequired, TypedDict

from annotated_types import Interval, Len, MaxLen

from rules.common.shapes import (
    BaseCharacter,
    BaseEncounter,
    BaseGroup,
    BaseMonster,
    BasePack,
    Combatant,
    Entry,
    Id,
    Line,
    Name,
    RandomTable,
    Turns,
)

Stat = Literal["STR", "DEX", "CON", "INT", "WIS", "CHA"]
Coin = Literal["cp", "sp", "gp"]
Weapon = Literal["dagger", "sword", "bow", "polearm"]
Kind = Literal[
    "tool", "dagger", "sword", "bow", "polearm", "shield", "armour", "light", "food", "scroll"
]
Pace = Literal["dagger", "sword", "bow", "polearm", "armoured", "spell", "encumbered"]
Face = Annotated[int, Interval(ge=1, le=6)]
Level = Annotated[int, Interval(ge=0, le=6)]
Score = Annotated[int, Interval(ge=0, le=99)]
Bonus = Annotated[int, Interval(ge=1, le=20)]
Coins = Annotated[int, Interval(ge=0, le=9_999_999)]
Count = Annotated[int, Interval(ge=1, le=200)]
Places = Annotated[list[Name], MaxLen(30)]


class Gear(Entry):
    description: NotRequired[Line]
    kind: NotRequired[Kind]
    """A tool unless given. A weapon takes the kind that it is as quick as: an axe is a sword."""
    improvised: NotRequired[bool]
    """Not a proper weapon, so its damage is not doubled."""
    lasting: NotRequired[bool]
    """Never wears out."""
    worth: NotRequired[Coins]
    """What a fence pays for it, in CP."""


class Ware(Gear):
    """Something that can be bought, or remembered into a forgotten slot."""

    d66: NotRequired[Annotated[int, Interval(ge=11, le=66)]]
    """The row of the starting equipment table that it takes over."""


class Treasure(Gear):
    ud: NotRequired[Level]
    """Its usage die when found: 3 unless given."""
    places: NotRequired[Places]
    """The depths where it is found: all of them unless given."""


class Item(Gear):
    """Something carried."""

    ud: Level
    in_use: NotRequired[bool]
    """A weapon in hand, armour or a shield worn, or a light burning."""


class Trait(Entry):
    """A background or vocation."""

    stat: Stat
    """The stat that it stands beside."""
    magic: NotRequired[bool]
    """Allows sorcery."""


class Background(Trait):
    items: NotRequired[Annotated[list[Name], MaxLen(36)]]
    """The starting items that suggest it."""


class Monster(BaseMonster):
    hd: Annotated[int, Interval(ge=1, le=30)]
    """Hit Dice. HP is this many D6, DL is 19 + HD, and morale is 5 + HD."""
    hp: NotRequired[Annotated[int, Interval(ge=1, le=999)]]
    """Fixed HP, in place of the roll."""
    fewest: NotRequired[Count]
    """The fewest met at once: 1 unless given."""
    most: NotRequired[Count]
    """The most met at once: the same as the fewest unless given."""
    pace: NotRequired[Pace]
    """Its place in the order of action: sword unless given."""
    defence: NotRequired[Stat]
    """The stat for a defence roll against it: DEX unless given."""
    reaction: NotRequired[Annotated[int, Interval(ge=-10, le=10)]]
    """Added to both reaction rolls."""
    big: NotRequired[bool]
    """Tests morale on losing half its own HP. Unless given, true from 3 HD."""
    fearless: NotRequired[bool]
    """Never tests morale."""
    armed: NotRequired[bool]
    """Has a proper weapon, for campaigns that double an armed foe's damage."""
    ranged: NotRequired[bool]
    """Strikes back at a missed shot or spell."""
    hide: NotRequired[Bonus]
    """Taken off each hit on it, down to 1 damage."""
    resists: NotRequired[Annotated[list[Weapon], MaxLen(4)]]
    """Kinds of weapon whose damage is not doubled against it."""
    regrows: NotRequired[Bonus]
    """HP that it regains each round."""
    rises: NotRequired[Bonus]
    """HP that it gets up with, the first time that it is killed."""
    spines: NotRequired[Bonus]
    """Damage to whoever hits it in melee."""
    rusts: NotRequired[bool]
    """A melee weapon that hits it rolls its usage die."""
    mob: NotRequired[Bonus]
    """Added to its DL while three or more of its group stand."""
    frenzy: NotRequired[Bonus]
    """Added to its DL at half its HP or less."""
    lurks: NotRequired[Bonus]
    """Added to its DL while the party has no light."""
    savage: NotRequired[Bonus]
    """Added to the damage that it deals."""
    pierces: NotRequired[bool]
    """Shields and armour cannot stop its damage."""
    drains: NotRequired[bool]
    """Regains as much HP as the damage that it deals."""
    maims: NotRequired[Bonus]
    """A hit of this much damage or more leaves a reaver wounded."""
    starves: NotRequired[bool]
    """Its hit leaves a reaver starving."""
    snuffs: NotRequired[bool]
    """Its hit lowers the party's light by a level."""
    steals: NotRequired[Annotated[int, Interval(ge=1, le=999)]]
    """CP that its hit takes. They go to whoever kills it."""
    special: NotRequired[Line]
    """Anything else that it does, for the GM to rule on."""


class Depth(Entry):
    """A level of the dungeon. Monsters, rooms and treasures name these in their `places`."""

    description: NotRequired[Line]
    coin: NotRequired[Coin]
    """The metal of its hoards: copper unless given."""
    times: NotRequired[Annotated[int, Interval(ge=1, le=1000)]]
    """A hoard here is 3D6 times this many coins: 1 unless given."""


class Room(Entry):
    description: Line
    """All that the reavers see and feel on entering."""
    clue: Line
    """What their senses tell them of the secret. Read it out: secrets are never rolled for."""
    secret: Line
    places: NotRequired[Places]
    """The depths where it is found: all of them unless given."""


class StatNames(TypedDict, total=False):
    STR: Name
    DEX: Name
    CON: Name
    """Whatever its name, this stat counts a reaver's slots."""
    INT: Name
    WIS: Name
    CHA: Name


class Pack(BasePack):
    game: Literal["reavers"]
    monsters: NotRequired[Annotated[list[Monster], MaxLen(2000)]]
    items: NotRequired[Annotated[list[Ware], Len(1, 2000)]]
    backgrounds: NotRequired[Annotated[list[Background], Len(1, 1000)]]
    vocations: NotRequired[Annotated[list[Trait], Len(1, 1000)]]
    depths: NotRequired[Annotated[list[Depth], Len(1, 100)]]
    rooms: NotRequired[Annotated[list[Room], Len(1, 1000)]]
    treasures: NotRequired[Annotated[list[Treasure], Len(1, 1000)]]
    activities: NotRequired[Annotated[list[Line], Len(1, 1000)]]
    """What monsters are doing when met. This list replaces the one before it."""
    stat_names: NotRequired[StatNames]
    """Other names for the six stats."""


class Options(TypedDict):
    unaided_is_hard: bool
    """With neither advantage nor proper tools, the DL is 25 rather than 20."""
    ones_always_count: bool
    """1s bring complications on failures too."""
    armed_foes_double: bool
    """An armed foe's damage is doubled, as a reaver's is."""
    advantage_in_fights: bool
    """Advantage and tools shift a monster's DL as they shift the standard 20."""
    armour_can_fail: bool
    """Damage gets through when the shield's or armour's usage die drops."""


class Book(TypedDict):
    monsters: list[Monster]
    items: list[Ware]
    backgrounds: list[Background]
    vocations: list[Trait]
    depths: list[Depth]
    rooms: list[Room]
    treasures: list[Treasure]
    activities: list[str]
    stat_names: StatNames
    names: list[str]
    tables: list[RandomTable]
    options: Options


class Stats(TypedDict):
    STR: Score
    DEX: Score
    CON: Score
    INT: Score
    WIS: Score
    CHA: Score


class Purse(TypedDict):
    cp: Coins
    sp: Coins
    gp: Coins


Part = Literal["STR", "DEX", "CON", "INT", "WIS", "CHA", "hp", "coins", "gear"]


class Character(BaseCharacter):
    """A reaver. A paper one's HP is tracked only once it has been given a maximum."""

    stats: Stats
    background: NotRequired[Trait]
    vocation: NotRequired[Trait]
    affiliations: Annotated[list[Name], MaxLen(50)]
    training: Annotated[list[Name], MaxLen(50)]
    items: Annotated[list[Item], MaxLen(100)]
    forgotten: Score
    """Slots paid for, and not yet remembered."""
    purse: Purse
    wounded: bool
    starving: bool
    knocked_out: bool
    falls: Score
    """Falls to 0 HP whose advance has not been taken."""
    rolled: dict[Part, Annotated[list[Face], MaxLen(6)]]
    """The dice behind each starting number. For gear, three pairs of tens and units."""
    pace: NotRequired[Pace]
    """What they act with in a fight, in place of the weapon in hand."""
    candidate: NotRequired[bool]
    """One of a batch to pick from, and away until picked."""


class Foe(Combatant):
    monster: Monster
    dl: Score
    morale: Score
    band: Id
    """The same for all of a group that tests morale together."""
    surprised: NotRequired[bool]
    fled: NotRequired[bool]
    band_tested: NotRequired[bool]
    """Its group has had its one morale test."""
    tested: NotRequired[bool]
    """It has had its one morale test as a big monster."""
    risen: NotRequired[bool]
    loot: NotRequired[Coins]
    """CP that it has stolen."""


class Group(BaseGroup):
    monster: Monster
    surprised: NotRequired[bool]


class Encounter(BaseEncounter):
    groups: Annotated[list[Group], MaxLen(200)]


class Fight(Turns):
    ranks: dict[Id, Score]
    """Lowest acts first. The tens are a place in the order of action; the units, a D6 for ties."""
    engaged: dict[Id, Id]
    """The foe that each reaver is in melee with."""
    begun: bool
    """Someone has acted this round, so a change of weapon waits for the next."""


class Reaction(TypedDict):
    mood: Literal["angry", "scared", "curious", "confident", "pleasant"]
    attitude: Literal["hostile", "unfriendly", "cautious", "friendly", "helpful"]


class Meeting(TypedDict):
    groups: Annotated[list[Group], Len(1, 200)]
    activity: Line
    reaction: NotRequired[Reaction]


class Hoard(TypedDict):
    coin: Coin
    amount: Coins
    item: NotRequired[Item]


class Party(TypedDict, total=False):
    """Where the delve stands."""

    place: Name
    """The depth: the first unless given."""
    light: Item
    """A light that is on nobody's sheet."""
    room: Room
    meeting: Meeting
    hoard: Hoard


class State(TypedDict):
    party: Party
    fight: Fight | None
    characters: dict[Id, Character]
    foes: dict[Id, Foe]
    encounters: dict[Id, Encounter]


class Roll(TypedDict):
    """A Gambling Roll, as events carry it."""

    faces: list[int] | None
    dice: int
    stat: Stat
    bonus: int
    total: int
    dl: int
    success: bool
    complications: int
    benefits: int
