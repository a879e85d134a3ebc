"""The words for each kind of event."""

from rules.adventurous.pools import ATTRIBUTES
from site_src.app.adventurous import describe
from site_src.app.adventurous.describe import CONDITIONS, stat
from site_src.app.lines import COUNTS, REROLLED, die, line
from site_src.app.table.play import current
from site_src.app.widgets import capital, counted, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.dice.shapes import Event
    from site_src.app.lines import Tone
    from site_src.app.store.shapes import Line

_TONES: dict[str, Tone] = {"failure": "bad", "weak": "mixed", "strong": "good"}
_REMINDERS = {
    "cannot act": ("{} is in no state to act.", "injury"),
    "out of turn": ("{} acts out of turn.", "initiative"),
    "no action left": ("{} has used both moves, which leaves no action.", "zones"),
    "two moves": ("That was both of {}'s moves, so there is no action this turn.", "zones"),
    "too far": ("That is further than {} can move in one turn.", "zones"),
    "late move": ("It is not {}'s turn, and a move comes before the action.", "zones"),
    "stuck": ("{} is Stuck, and has no move.", "conditions"),
    "stuck before": ("{} has been Stuck once in this encounter, which is the limit.", "conditions"),
    "range": ("{} is out of range: the GM's call.", "zones"),
    "hands full": ("{}'s hands are full: half speed, and no use of them.", "gear"),
    "overloaded": ("{} has more than slots and hands can hold. Drop or give something.", "gear"),
    "attunement": ("{} is over their limit of attuned items.", "gear"),
    "hirelings": ("{} is over their limit of hirelings.", "gear"),
    "sneak needs one hand": ("No Massive Damage: {} needs a one-handed weapon for it.", "attacks"),
    "sneak in a fight": ("{}'s sneak attack needs a foe that is not yet fighting.", "attacks"),
    "no uses left": ("{} had no uses of that left.", "abilities"),
    "too many targets": ("That is more targets than {} can reach with it.", ""),
    "cover needs a shield": ("{} has no shield, which Cover needs.", "defence"),
    "hit while down": ("{} is hit at 0 HP. What that does is the GM's call.", "injury"),
    "still bleeding": ("{} is still bleeding out, and needs first aid or healing.", "injury"),
    "hungry": ("{} has no Supply to eat, and regains nothing.", "rest"),
    "nobody comes": ("Nothing answers {}.", ""),
}
# A defence from the sheet meets an attack whose numbers only the GM has.
_UNSEEN_ATTACK = {
    "failure": "Take the strong damage, less AP.",
    "weak": "Take the weak damage, less AP.",
}
_FIELDS = {"class_name": "class", "max_hp": "maximum HP", "ap": "AP", "xp": "XP"}


def test_purpose(event: Event, verb: str = ":") -> str:
    """Who tests what, and why: "Ada defends against Bite with STR"."""
    name, label, occasion = event["name"], event["label"], event["occasion"]
    attribute = stat(current().book, event["attribute"])
    if occasion == "test":
        return f"{name} tests {attribute}"
    if occasion.endswith("defence"):
        threat = label or occasion.split()[0]
        return f"{name} defends against {threat} ({attribute})"
    if occasion == "first aid":
        return f"{name} gives {label} first aid ({attribute})"
    return f"{name}{verb} {label or occasion} ({attribute})"


def edges(event: Event) -> str:
    """Where the dice added or removed came from."""
    named = [
        joined([word, joined([each for each in event[key] if each != word], ", ")], " from ")
        for key, word in (("up", "advantage"), ("down", "disadvantage"))
        if event[key]
    ]
    return "with " + " and ".join(named) if named else ""


