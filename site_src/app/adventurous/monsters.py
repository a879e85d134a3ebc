"""Monsters, as the picker and the fight show them."""

from rules.adventurous.defence import attack_for
from rules.adventurous.zones import ZONES
from rules.common import checks
from site_src.app.adventurous import describe
from site_src.app.table.picker import set_group
from site_src.app.widgets import PRESSED, capital, icon, joined, segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Attack, Group, Monster
    from site_src.app.markup import View

NUMBERS = [
    ("name", "Name", "Foe"),
    ("hp", "HP", "8"),
    ("ap", "AP", "0"),
    ("weak", "Weak damage", "2"),
    ("strong", "Strong damage", "5"),
]
ZONE_CHOICES = [(zone, capital(zone)) for zone in ZONES]


def from_numbers(fields: dict[str, str]) -> Monster:
    damage = [checks.number(fields[key], capital(key) + " damage") for key in ("weak", "strong")]
    return {
        "name": checks.name(fields["name"]),
        "hp": checks.number(fields["hp"], "HP", 1),
        "ap": checks.number(fields["ap"], "AP"),
        "attacks": [{"name": "Attack", "damage": damage}],
    }


def summary(monster: Monster) -> str:
    return joined(
        [
            f"{monster['hp']} HP",
            f"{monster.get('ap', 0)} AP",
            monster.get("fearless") and "fearless",
            monster.get("regenerates") and f"regenerates {monster['regenerates']}",
        ]
    )


def details(monster: Monster) -> View:
    where = ", ".join(monster.get("places", ()))
    return t"""<p class="adv-flavour">{monster.get("description")}</p>
        <p class="muted">{joined([summary(monster), where])}</p>{attack_table(monster)}"""


def attack_table(monster: Monster) -> View:
    picked = [attack_for(monster, face) for face in range(1, 7)]
    rows = [
        _attack([face + 1 for face in range(6) if picked[face] == place], attack)
        for place, attack in enumerate(monster["attacks"])
    ]
    return t'<ul class="adv-attacks" aria-label="Attacks, by D6">{rows}</ul>'


def group_controls(group: Group, place: int) -> View:
    leads = group.get("leader", False)
    zone = segments(
        "Zone",
        ZONE_CHOICES,
        group.get("zone", "near"),
        lambda value: set_group.tap(place=place, key="zone", value=value),
    )
    return t"""{zone}<button class="adv-lead-group" aria-label="Leader" title="Leader" {PRESSED[leads]}
        {set_group.tap(place=place, key="leader", value=not leads)}>{icon("crown")}<span>Leader</span></button>"""


def _attack(faces: list[int], attack: Attack) -> View:
    span = ",".join([str(face) for face in faces]) or "–"
    if len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1:
        span = f"{faces[0]}–{faces[-1]}"
    return t"""<li><span class="faces">{span}</span><p><b>{attack["name"]}</b>
        <small>{joined([describe.attack(attack), attack.get("text")], ". ")}</small></p></li>"""
