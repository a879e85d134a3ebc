"""Conditions and active effects: as tags, and as switches."""

from rules.adventurous.conditions import FOE_CONDITIONS, PC_CONDITIONS
from rules.adventurous.gear import hands_full
from site_src.app.adventurous.describe import CONDITIONS
from site_src.app.table.actions import act
from site_src.app.widgets import PRESSED, icon, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Character, Foe
    from site_src.app.markup import View

_TONES = {"cover": "good", "fled": "", "steady": ""}


def pc_tags(pc: Character) -> View:
    if pc["dead"]:
        return tag("Dead", "bad")
    stable = not pc["hp"] and "bleeding" not in pc["conditions"] and tag("Stable", "mixed")
    boons = [tag(boon["name"], "good") for boon in pc["boons"]]
    return [stable, _tags(pc), boons, hands_full(pc) and tag("Hands full", "mixed")]


def foe_tags(foe: Foe) -> View:
    if not foe["hp"]:
        return tag("Dead")
    if "fled" in foe["conditions"]:
        return tag("Fled")
    charge = (foe.get("charge") and tag(f"+{foe['charge']} damage", "bad")) or None
    return [foe["leader"] and tag("Leader", "mixed"), charge, _tags(foe)]


def pc_switches(pc: Character) -> View:
    who = pc["id"]
    boons = [
        t"<button {act('end_boon', who=who, boon=place)}>{icon('x')}End {boon['name']}</button>"
        for place, boon in enumerate(pc["boons"])
    ]
    dead = t"<button {PRESSED[pc['dead']]} {act('set_dead', who=who, dead=not pc['dead'])}>Dead</button>"
    return _group([_switches(pc, PC_CONDITIONS), dead, boons])


def foe_switches(foe: Foe) -> View:
    leads = act("edit_foe", who=foe["id"], field="leader", value=not foe["leader"])
    return _group(
        [
            _switches(foe, FOE_CONDITIONS),
            t"<button {PRESSED[foe['leader']]} {leads}>Leader</button>",
        ]
    )


def _tags(creature: Character | Foe) -> View:
    named = [
        tag(CONDITIONS[each], _TONES.get(each, "bad"))
        for each in creature["conditions"]
        if each in CONDITIONS
    ]
    return [named, creature["ongoing"] > 0 and tag(f"Ongoing damage ×{creature['ongoing']}", "bad")]


def _switches(creature: Character | Foe, conditions: tuple[str, ...]) -> View:
    buttons = []
    for each in conditions:
        if each == "steady" and "fled" in creature["conditions"]:
            continue
        on = creature["ongoing"] > 0 if each == "ongoing" else each in creature["conditions"]
        tap = act("set_condition", who=creature["id"], condition=each, on=not on)
        buttons.append(t"<button {PRESSED[on]} {tap}>{CONDITIONS[each]}</button>")
    return buttons


def _group(buttons: View) -> View:
    return t"""<div class="adv-switches" role="group" aria-label="Conditions">{buttons}<a class="button quiet"
        href="#/adventurous/rules/conditions">What they do</a></div>"""
