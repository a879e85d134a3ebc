"""The shapes of Adventurous content. For type checking and the schema only."""

from typing import Annotated, Literal, NotRequired, TypedDict

from annotated_types import Interval, Len, MaxLen

from rules.common.shapes import Amount, BaseMonster, BasePack, Entry, Line, Name

Attribute = Literal["STR", "DEX", "WILL", "KNO", "CHA"]
Zone = Literal["close", "near", "far", "distant"]
Affliction = Literal["stuck", "slowed", "ongoing"]
Size = Literal["tiny", "normal", "large", "bulky"]
AttackKind = Literal["melee", "ranged", "area", "magic", "poison"]
Occasion = Literal[
    "STR",
    "DEX",
    "WILL",
    "KNO",
    "CHA",
    "initiative",
    "first aid",
    "melee attack",
    "ranged attack",
    "magic attack",
    "melee defence",
    "ranged defence",
    "area defence",
    "magic defence",
    "poison defence",
]
Pair = Annotated[list[Amount], Len(2, 2)]
Few = Annotated[int, Interval(ge=1, le=20)]
Small = Annotated[int, Interval(ge=0, le=20)]
Coins = Annotated[int, Interval(ge=0, le=9_999_999)]
Names = Annotated[list[Name], MaxLen(30)]
Range = Annotated[list[Zone], Len(1, 4)]


class Bonus(TypedDict, total=False):
    ap: Annotated[int, Interval(ge=0, le=3)]
    """Armour points. A character has at most 3 from all sources."""
    advantage: Annotated[list[Occasion], MaxLen(15)]
    """The tests that gain advantage. An attribute means every test of it."""
    melee_damage: Small
    """Added to melee attacks."""
    ranged_damage: Small
    """Added to ranged attacks."""
    magic_damage: Small
    """Added to abilities that deal damage without a weapon."""
    healing: Small
    """Added to the healing of abilities."""
    camping: Small
    """Added to the HP that the whole party regains in camp."""
    inflicts: Affliction
    """A condition that weapon hits cause."""
    sneak: bool
    """Attacks with a one-handed weapon count as sneak attacks."""


class Effect(TypedDict, total=False):
    """What an ability or an item does when it is used."""

    target: Literal["foe", "ally", "self"]
    """Whom it is used on. An ability without a target is always on."""
    targets: Few
    """How many it can affect at once. One, unless given."""
    test: Attribute
    """The attribute to test. Without one it always works, at its strong value."""
    range: Range
    """The zones that it reaches. All of them, unless given."""
    weapon: Literal["melee", "ranged"]
    """Strikes with a weapon of this kind, and adds its own damage to the weapon's."""
    damage: Pair
    """Weak, then strong."""
    pierce: bool
    """Ignores armour."""
    heal: Pair
    """HP restored: weak, then strong. Used on a foe, it heals the user."""
    cures: bool
    """Ends Stuck, Slowed and Ongoing damage, and wakes the unconscious."""
    sixes: Small
    """Extra damage or healing on two sixes."""
    inflicts: Affliction
    """A condition that it causes."""
    inflicts_on: Literal["weak", "strong", "sixes"]
    """The least result that causes the condition. Weak, unless given."""
    bonus: Bonus
    """Given to the ally or the user for a time or, with no target, always on."""
    turns: Pair
    """How many of the bearer's turns the bonus lasts: weak, then strong. Else the whole fight."""
    until: Literal["attack", "hit"]
    """The bonus ends early, with the bearer's next attack or next weapon hit."""
    quick: bool
    """Does not take the turn's action."""


class Ability(Entry, Effect):
    text: NotRequired[Line]
    """What it looks like, and any effect that the numbers do not cover."""
    uses: NotRequired[Few]
    """How often it can be used. Without this there is no limit."""
    per: NotRequired[Literal["fight", "rest"]]
    """When its uses come back. After each fight, unless given."""
    momentum: NotRequired[bool]
    """Spends the party's Momentum. In a campaign without Momentum, it works once a fight."""


class Item(Entry):
    kind: NotRequired[Literal["melee", "ranged", "armour", "shield", "tent", "gear", "common"]]
    """Melee and ranged are weapons. A Supply can become a common item. Gear, unless given."""
    text: NotRequired[Line]
    price: NotRequired[Coins]
    """In coins. Without a price it is not in the shop."""
    size: NotRequired[Size]
    """Tiny takes no slot, normal one and large two. Bulky fills the hands."""
    damage: NotRequired[Pair]
    """A weapon's damage: weak, then strong."""
    range: NotRequired[Range]
    """The zones that a weapon reaches. Close for melee and all for ranged, unless given."""
    two_handed: NotRequired[bool]
    """Makes no sneak attacks, and leaves no hand for a shield."""
    pierce: NotRequired[bool]
    """A weapon that ignores armour."""
    bonus: NotRequired[Bonus]
    """Given while it is carried or, for a weapon, in hand. Only the best armour counts."""
    magic: NotRequired[bool]
    """Its bonus needs attunement. It can turn up as treasure."""
    use: NotRequired[Effect]
    """What happens when it is used up, as with a potion."""
    instant: NotRequired[bool]
    """A common item that is used up as soon as a Supply is spent on it."""


