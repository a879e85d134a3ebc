"""Events, as the lines of a result."""

from rules.reavers.gear import WEAPONS
from site_src.app.lines import AGAINST, COUNTS, die, line
from site_src.app.reavers.words import copper, level_word
from site_src.app.widgets import capital, counted, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rules.dice.shapes import Event
    from rules.reavers.shapes import Roll
    from site_src.app.lines import Tone
    from site_src.app.store.shapes import Line

_WEIGHTS = ("", "a minor", "a serious", "a great")
_CONDITIONS = {
    "wounded": ("is wounded, and will not recover HP.", "is no longer wounded."),
    "starving": ("is starving, and will not recover HP.", "is no longer starving."),
    "knocked_out": ("is knocked out.", "comes round."),
    "dead": ("is dead.", "lives after all."),
    "away": ("sits out.", "rejoins the party."),
    "fled": ("runs away.", "comes back."),
}
_ENDINGS: dict[str, tuple[str, Tone, str, str]] = {
    "slain": ("slain", "good", "is dead.", ""),
    "fall": ("a fall", "bad", "is at 0 HP. The next hit may kill.", "harm"),
    "deadly": ("a deadly wound", "bad", "is hit at 0 HP. The GM decides.", "harm"),
}
_MORALE_CAUSES = {"losses": "half are down", "hurt": "half its HP is gone", "called": "the GM asks"}
_MENDING = {"regrows": "regrows", "drains": "drinks", "rises": "gets up again with"}
_GETTING = {
    "found": "takes",
    "given": "is given",
    "bought": "buys",
    "remembered": "remembers packing",
}
_PARTS = {"hp": "HP", "gear": "gear and background"}


def lines(events: Sequence[Event]) -> list[Line]:
    worded: list[Line] = []
    sums = ""
    for place, event in enumerate(events):
        kind = event["kind"]
        # A blow's arithmetic is shown with what came of it.
        if kind == "damage":
            sums = _damage_sums(event)
        elif kind == "hurt":
            after = events[place + 1]["kind"] if place + 1 < len(events) else ""
            worded.append(_hurt(event, sums, after))
            sums = ""
        elif kind == "guard":
            worded.append(_guard(event, sums))
            sums = ""
        elif kind == "reaction":
            worded += _reaction(event)
        # Only while a real usage die is awaited is there any need to say what it is for.
        elif kind not in _ENDINGS and (kind != "strain" or event is events[-1]):
            worded.append(_WORDING[kind](event))
    return worded


def _plain(faces: Sequence[int] | None) -> list[str]:
    return [die(face) for face in faces or ()]


def _one(face: int | None) -> list[str]:
    return [die(face)] if face else []


def _roll(
    event: Event, doing: str, titles: tuple[str, str, str], rule: str, more: str = ""
) -> Line:
    """`titles` are for a roll over the DL, equal to it and under it."""
    roll: Roll = event["roll"]
    complications, benefits, total, dl = (
        roll["complications"],
        roll["benefits"],
        roll["total"],
        roll["dl"],
    )
    marks = {1: AGAINST if complications else "", 6: COUNTS if benefits else ""}
    sums = (
        f"{roll['dice']} + {roll['bonus']} {event['stat_name']} = {total}"
        if roll["bonus"]
        else total
    )
    text = f"{event['name']} {doing}: {sums} against DL {dl}"
    text += " (encumbered)." if event["encumbered"] else "."
    twists = [
        f"{_WEIGHTS[count]} {noun}"
        for count, noun in ((complications, "complication"), (benefits, "benefit"))
        if count
    ]
    title = titles[0 if total > dl else 1 if total == dl else 2]
    tone: Tone = "mixed" if twists else "good" if roll["success"] else "bad"
    return line(
        text + more,
        title + (", with " + " and ".join(twists) if twists else ""),
        tone,
        [die(face, marks.get(face, "")) for face in roll["faces"] or ()],
        "complications" if twists else rule,
    )


def _test(event: Event) -> Line:
    doing = "rolls" + (f" with {event['tool']}" if event["tool"] else "")
    tie = " A tie fails." if event["roll"]["total"] == event["roll"]["dl"] else ""
    return _roll(event, doing, ("Success", "Failure", "Failure"), "tests", tie)


def _attack(event: Event) -> Line:
    margin = event["roll"]["total"] - event["roll"]["dl"]
    notes = (
        (margin == 0, " Nobody is hurt."),
        (margin < 0 and not event["answered"], " It cannot strike back."),
        (margin > 0 and event["resisted"], " That weapon does not double against it."),
        (event["shot_in_melee"], " By the rules, nobody shoots while in melee."),
    )
    more = "".join([note for applies, note in notes if applies])
    return _roll(event, "attacks " + event["target"], ("Hit", "Tie", "Miss"), "exchanges", more)


