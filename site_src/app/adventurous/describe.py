"""The numbers of abilities, items and attacks, in plain words."""

from rules.adventurous.pools import ATTRIBUTES
from site_src.app.widgets import capital, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.adventurous.shapes import Ability, Attack, Bonus, Book, Effect, Item

CONDITIONS = {
    "wounded": "Wounded",
    "bleeding": "Bleeding out",
    "unconscious": "Unconscious",
    "stuck": "Stuck",
    "slowed": "Slowed",
    "ongoing": "Ongoing damage",
    "cover": "Cover",
    "fled": "Fled",
    "steady": "Fights to the death",
}
_AMOUNTS = (
    ("ap", "AP"),
    ("melee_damage", "melee damage"),
    ("ranged_damage", "ranged damage"),
    ("magic_damage", "spell damage"),
    ("healing", "healing"),
    ("camping", "HP for all in camp"),
)


def stat(book: Book, attribute: str) -> str:
    """An attribute as the campaign's packs name it. Any other word is left alone."""
    for each, name in zip(ATTRIBUTES, book["stat_names"]):
        if each == attribute:
            return name
    return attribute


def pair(values: Sequence[int]) -> str:
    return f"W{values[0]}/S{values[1]}"


def amount(given: Effect, values: Sequence[int]) -> str:
    """Without a test, only the strong value ever applies."""
    rolled = "test" in given or "weapon" in given
    return pair(values) if rolled and values[0] != values[1] else str(values[1])


def damage(given: Effect, values: Sequence[int]) -> str:
    """A lone number needs its noun, which "W4/S8" does not."""
    dealt = amount(given, values)
    return dealt + " damage" if dealt.isdigit() else dealt


def zones(names: Sequence[str]) -> str:
    return ", ".join([capital(name) for name in names])


def bonus(book: Book, given: Bonus) -> str:
    amounts: dict[str, object] = dict(given)
    occasions = [stat(book, each) for each in given.get("advantage", ())]
    return joined(
        [amounts.get(key) and f"+{amounts[key]} {name}" for key, name in _AMOUNTS]
        + [
            occasions and "advantage on " + ", ".join(occasions),
            "inflicts" in given and "hits cause " + CONDITIONS[given["inflicts"]],
            given.get("sneak") and "sneak attacks",
        ]
    )


def effect(book: Book, given: Effect) -> str:
    deals = "damage" in given and damage(given, given["damage"])
    if "weapon" in given:
        deals = joined([given["weapon"] + " weapon", deals], " + ")
    when = {"strong": " if strong", "sixes": " on two sixes"}.get(given.get("inflicts_on", ""), "")
    return joined(
        [
            "test" in given and stat(book, given["test"]),
            deals,
            given.get("pierce") and "ignores armour",
            "heal" in given and f"heals {_who(given)}{amount(given, given['heal'])}",
            given.get("sixes") and f"+{given['sixes']} on two sixes",
            given.get("cures") and "wakes, and ends Stuck, Slowed and Ongoing damage",
            "inflicts" in given and CONDITIONS[given["inflicts"]] + when,
            "bonus" in given and bonus(book, given["bonus"]),
            _lasts(given),
            given.get("targets", 1) > 1 and f"up to {given['targets']} targets",
            "range" in given and zones(given["range"]),
            given.get("quick") and "no action",
        ]
    )


def ability(book: Book, given: Ability) -> str:
    limit = "uses" in given and f"{given['uses']} per {given.get('per', 'fight')}"
    cost = "needs Momentum" if book["options"]["momentum"] else "" if limit else "1 per fight"
    return capital(joined([effect(book, given), limit, given.get("momentum") and cost]))


def item(book: Book, given: Item) -> str:
    size = given.get("size", "normal")
    return capital(
        joined(
            [
                "damage" in given and pair(given["damage"]),
                given.get("pierce") and "ignores armour",
                "range" in given and zones(given["range"]),
                given.get("two_handed") and "two hands",
                "bonus" in given and bonus(book, given["bonus"]),
                "use" in given and effect(book, given["use"]),
                size != "normal" and size,
                given.get("magic") and "magic",
            ]
        )
    )


def attack(given: Attack) -> str:
    when = " if the defence fails" if given.get("inflicts_on") == "strong" else ""
    return capital(
        joined(
            [
                given.get("kind", "melee" if "damage" in given else ""),
                "damage" in given and pair(given["damage"]),
                given.get("pierce") and "ignores armour",
                given.get("targets", 1) > 1 and f"up to {given['targets']} targets",
                "inflicts" in given and CONDITIONS[given["inflicts"]] + when,
                given.get("spoils") and "costs a Supply if the defence fails",
                given.get("drains") and "drains HP",
                given.get("heal") and f"regains {given['heal']} HP",
                given.get("charge") and f"+{given['charge']} to its next attack",
                "summons" in given and "calls one " + given["summons"],
                "retreats" in given and "ends " + capital(given["retreats"]),
            ]
        )
    )


def _who(given: Effect) -> str:
    return "you " if given.get("target") == "foe" else ""


def _lasts(given: Effect) -> str:
    if "bonus" not in given or "target" not in given:
        return ""
    turns = "turns" in given and amount(given, given["turns"])
    length = {"0": "until the next turn", "1": "through the next turn"}.get(turns or "")
    until = {"attack": "until you attack", "hit": "for one hit"}.get(given.get("until", ""))
    return (
        joined([length or (turns and f"for {turns} more turns"), until], " or ") or "for the fight"
    )
