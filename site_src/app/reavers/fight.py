"""The fight: whose turn it is, the order, and each combatant's panel."""

from rules.common.records import in_order
from rules.common.turns import active
from rules.reavers.foes import foe_dl
from rules.reavers.harm import may_advance
from rules.reavers.order import PACES, standing
from site_src.app import ui
from site_src.app.handlers import handler
from site_src.app.markup import cached
from site_src.app.reavers import moves
from site_src.app.reavers.bits import foes_before, pace_select
from site_src.app.reavers.monsters import habits
from site_src.app.reavers.party import advance_prompt, condition_tags
from site_src.app.reavers.words import pace_name
from site_src.app.table.actions import act, act_on_change
from site_src.app.table.fight import combatant_row, fight_screen, no_fight
from site_src.app.table.party import roll_one
from site_src.app.table.play import Play, current
from site_src.app.widgets import PRESSED, field, icon, tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.reavers.shapes import Character, Fight, Foe
    from site_src.app.markup import View
    from site_src.app.ui import Screen

_MOST_PROMPTS = 6


def view(play: Play, *_: str) -> Screen:
    fight: Fight | None = play.state["fight"]
    if not fight:
        owed = [each for each in in_order(play.state["characters"]) if may_advance(each)]
        return no_fight(play, [advance_prompt(each) for each in owed[:_MOST_PROMPTS]])
    ranks, foes, characters = fight["ranks"], play.state["foes"], play.state["characters"]
    gone = sorted([who for who in foes if who not in ranks])
    listed = [who for who in fight["order"] if who in foes or who in characters] + gone
    won = len(gone) == len(foes)
    now = None if won else active(fight)
    return fight_screen(
        play,
        _won(play) if won else _turn(play, fight),
        listed,
        lambda who: _row(play, fight, who, who == now),
    )


def _won(play: Play) -> View:
    return t"""<h2>No foe stands</h2><p class="muted">Each reaver who is neither wounded nor starving recovers D6 HP.</p>
        <button class="primary big" {act("end_fight")}>Catch your breath</button>"""


def _turn(play: Play, fight: Fight) -> View:
    characters, now = play.state["characters"], active(fight)
    if not any(who in characters for who in fight["order"]):
        return t"""<h2>No reaver stands</h2><p class="muted">Anyone who joins the party joins the fight.</p>
            <button class="primary big" {roll_one.tap()}>Roll a character</button>"""
    someone = now and play.someone(now)
    if not someone:
        return (
            t'<h2>Nobody can act</h2><button class="primary" {act("next_turn")}>Next round</button>'
        )
    name, surprise = t'<span dir="auto">{someone["name"]}</span>', _surprise(play, fight)
    if now in characters:
        title, body = (
            t"{name} attacks{condition_tags(someone)}",
            [moves.attacks(play, someone, surprise), _special(play, someone["id"])],
        )
    else:
        title, body = (
            t"{name} is unopposed",
            [moves.defences(play, someone, surprise), habits(someone["monster"])],
        )
    return t"""<div class="now"><h2>{title}</h2><button class="quiet" {act("next_turn")}>Pass{icon("chevron-right")}</button></div>{body}"""


def _special(play: Play, who: str) -> View:
    """What the tool cannot resolve about the foe that they face, or else the first."""
    monster = foes_before(play.state, who)[0]["monster"]
    return (
        monster.get("special") and t'<p class="flavour">{monster["name"]}: {monster["special"]}</p>'
    )


def _surprise(play: Play, fight: Fight) -> View:
    """On offer until the first blow."""
    if fight["begun"] or fight["round"] > 1:
        return None
    on = all(foe.get("surprised") for foe in play.state["foes"].values())
    return t"<button {PRESSED[on]} {act('set_surprise', on=not on)}>Foes surprised</button>"


def _row(play: Play, fight: Fight, who: str, now: bool) -> View:
    foes = play.state["foes"]
    if who not in fight["ranks"]:
        return cached(_gone_row, foes[who])
    place = fight["ranks"][who] // 10
    if who in foes:
        return cached(_foe_row, foes[who], place, foe_dl(play.state, foes[who]), now)
    return cached(
        _reaver_row, play.state["characters"][who], place, foes.get(fight["engaged"].get(who)), now
    )


def _gone_row(foe: Foe) -> View:
    return combatant_row(
        foe, "foe out", "Fled" if foe["hp"] else "Dead", show.tap(who=foe["id"]), False
    )


def _foe_row(foe: Foe, place: int, dl: int, now: bool) -> View:
    detail = (
        t"{pace_name(PACES[place])} · DL {dl} {foe.get('surprised') and tag('Surprised', 'good')}"
    )
    return combatant_row(foe, "foe", detail, show.tap(who=foe["id"]), now)


def _reaver_row(reaver: Character, place: int, facing: Foe | None, now: bool) -> View:
    # Their place already says if they are encumbered.
    detail = [
        pace_name(PACES[place]),
        facing and f" · fights {facing['name']}",
        condition_tags(reaver, False),
    ]
    return combatant_row(reaver, "pc", detail, show.tap(who=reaver["id"]), now)


@handler
def show(who: str) -> None:
    ui.open_panel(current().name_of(who), lambda: _panel(who))


def _panel(who: str) -> View:
    play = current()
    someone = play.someone(who)
    if not (someone and play.state["fight"]):
        return None
    return _foe_panel(play, someone) if who in play.state["foes"] else _reaver_panel(play, someone)


def _reaver_panel(play: Play, reaver: Character) -> View:
    who = reaver["id"]
    leave = (
        who in play.state["fight"]["engaged"]
        and t"<button {act('disengage', who=who)}>Break off</button>"
    )
    sheet = t'<a class="button" href="{play.link("pc", who)}">Sheet</a>'
    return [moves.attacks(play, reaver, [leave, sheet]), pace_select(reaver)]


def _foe_panel(play: Play, foe: Foe) -> View:
    who, monster, surprised = foe["id"], foe["monster"], foe.get("surprised", False)
    remove = t"<button {act('remove_foe', who=who)}>{icon('trash')}Remove</button>"
    if standing(foe):
        controls = moves.defences(
            play,
            foe,
            t"""<button {PRESSED[surprised]} {act("set_surprise", who=who, on=not surprised)}>Surprised</button>
            <button {act("roll_morale", who=who)}>Test morale</button><button {act("set_fled", who=who, on=True)}>Flees</button>{remove}""",
        )
    else:
        back = (
            foe.get("fled") and t"<button {act('set_fled', who=who, on=False)}>Comes back</button>"
        )
        controls = t'<div class="row fill">{back}{remove}</div>'
    numbers = [
        field(label, value, act_on_change("edit_foe", who=who, field=key), True)
        for label, key, value in (
            ("DL", "dl", foe["dl"]),
            ("Morale", "morale", foe["morale"]),
            ("Maximum HP", "max_hp", foe["max_hp"]),
        )
    ]
    return t"""<p class="flavour">{monster.get("description")}</p>{habits(monster)}{controls}<details><summary>Edit</summary>
        <div class="stack">{field("Foe's name", foe["name"], act_on_change("rename", "name", who=who))}
        <div class="fields">{numbers}</div></div></details>"""