class Attack(TypedDict):
    name: Name
    roll: NotRequired[Annotated[list[Annotated[int, Interval(ge=1, le=6)]], Len(1, 6)]]
    """The faces of the D6 that pick it. Attacks without any share the faces left over."""
    text: NotRequired[Line]
    """What it looks like, and any effect that the numbers do not cover."""
    kind: NotRequired[AttackKind]
    """Melee and poison are met with STR, ranged and area with DEX, magic with WILL."""
    damage: NotRequired[Pair]
    """Weak, then strong."""
    targets: NotRequired[Few]
    """How many characters it attacks. One, unless given."""
    pierce: NotRequired[bool]
    """Ignores armour."""
    inflicts: NotRequired[Affliction]
    """A condition that it causes."""
    inflicts_on: NotRequired[Literal["weak", "strong"]]
    """Strong means only when the defence fails. Weak, unless given."""
    drains: NotRequired[bool]
    """The monster regains the HP that its victim loses."""
    spoils: NotRequired[bool]
    """A failed defence costs a Supply."""
    heal: NotRequired[Amount]
    """HP that the monster regains."""
    charge: NotRequired[Small]
    """Damage added to the monster's next attack."""
    retreats: NotRequired[Zone]
    """The zone in which the monster ends its turn."""
    summons: NotRequired[Name]
    """A monster that joins the fight, once for each summoner."""


class Monster(BaseMonster):
    hp: Annotated[int, Interval(ge=1, le=999)]
    ap: NotRequired[Amount]
    """Armour points."""
    number: NotRequired[Few]
    """The most that a random encounter brings. One, unless given."""
    fearless: NotRequired[bool]
    """Never rolls for morale."""
    regenerates: NotRequired[Small]
    """HP regained at the start of its turns, unless it is taking Ongoing damage."""
    doing: NotRequired[Annotated[list[Line], MaxLen(20)]]
    """What it may be doing when it is met."""
    attacks: Annotated[list[Attack], Len(1, 6)]


class CharacterClass(Entry):
    text: NotRequired[Line]
    favours: NotRequired[Annotated[list[Attribute], MaxLen(5)]]
    """The attributes that suit it, best first."""
    kit: NotRequired[Name]
    """The kit that suits it."""
    abilities: NotRequired[Names]
    """Its starting abilities, by name."""
    talents: NotRequired[Names]
    """The abilities to choose from at levels 2, 3 and 4, by name."""


class Kit(Entry):
    text: NotRequired[Line]
    weapons: NotRequired[Names]
    """A choice of one weapon, by name."""
    items: NotRequired[Annotated[list[Name], MaxLen(8)]]
    supplies: NotRequired[Annotated[int, Interval(ge=0, le=8)]]


class Hoard(Entry):
    """A size of treasure."""

    coins: Annotated[int, Interval(ge=0, le=10_000)]
    """Multiplied by 2D6."""
    goods: NotRequired[Small]
    """How many things from the shop it holds."""
    magic: NotRequired[Annotated[int, Interval(ge=0, le=6)]]
    """The chance in 6 of a magic item."""
    curios: NotRequired[Annotated[list[Line], MaxLen(200)]]
    """Odd valuables, of which it holds one."""


class Pack(BasePack):
    game: Literal["adventurous"]
    monsters: NotRequired[Annotated[list[Monster], MaxLen(2000)]]
    items: NotRequired[Annotated[list[Item], MaxLen(2000)]]
    abilities: NotRequired[Annotated[list[Ability], MaxLen(2000)]]
    classes: NotRequired[Annotated[list[CharacterClass], Len(1, 200)]]
    kits: NotRequired[Annotated[list[Kit], Len(1, 200)]]
    hoards: NotRequired[Annotated[list[Hoard], MaxLen(50)]]
    xp_steps: NotRequired[Annotated[list[Annotated[int, Interval(ge=1, le=999)]], Len(4, 4)]]
    """The XP that levels 2, 3, 4 and 5 each cost."""
    stat_names: NotRequired[Annotated[list[Annotated[str, Len(1, 12)]], Len(5, 5)]]
    """What to call STR, DEX, WILL, KNO and CHA, in that order."""
