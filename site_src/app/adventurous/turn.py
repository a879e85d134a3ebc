"""The card at the top of a fight, which always offers the next thing to do."""

from rules.adventurous.bonuses import armour_points, sources
from rules.adventurous.conditions import is_up
from rules.adventurous.defence import DEFENDS_WITH
from rules.adventurous.zones import CLOSE, can_step, next_zone, steps_left
from rules.common.turns import active
from site_src.app.adventurous import deeds, describe, monsters
from site_src.app.adventurous.combatants import open_moves, steps, terrain
from site_src.app.adventurous.rolling import chance, momentum, roll, switches, tweaks
from site_src.app.adventurous.status import foe_tags, pc_tags
from site_src.app.adventurous.targets import chooser
from site_src.app.markup import cached
from site_src.app.table.actions import act
from site_src.app.widgets import capital, icon, joined, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from string.templatelib import Template

    from rules.adventurous.shapes import Attack, Character, Fight, Foe, Incoming, State
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_MOST_OVERRIDDEN = 12


def card(play: Play, fight: Fight, party: list[Character]) -> View:
    state: State = play.state
    who = active(fight)
    if "incoming" in fight:
        return _defence(play, fight, fight["incoming"], party)
    bleeding = any("bleeding" in pc["conditions"] for pc in party)
    if not bleeding and not any(map(is_up, state["foes"].values())):
        return _over(play, party, "Victory", "No foe is left fighting.")
    if who is None:
        if party and not bleeding and not any(map(is_up, party)):
            return [
                _over(play, party, "The party is down", "What the foes do now is up to the GM."),
                _end_turn("Play on"),
            ]
        return _initiative(play, fight, party)
    if who in state["foes"]:
        return _foe_turn(play, fight, state["foes"][who])
    pc = state["characters"][who]
    if fight.get("hindered") == "bleeding":
        return t"""{_head(play, pc["name"], pc_tags(pc))}<p>Bleeding out: a 5 or 6 holds on for another turn.</p>
            <button class="primary big" {act("next_turn")}>{icon("droplet")}Roll for bleeding · 33%</button>"""
    return t"""{_head(play, pc["name"], [_moves(fight), pc_tags(pc)])}{deeds.buttons(play, pc)}
        {switches(play.book, [pc], ("sneak", "armour"))}<div class="row fill"><button
        {open_moves.tap(who=who)}>{icon("footprints")}Move</button>{_end_turn()}</div>"""


def _head(play: Play, title: str, below: View) -> View:
    return t"""<div class="adv-turn-head"><div><h2 dir="auto" aria-live="polite">{title}</h2>
        <small>{below}</small></div>{momentum(play)}</div>"""


def _moves(fight: Fight) -> View:
    if fight.get("hindered") == "stuck":
        return tag("Stuck", "bad")
    return ("A move, then an action ", "Has moved ", "Both moves used ")[min(fight["moves"], 2)]


def _end_turn(label: str = "End turn") -> View:
    return t"<button {roll.tap(do='next_turn')}>{label}{icon('chevron-right')}</button>"


def _over(play: Play, party: list[Character], title: str, text: str) -> View:
    # Said beforehand, while there is time for a cure.
    burning = [
        t'<p class="notice bad">{pc["name"]} will lose {pc["ongoing"]} HP to Ongoing damage, and has {pc["hp"]}.</p>'
        for pc in party
        if pc["ongoing"] and pc["hp"]
    ]
    shot = any("has shot" in pc["conditions"] for pc in party)
    return t"""{_head(play, title, [text, shot and " Ending it rolls for ammunition."])}{burning}<button
        class="primary big" {act("end_fight")}>{icon("flag")}End the fight</button>"""