def _defence(event: Event) -> Line:
    return _roll(
        event, "defends against " + event["target"], ("Unhurt", "Unhurt", "Caught"), "exchanges"
    )


def _spell(event: Event) -> Line:
    doing = (
        "casts "
        + (event["spell"] or "a spell")
        + (f" at {event['target']}" if event["target"] else "")
    )
    more = f" {event['scroll']} is spent." if event["scroll"] else ""
    if event["ungifted"]:
        more += " By the rules, sorcery needs a magical background or vocation."
    return _roll(event, doing, ("It works", "It fails", "It fails"), "sorcery", more)


def _damage_sums(event: Event) -> str:
    margin, extra, times = abs(event["margin"]), event["extra"], 1 + event["doubled"]
    sums = f"{margin} {'over' if event['margin'] > 0 else 'under'}" + (" × 2" if times > 1 else "")
    if extra:
        sums += f" + {extra} savage" if extra > 0 else f" − {-extra} hide"
    if margin * times + extra < 1:
        return sums + ", but at least 1. "
    return f"{sums} = {event['damage']}. " if extra or times > 1 else sums + ". "


def _hurt(event: Event, sums: str, after: str) -> Line:
    """Damage, in one line with the death or fall that comes `after` it."""
    name, hp, amount = event["name"], event["hp"], event["amount"]
    title = f"Costs {amount} HP" if event["why"] == "spell" else f"{amount} damage"
    cause = "From its spines. " if event["why"] == "spines" else sums
    if after in _ENDINGS:
        ending, tone, text, rule = _ENDINGS[after]
        return line(f"{cause}{name} {text}", f"{title}: {ending}", tone, rule=rule)
    left = "marks it on their sheet." if hp is None else f"has {hp} HP left."
    return line(f"{cause}{name} {left}", title)


def _guard(event: Event, sums: str) -> Line:
    item = event["item"] or "shield or armour"
    if not event["held"]:
        return line(f"{sums}{event['name']}'s {item} gives way.", "Through", "bad", rule="armour")
    text = f"{sums}{event['name']}'s {item} stops all {event['damage']} damage."
    return line(
        text + ("" if event["item"] else " They roll its usage die."),
        "Blocked",
        "good",
        rule="armour",
    )


def _usage(event: Event) -> Line:
    face, before, ud, kind = event["face"], event["before"], event["ud"], event["item_kind"]
    sums = f"{face} + {before} UD = {face + before}. " if face else ""
    if ud == before:
        return line(
            f"{sums}{event['item']} stays at {ud} UD.", "Holds", "good", _one(face), "usage"
        )
    text = f"{sums}{event['item']} drops to {ud} UD ({level_word(kind, ud)})."
    if event["drawn"]:
        text += f" {event['name']} draws {event['drawn']}."
    titles = {"light": ("Burns down", "Goes out"), "food": ("Runs low", "All gone")}
    title = titles.get(kind, ("Wears", "Breaks"))[not ud]
    return line(text, title, "mixed" if ud else "bad", _one(face), "usage")


def _healed(event: Event) -> Line:
    verb = _MENDING.get(event.get("why", ""), "recovers")
    now = "" if event["hp"] is None else f", and has {event['hp']}"
    return line(f"{event['name']} {verb} {event['amount']} HP{now}.", dice=_one(event.get("face")))


def _advance(event: Event) -> Line:
    stat = event["stat_name"] + (" by 1" if event["value"] is None else f" to {event['value']}")
    text = f"{event['name']} raises {stat}, and maximum HP to {event['max_hp']}."
    return line(text, "Advance", "good", _one(event["face"]), "advancement")


def _morale(event: Event) -> Line:
    who = event["name"] + (f" × {event['count']}" if event["count"] > 1 else "")
    text = f"{who}: {event['total']} against morale {event['morale']}, as {_MORALE_CAUSES[event['why']]}."
    if event["flees"]:
        return line(text, "Rout", "good", _plain(event["faces"]), "morale")
    return line(text, "No retreat", "mixed", _plain(event["faces"]), "morale")


def _reaction(event: Event) -> list[Line]:
    shift = f" ({signed(event['shift'])} temper)" if event["shift"] else ""
    return [
        line(
            f"{capital(side)}: {rolled['total']}{shift}.",
            capital(event[side]),
            None,
            _plain(rolled.get("faces")),
            "reaction",
        )
        for side, rolled in zip(("mood", "attitude"), event["rolls"])
    ]


def _price(event: Event) -> Line:
    text = f"{event['item']}, {event['ud']} UD."
    if event["times"] > 1:
        text += f" {event['price'] // event['times']} × {event['times']:,}."
    if "bid" in event:
        text += f" A buyer offers half: {copper(event['bid'])}."
    if event["short"]:
        text += f" {event['name']} is {copper(event['short'])} short."
    return line(
        text,
        copper(event["price"]),
        "bad" if event["short"] else None,
        _plain(event["faces"]),
        "money",
    )