def _test(event: Event) -> Line:
    dice = [die(face, COUNTS if face > 4 else "") for face in event.get("faces", ())]
    rerolled = event.get("rerolled")
    if rerolled:
        dice.insert(rerolled["place"], die(rerolled["was"], REROLLED))
    outcome = event["outcome"]
    title, purpose, rule = capital(outcome), test_purpose(event), "tests"
    if event["occasion"] == "initiative":
        late = outcome == "failure"
        title, rule = "", "initiative"
        purpose = f"{event['name']} acts {'after' if late else 'before'} the foes"
    elif event["occasion"].endswith("defence"):
        purpose, rule = purpose + _if(outcome == "strong", ", unharmed"), "defence"
    elif event["occasion"].endswith("attack"):
        rule = "attacks"
        purpose = test_purpose(event, " misses with" if outcome == "failure" else " hits with")
    notes = [
        joined([purpose, edges(event)], ", ") + ".",
        rule == "defence" and not event["label"] and _UNSEEN_ATTACK.get(outcome),
        "rerolled" in event and "Momentum spent.",
        event.get("momentum") and "Two sixes: Momentum and +1 XP.",
        event.get("xp") and not event.get("momentum") and "+1 XP.",
        "level" in event and f"Level {event['level']} is earned.",
    ]
    return line(joined(notes, " "), title, _TONES[outcome], dice, rule if title else "")


def _sum(event: Event) -> str:
    """A blow's arithmetic: "S8 − 1 AP = 7"."""
    ap = event.get("ap", 0)
    steps = [
        f"{'S' if event['strong'] else 'W'}{event['base']}",
        event["massive"] and "× 2",
        event["extra"] and f"+ {event['extra']}",
        ap and f"− {ap} AP",
    ]
    raw = event["base"] * (2 if event["massive"] else 1) + event["extra"] - ap
    total = any(steps[1:]) and f"= {event['dealt']}"
    return joined(steps + [total, raw < 1 and "(the minimum)"], " ")


def _damage(event: Event) -> Line:
    text = f"{event['name']} takes {_sum(event)}, leaving {event['hp']} HP."
    return line(text, "Massive Damage" if event["massive"] else "")


def _deals(event: Event) -> Line:
    armour = "ignoring armour" if event["pierce"] else "less the foe's AP"
    parts = [event["dealt"] and f"{_sum(event)}, {armour}"]
    text = joined(parts + [CONDITIONS[each] for each in event["conditions"]], ". ") or "It works"
    return line(text + ".", f"{event['dealt']} damage" if event["dealt"] else "", rule="attacks")


def _flat(event: Event, title: str, text: str, good: bool, rule: str) -> Line:
    """A single D6, which stands out where it went the roller's way."""
    dice = [die(event["face"], COUNTS if good else "")]
    return line(f"{event['name']} {text}", title, "good" if good else "bad", dice, rule)


def _injury(event: Event) -> Line:
    result = event["result"]
    text = {
        "dead": "dies of the injury.",
        "unconscious": "is out for an hour, Wounded and bleeding out.",
        "knocked down": "is Wounded and bleeding out.",
    }[result]
    return _flat(event, capital(result), text, False, "injury")


def _bleeding(event: Event) -> Line:
    if event["dies"]:
        return _flat(event, "Dead", "bleeds out.", False, "injury")
    return _flat(event, "Holding on", "lives another turn.", True, "injury")


def _ammunition(event: Event) -> Line:
    text = {
        "kept": "recovers it.",
        "spent": "spends a Supply.",
        "out": "has run out, with no Supply to spend.",
    }[event["result"]]
    return _flat(event, "Ammunition", text, event["result"] == "kept", "supplies")


def _camped(event: Event) -> Line:
    extra = f"adds {event['extra']}, and " if event["extra"] else ""
    return _flat(event, "", f"{extra}is back to {event['hp']} HP.", True, "")


def _monster_attack(event: Event) -> Line:
    attack = event["attack"]
    text = joined(
        [f"{event['name']}. {describe.attack(attack) or 'No defence'}.", attack.get("text")], " "
    )
    return line(text, attack["name"], None, [die(event["face"])] if event["face"] else None)