def _initiative(play: Play, fight: Fight, party: list[Character]) -> View:
    knowledge = describe.stat(play.book, "KNO")
    hint = (
        "To strike first from hiding, tap a character below."
        if party
        else t'Nobody is here to fight. <a href="{play.link()}">Add the party</a>'
    )
    ground = (fight["difficult"] or not fight["round"]) and terrain(fight)
    return t"""{_head(play, f"Round {fight['round'] + 1}", f"Pass {knowledge} to act first")}
        <button class="primary big" {roll.tap(do="next_turn")}>{icon("dices")}Roll initiative</button>
        {switches(play.book, party[:_MOST_OVERRIDDEN])}{ground and t'<div class="adv-switches">{ground}</div>'}
        {not (fight["round"] and party) and t'<p class="muted">{hint}</p>'}"""


def _foe_turn(play: Play, fight: Fight, foe: Foe) -> View:
    below = t"{capital(foe['zone'])} · {_moves(fight)}{foe_tags(foe)}"
    who = foe["id"]
    choices = [(act("monster_attack", who=who), t"{icon('dices')}Roll its attack")]
    run = _too_far(play.state, foe) and _run(play.state, foe)
    if run:
        choices.insert(1 if any(map(_reaches_far, foe["monster"]["attacks"])) else 0, run)
    buttons = [
        t'<button class="{not place and "primary big"}" {tap}>{words}</button>'
        for place, (tap, words) in enumerate(choices)
    ]
    return t"""{_head(play, foe["name"], below)}{buttons}
        <div class="row fill">{steps(who, foe)}{_end_turn()}</div>{cached(monsters.attack_table, foe["monster"])}"""


def _too_far(state: State, foe: Foe) -> bool:
    """Whether melee is beyond it this turn."""
    return foe["zone"] not in CLOSE and not can_step(state, foe, foe, CLOSE)


def _run(state: State, foe: Foe) -> tuple[Template, Template] | None:
    """The tap and the words for running in, if that gets it anywhere."""
    ends = next_zone(foe["zone"], -steps_left(state, foe))
    if ends == foe["zone"]:
        return None
    return act("run_in", who=foe["id"]), t"{icon('footprints')}Run in to {capital(ends)}"


def _reaches_far(attack: Attack) -> bool:
    return attack.get("kind") in ("ranged", "area", "magic")


def _defence(play: Play, fight: Fight, incoming: Incoming, party: list[Character]) -> View:
    foe = play.state["foes"][incoming["foe"]]
    attack = foe["monster"]["attacks"][incoming["attack"]]
    kind, ignore = attack.get("kind", "melee"), tweaks().get("ignore", ())

    def detail(pc: Character) -> str:
        if not is_up(pc):
            return "Down"
        given = sources(pc, ignore)
        odds = chance(play.book, pc, DEFENDS_WITH[kind], kind + " defence", given)
        return joined([odds, f"{pc['hp']} HP", f"{armour_points(pc, given)} AP"])

    # The suggestion moves round the party, so that the same few are not always first.
    standing = [pc for pc in party if is_up(pc)]
    start = (fight["round"] + fight["turn"]) % (len(standing) or 1)
    choice = chooser(
        f"{foe['id']} {incoming['attack']}",
        party,
        attack.get("targets", 1),
        detail,
        "Defend",
        lambda ids: roll.tap(do="defend", targets=ids),
        standing[start:] + standing[:start],
    )
    short = kind == "melee" and _too_far(play.state, foe)
    source = t"{foe['name']}, {capital(foe['zone'])} {foe_tags(foe)}{short and tag('Out of range', 'mixed')}"
    run = short and active(fight) == foe["id"] and _run(play.state, foe)
    return t"""{_head(play, attack["name"], source)}<p><b>Who defends?</b> <small>{describe.attack(attack)}</small></p>
        {choice}{switches(play.book, party[:_MOST_OVERRIDDEN], ("armour",))}
        <div class="row fill">{run and t"<button {run[0]}>{run[1]}</button>"}<button
        class="quiet" {act("drop_attack")}>No target</button></div>"""