def _paid(event: Event) -> Line:
    what = {"food": " for a day's food", "forgotten": " for a forgotten slot"}.get(event["why"], "")
    change = f", and gets {copper(event['change'])} in change" if event["change"] else ""
    return line(f"{event['name']} pays {copper(event['amount'])}{what}{change}.")


def _loading(event: Event, text: str) -> Line:
    if event["encumbered"]:
        return line(f"{event['name']} {text}, and is encumbered.", tone="note", rule="encumbrance")
    return line(f"{event['name']} {text}.")


def _use(event: Event) -> Line:
    kind = event["item_kind"]
    verbs = (
        ("puts out", "lights")
        if kind == "light"
        else ("puts away", "draws")
        if kind in WEAPONS
        else ("takes off", "puts on")
    )
    return line(f"{event['name'] or 'The party'} {verbs[event['on']]} {event['item']}.")


def _foes(event: Event) -> Line:
    return line(
        f"{event['count']} × {event['name']}" + (", surprised." if event["surprised"] else "."),
        "To arms",
    )


def _surprise(event: Event) -> Line:
    state = "surprised: DL 15 until the round ends." if event["on"] else "no longer surprised."
    return line(
        (f"{event['name']} is " if event["name"] else "The foes are ") + state, rule="exchanges"
    )


def _treasure(event: Event) -> Line:
    text = f"{sum(event['faces'])} × {event['times']} = {event['amount']} {event['coin'].upper()}, and {event['item']}."
    return line(text, "Treasure", "good", _plain(event["faces"]))


_WORDING: dict[str, Callable[[Event], Line]] = {
    "test": _test,
    "attack": _attack,
    "defence": _defence,
    "spell": _spell,
    "usage": _usage,
    "healed": _healed,
    "advance": _advance,
    "morale": _morale,
    "strain": lambda e: line(f"{e['item']} has {e['ud']} UD: D6 + UD must beat 6."),
    "price": _price,
    "paid": _paid,
    "use": _use,
    "foes": _foes,
    "surprise": _surprise,
    "treasure": _treasure,
    "item": lambda e: _loading(e, f"{_GETTING[e['how']]} {e['item']} ({e['ud']} UD)"),
    "gained": lambda e: _loading(e, f"gains {e['amount']:,} {e['coin'].upper()}"),
    "sold": lambda e: line(f"{e['name']} sells {e['item']} for {copper(e['amount'])}."),
    "dropped": lambda e: line(f"{e['name']} drops {e['item']}."),
    "meal": lambda e: line(f"{e['name']} eats {e['item']}."),
    "condition": lambda e: line(f"{e['name']} {_CONDITIONS[e['condition']][not e['on']]}"),
    "survived": lambda e: line(
        f"{e['name']} fell and lived, and may advance.", tone="note", rule="advancement"
    ),
    "overfilled": lambda e: line(
        f"By the rules that needs a free slot: {e['name']} is encumbered.",
        tone="note",
        rule="forgotten",
    ),
    "no_advance": lambda e: line(f"{e['name']} learns nothing from the fall."),
    "no_recovery": lambda e: line(f"{e['name']} is {e['why']}, and recovers nothing.", rule="harm"),
    "own_recovery": lambda e: line(f"{e['name']} rolls D6 HP on their own sheet."),
    "victory": lambda e: line("Every foe is dead or fled.", "Victory", "good"),
    "fight_over": lambda e: line(
        f"It lasted {counted(e['rounds'], 'round')}.", "The fight is over"
    ),
    "round": lambda e: line(f"Round {e['round']} begins."),
    "rust": lambda e: line(f"{e['name']} eats into {e['item']}."),
    "pierced": lambda e: line(f"No shield or armour stops {e['name']}."),
    "theft": lambda e: line(f"{e['name']} makes off with {copper(e['amount'])}."),
    "loot": lambda e: line(
        f"{e['name']} takes {copper(e['amount'])} of stolen money from the body."
    ),
    "disengaged": lambda e: line(f"{e['name']} breaks off from the melee."),
    "removed": lambda e: line(f"{e['name']} is removed."),
    "joined": lambda e: line(
        ", ".join([e["name"]] + [each.lower() for each in e["traits"]])
        + ("," if e["traits"] else "")
        + " joins the party."
    ),
    "candidates": lambda e: line(f"{counted(e['count'], 'reaver')} to pick from."),
    "rerolled": lambda e: line(f"Rolled {e['name']}'s {_PARTS.get(e['part'], e['part'])} again."),
    "darkness": lambda e: line("The party is in darkness.", rule="light"),
    "room": lambda e: line(e["name"] + ".", "Room"),
    "meeting": lambda e: line(e["activity"] + ".", f"{e['count']} × {e['name']}"),
}