def _afflicted(event: Event) -> Line:
    text = {
        ("stuck", True): "is Stuck, and loses their next move.",
        ("stuck", False): "cannot be Stuck twice in one encounter.",
        ("slowed", True): "is Slowed, and will act last next round.",
        ("ongoing", True): "takes Ongoing damage: 1 HP on each of three turns.",
        ("ongoing", False): "is already taking Ongoing damage.",
    }[event["condition"], event["takes"]]
    return line(f"{event['name']} {text}", rule="conditions")


def _turn(event: Event) -> str:
    why = {"stuck": " Stuck: no move.", "bleeding": " Roll for bleeding."}
    return f"{event['name']}'s turn.{why.get(event['hindered'], '')}"


def _moved(event: Event) -> str:
    name, zone = event["name"], capital(event["zone"])
    if event["target"]:
        return f"{name} moves: {event['target']} is now {zone}."
    return f"{name} moves, and is now {zone}."


def _reminder(event: Event) -> Line:
    text, rule = _REMINDERS[event["about"]]
    return line(text.replace("{}", event["name"]), tone="note", rule=rule)


def _level(event: Event) -> Line:
    gains = [f"+1 {stat(current().book, each)}" for each in event["attributes"]]
    text = f"{event['name']} gains {joined(gains + [event['talent']], ' and ') or 'renown'}."
    return line(text, f"Level {event['level']}", "good", rule="levels")


def _edited(event: Event) -> str:
    field, value = event["field"], event["value"]
    if field == "leader":
        return f"{event['name']} {'leads the foes' if value else 'no longer leads'}."
    if field == "zone":
        return f"{event['name']} is {capital(value)}."
    what = stat(current().book, field) if field in ATTRIBUTES else _FIELDS.get(field, field)
    return f"{event['name']}: {what} set to {value}."


def _encounter(event: Event) -> Line:
    group = event["met"]["group"]
    text = f"{group['count']} × {group['monster']['name']}, {capital(group['zone'])}."
    return line(joined([text, event["met"]["doing"]], " "), "Encounter")


def _treasure(event: Event) -> Line:
    found = event["found"]
    return line(joined([f"{found['coins']} c"] + found["things"]), event["name"])


def _if(flag: object, yes: str, no: str = "") -> str:
    return yes if flag else no


