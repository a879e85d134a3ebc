"""Adventurous: what advantage is worth, and what a weapon does to a foe."""

from rules.adventurous.attacks import NO_DAMAGE, PLAIN, UNARMED, strike
from rules.adventurous.campaign import new_party
from rules.adventurous.characters import add_paper_character
from rules.adventurous.fights import bring_in
from rules.adventurous.gear import is_weapon
from rules.adventurous.pools import ATTRIBUTES, MAX_ATTRIBUTE, OUTCOMES, odds, pool_size
from rules.common.checks import MAX_AMOUNT
from rules.common.records import find
from site_src.app import ui
from site_src.app.lab import charts
from site_src.app.lab.charts import decimal
from site_src.app.odds.game import EDGES, foe_picker, number_picker, points
from site_src.app.odds.loaded import LoadedTable
from site_src.app.widgets import counted, local_segments, percent, select, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rules.adventurous.pack_shapes import Item, Monster
    from rules.adventurous.shapes import Book, State, Tweaks
    from site_src.app.markup import View

    Blow = Sequence[tuple[int, float]]
    """The damage and the chance of a miss, a weak hit and a strong one."""

_ATTACKS = 10


def pool(score: int, edge: int) -> int:
    return pool_size(score, max(edge, 0), max(-edge, 0), False)


def blow(
    book: Book, score: int, weapon: Item, ap: int, edge: int = 0, sneak: bool = False
) -> tuple[int, Blow]:
    """The dice rolled and what they do, found by playing each outcome through the real attack."""
    table = LoadedTable()
    state: State = {
        "party": new_party(),
        "fight": None,
        "characters": {},
        "foes": {},
        "encounters": {},
    }
    add_paper_character(state, book, table, "Attacker")
    (pc,) = state["characters"].values()
    for attribute in ATTRIBUTES:
        pc["attributes"][attribute] = score
    carried: Any = weapon
    pc["items"] = [carried | {"held": True, "attuned": True}]
    target: Monster = {"name": "Foe", "hp": MAX_AMOUNT, "ap": ap, "fearless": True, "attacks": []}
    (foe,) = bring_in(state, table, {"monster": target, "count": 1})
    tweaks: Tweaks = {"advantage": max(edge, 0), "disadvantage": max(-edge, 0), "sneak": sneak}
    damages = []
    for outcome in OUTCOMES:
        foe["hp"] = MAX_AMOUNT
        table.load({"outcome": outcome})
        strike(state, book, table, pc, [foe], "", PLAIN, pc["items"][0], tweaks)
        damages.append(MAX_AMOUNT - foe["hp"])
    return table.dice, list(zip(damages, odds(table.dice)))


def kill_chances(first: Blow, later: Blow, hp: int, attacks: int) -> list[float]:
    """The chance that the foe is dead after one attack, after two, and so on."""
    alive = {hp: 1.0}
    dead = [0.0]
    for attack in range(attacks):
        before, alive = alive, {}
        killed = 0.0
        for left, chance in before.items():
            for damage, share in later if attack else first:
                if damage >= left:
                    killed += chance * share
                elif share:
                    alive[left - damage] = alive.get(left - damage, 0) + chance * share
        dead.append(dead[-1] + killed)
    return dead[1:]


def sections(book: Book) -> View:
    score, picker = number_picker("Attribute", "score", 3, 1, MAX_ATTRIBUTE)
    return [_advantage(score, picker), _weapon(book, score, picker)]


def _advantage(score: int, picker: View) -> View:
    rows = []
    for edge, name in sorted(EDGES):
        dice = pool(score, edge)
        failure, weak, strong = odds(dice)
        shares = [("Failure", failure, "bad"), ("Weak", weak, "mixed"), ("Strong", strong, "good")]
        rows.append(
            t"<h3>{name} <small>{counted(dice, 'die', 'dice')}</small></h3>{charts.split(shares)}"
        )
    plain, helped = odds(pool(score, 0)), odds(pool(score, 1))
    return t"""<section class="card"><h2>What advantage is worth</h2>{picker}
        <p aria-live="polite">Advantage adds <b>{points(plain[0] - helped[0])}</b> to the chance of success, and
        <b>{points(helped[2] - plain[2])}</b> to the chance of a strong one.</p>{rows}</section>"""


def _name(monster: Monster) -> str:
    return monster["name"]


def _weapon(book: Book, score: int, score_picker: View) -> View:
    weapons: list[Item] = [item for item in book["items"] if is_weapon(item)] + [UNARMED]
    weapon = find(weapons, ui.local.get("weapon", "")) or weapons[0]
    monster, foes = foe_picker(book["monsters"], _name)
    hp, hp_picker = number_picker("HP", "hp", monster["hp"] if monster else 12, 1, MAX_AMOUNT)
    ap, ap_picker = number_picker("AP", "ap", monster.get("ap", 0) if monster else 1, 0, MAX_AMOUNT)
    arms = [
        (each["name"], "{} (W{}/S{})".format(each["name"], *each.get("damage", NO_DAMAGE)))
        for each in weapons
    ]
    can_sneak = not weapon.get("two_handed")
    sneak = can_sneak and bool(ui.local.get("sneak"))
    controls = t"""<div class="pair">{select("Weapon", arms, weapon["name"], ui.choose.change(key="weapon"))}
        {foes}{hp_picker}{ap_picker}</div>{score_picker}
        {local_segments("The attack test", "edge", EDGES)}
        {can_sneak and switch("Open with a sneak attack", sneak, ui.choose.change(key="sneak"))}"""

    dice, first = blow(book, score, weapon, ap, ui.local["edge"], sneak)
    later = blow(book, score, weapon, ap, ui.local["edge"])[1] if sneak else first
    (_, miss), (weak, weak_chance), (strong, strong_chance) = first
    shares = [
        ("Miss", miss, "quiet"),
        (f"{weak} damage", weak_chance, "mixed"),
        (f"{strong} damage", strong_chance, "good"),
    ]
    dead = kill_chances(first, later, hp, _ATTACKS)
    likely = [count + 1 for count, chance in enumerate(dead) if chance > 0.5]
    numbers: list[tuple[View, View]] = [
        ("Mean damage", decimal(sum(damage * chance for damage, chance in first))),
        ("Kills at once", percent(dead[0])),
        ("Likely attacks", likely[0] if likely else f"{_ATTACKS + 1}+"),
    ]
    labels = [str(count + 1) for count in range(_ATTACKS)]
    title = "Dead after this many attacks: " + ", ".join(
        [f"{n}, {percent(c)}" for n, c in zip(labels, dead)]
    )
    regrows = monster and "regenerates" in monster
    return t"""<section class="card"><h2>A weapon against a foe</h2>{controls}
        <h3>The first attack <small>{counted(dice, "die", "dice")}</small></h3>
        <div aria-live="polite">{charts.split(shares)}{charts.figures(numbers)}</div>
        <h3>Dead after this many attacks</h3>{charts.columns(title, labels, dead)}
        <p class="muted">This leaves out abilities, conditions, Momentum{", regeneration" if regrows else ""} and morale.</p></section>"""
