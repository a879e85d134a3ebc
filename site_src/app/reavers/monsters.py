"""A monster's numbers and traits in words, and its controls in the picker."""

from rules.common import checks
from rules.reavers.fights import plain_monster
from rules.reavers.foes import UNBREAKABLE, is_big, monster_dl, monster_morale
from site_src.app.reavers.words import pace_name
from site_src.app.table.picker import set_group
from site_src.app.widgets import PRESSED, signed, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from rules.reavers.shapes import Group, Monster
    from site_src.app.markup import View

NUMBERS = (("name", "Name, if any", ""), ("hd", "Hit Dice", 1), ("hp", "HP, if not rolled", ""))

_TRAITS = (
    ("hide", "Hide", "takes {} less from each hit"),
    ("resists", "Resists", "{} damage is not doubled"),
    ("regrows", "Regrows", "{} HP each round"),
    ("rises", "Rises", "gets up once, with {} HP"),
    ("spines", "Spines", "{} damage to whoever hits it in melee"),
    ("rusts", "Rusts", "a melee weapon that hits it rolls its usage die"),
    ("mob", "Mob", "DL +{} while three or more stand"),
    ("frenzy", "Frenzy", "DL +{} at half HP or less"),
    ("lurks", "Lurks", "DL +{} when the party has no light"),
    ("savage", "Savage", "deals {} more damage"),
    ("pierces", "Pierces", "no shield or armour stops it"),
    ("drains", "Drains", "heals by the damage that it deals"),
    ("maims", "Maims", "a hit of {} or more wounds"),
    ("starves", "Starves", "its hit leaves a reaver starving"),
    ("snuffs", "Snuffs", "its hit lowers the party's light"),
    ("steals", "Steals", "its hit takes {} CP"),
    ("ranged", "Ranged", "strikes back at missed shots"),
    ("fearless", "Fearless", "never tests morale"),
)


def traits(monster: Monster) -> list[tuple[str, str]]:
    """The name and the effect of each trait that the rules resolve."""
    entry: Mapping[str, object] = monster
    found = []
    for key, name, effect in _TRAITS:
        value = entry.get(key)
        if value:
            found.append(
                (name, effect.format(" and ".join(value) if isinstance(value, list) else value))
            )
    return found


def summary(monster: Monster) -> str:
    names = [name.lower() for name, _ in traits(monster)]
    return " · ".join(
        [f"{monster['hd']} HD", f"DL {monster_dl(monster)}"] + ([", ".join(names)] if names else [])
    )


def habits(monster: Monster) -> View:
    """What makes it play differently."""
    rows = [t"<li><b>{name}:</b> {effect}.</li>" for name, effect in traits(monster)]
    if monster.get("special"):
        rows.append(t"<li><b>For the GM:</b> {monster['special']}</li>")
    return rows and t'<ul class="traits">{rows}</ul>'


def details(monster: Monster) -> View:
    morale = monster_morale(monster)
    figures = (
        ("HD", monster["hd"]),
        ("HP", monster.get("hp", f"{monster['hd']}D6")),
        ("DL", monster_dl(monster)),
        ("Morale", "–" if monster.get("fearless") or morale >= UNBREAKABLE else morale),
    )
    tags = [pace_name(monster.get("pace", "sword"))]
    tags += [name for name, on in (("Big", is_big(monster)), ("Armed", monster.get("armed"))) if on]
    if monster.get("reaction"):
        tags.append("Reaction " + signed(monster["reaction"]))
    return t"""<p class="flavour">{monster.get("description")}</p>
        <dl class="tally">{[t"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in figures]}</dl>{habits(monster)}
        <p class="row">{[tag(each) for each in tags + monster.get("places", [])]}
        {"source" in monster and tag(monster["source"], "source")}</p>"""


def group_controls(group: Group, place: int) -> View:
    on = group.get("surprised", False)
    return t'<button class="chip" {PRESSED[on]} {set_group.tap(place=place, key="surprised", value=not on)}>Surprised: DL 15</button>'


def from_numbers(fields: dict[str, str]) -> Monster:
    monster = plain_monster(fields["hd"], fields["name"])
    if fields["hp"].strip():
        monster["hp"] = checks.number(fields["hp"], "HP", 1)
    return monster