WORDS: dict[str, Callable[[Event], Line | str]] = {
    "test": _test,
    "damage": _damage,
    "deals": _deals,
    "injury": _injury,
    "bleeding": _bleeding,
    "ammunition": _ammunition,
    "camped": _camped,
    "monster attack": _monster_attack,
    "afflicted": _afflicted,
    "turn": _turn,
    "reminder": _reminder,
    "level": _level,
    "edited": _edited,
    "encounter": _encounter,
    "treasure": _treasure,
    "round": lambda e: line("Initiative.", f"Round {e['round']}", rule="initiative"),
    "round over": lambda e: f"Round {e['round']} is over.",
    "acts last": lambda e: f"{e['name']} is Slowed, and acts last.",
    "momentum": lambda e: _if(e["on"], "The party has Momentum.", "Momentum spent."),
    "lost": lambda e: (
        f"{e['name']} loses {e['by']}{_if(e['cause'], ' to Ongoing damage')}, leaving {e['hp']} HP."
    ),
    "healed": lambda e: f"{e['name']} {e['cause'] or 'regains'} {e['by']}, to {e['hp']} HP.",
    "stable": lambda e: line(
        f"{e['name']} stops bleeding.{_if('payer' in e, f' {e.get("payer")} spends a Supply.')}",
        "Saved",
        "good",
        rule="injury",
    ),
    "dead": lambda e: f"{e['name']} is {_if(e['dead'], 'dead', 'alive after all')}.",
    "no target": lambda e: f"{e['name']}'s attack finds no target.",
    "fight left": lambda e: (
        f"{e['name']}'s fight is over. Effects end, and once-a-fight abilities are back."
    ),
    "aids": lambda e: line(
        "Tell whoever it is for.", f"Heals {e['by']}" if e["by"] else "It works"
    ),
    "away": lambda e: f"{e['name']} {_if(e['away'], 'sits out', 'rejoins the party')}.",
    "victory": lambda e: line("No foe is left fighting.", "Victory", "good"),
    "used": lambda e: f"{e['name']} uses {e['label']}.",
    "boon": lambda e: (
        f"{e['name']} gains {describe.bonus(current().book, e['bonus']) or e['boon']}."
    ),
    "boon ended": lambda e: f"{e['name']}'s {e['boon']} ends.",
    "cured": lambda e: f"{e['name']} is awake, and free of Stuck, Slowed and Ongoing damage.",
    "cover": lambda e: line(f"{e['name']} takes Cover until their next turn.", rule="defence"),
    "spoiled": lambda e: f"{e['name']} loses a Supply.",
    "charged": lambda e: f"{e['name']}'s next attack deals {e['by']} more.",
    "moved": _moved,
    "moved all": lambda e: (
        f"{e['name']} moves a zone {_if(e['closer'], 'towards', 'from')} the foes."
    ),
    "terrain": lambda e: _if(
        e["difficult"], "Difficult terrain: a zone takes both moves.", "The ground is clear."
    ),
    "removed": lambda e: f"{e['name']} is removed.",
    "fight over": lambda e: (
        f"The fight ends{_if(e['rounds'], ' after ' + counted(e['rounds'], 'round'))}."
    ),
    "gained": lambda e: (
        f"{e['name']} {_if(e['paid'], 'buys', 'takes')} {e['item']}{_if(e['paid'], f' for {e["paid"]} c')}."
    ),
    "dropped": lambda e: (
        f"{e['name']} {_if(e['paid'], 'sells', 'drops')} {e['item']}{_if(e['paid'], f' for {e["paid"]} c')}."
    ),
    "gave": lambda e: f"{e['name']} gives {e['item']} to {e['to']}.",
    "supply": lambda e: (
        f"{e['name']} spends a Supply{_if(e['item'], ' on ' + e['item'])}, leaving {e['left']}."
    ),
    "wields": lambda e: f"{e['name']} has {e['item']} in hand.",
    "attuned": lambda e: f"{e['name']} is {_if(not e['on'], 'no longer ')}attuned to {e['item']}.",
    "item edited": lambda e: f"{e['name']}'s {e['item']} is changed.",
    "coins": lambda e: (
        f"{e['name']} {_if(e['by'] < 0, 'pays', 'gains')} {abs(e['by'])} c, and has {e['coins']} c."
    ),
    "shared": lambda e: (
        f"{e['coins']} c shared out: {e['each']} c each{_if(e['odd'], f', and one more for {e["odd"]} of them')}."
    ),
    "condition": lambda e: (
        f"{e['name']}: {CONDITIONS[e['condition']]} {_if(e['on'], 'on', 'off')}."
    ),
    "ability": lambda e: f"{e['name']} {_if(e['on'], 'learns', 'loses')} {e['ability']}.",
    "restored": lambda e: f"{e['name']}'s {e['ability']} is ready again.",
    "hired": lambda e: f"{e['name']} {_if(e['on'], 'hires', 'dismisses')} {e['hireling']}.",
    "camp": lambda e: line(
        _if(e["forage"], "Six hours' foraging feeds everyone.", "A Supply each."),
        "Camp",
        rule="rest",
    ),
    "no rest": lambda e: line(
        "With no shelter, nobody regains anything.", "A bad night", "bad", rule="rest"
    ),
    "rested": lambda e: line(
        "All HP and abilities are back, and Wounded ends.", "Proper rest", "good", rule="rest"
    ),
}
