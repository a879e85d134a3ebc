"""What a character can do with a turn, as buttons, and aiming it."""

from rules.adventurous.abilities import is_ready, needs_momentum, uses_left, weapon_for
from rules.adventurous.attacks import NO_DAMAGE, PLAIN, UNARMED, attack_range, attack_test
from rules.adventurous.bonuses import sources
from rules.adventurous.conditions import is_up
from rules.adventurous.defence import has_shield
from rules.adventurous.gear import is_weapon
from rules.adventurous.recovery import supplier
from rules.adventurous.zones import can_step
from rules.common.records import in_order, present
from site_src.app import ui
from site_src.app.adventurous import describe
from site_src.app.adventurous.describe import pair
from site_src.app.adventurous.rolling import chance, roll, tweaks
from site_src.app.adventurous.targets import chooser
from site_src.app.handlers import handler
from site_src.app.table.actions import act
from site_src.app.table.play import current
from site_src.app.widgets import capital, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from string.templatelib import Template

    from rules.adventurous.bonuses import Sources
    from rules.adventurous.shapes import Book, Carried, Character, Effect, Foe, State
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_ON_FOE: Effect = {"target": "foe"}
_MOST_PATIENTS = 4


def buttons(play: Play, pc: Character) -> View:
    state, book, who = play.state, play.book, pc["id"]
    given = sources(pc, tweaks().get("ignore", ()))
    bleeding = [each for each in state["characters"].values() if "bleeding" in each["conditions"]]
    made = [
        _button(
            "First aid: " + each["name"],
            chance(book, pc, "KNO", "first aid", given) if supplier(pc, each) else "Needs a Supply",
            roll.tap(do="first_aid", who=who, target=each["id"]),
            "urgent" if supplier(pc, each) else "whole spent",
        )
        for each in sorted(bleeding, key=lambda each: each["id"])[:_MOST_PATIENTS]
        if each is not pc and not each["away"]
    ]
    weapons = [(place, item) for place, item in enumerate(pc["items"]) if is_weapon(item)]
    if not any(item["kind"] == "melee" for _, item in weapons):
        weapons.append((-1, UNARMED))
    for place, weapon in weapons:
        detail = joined(
            ["damage" in weapon and pair(weapon["damage"]), _chance(book, pc, PLAIN, weapon, given)]
        )
        made.append(
            _button(weapon["name"], detail, aim.tap(who=who, do="attack", place=place), "weapon")
        )
    for place, ability in enumerate(pc["abilities"]):
        if "target" in ability:
            detail = joined(
                [_gist(book, pc, ability, given), needs_momentum(book, ability) and "Momentum"]
            )
            tap = aim.tap(who=who, do="use_ability", place=place)
            style = "" if is_ready(state, book, ability) else "spent"
            made.append(_button(ability["name"], detail, tap, style, uses_left(book, ability)))
    names = [item["name"] if "use" in item else "" for item in pc["items"]]
    for place, name in enumerate(names):
        if name and names.index(name) == place:
            detail = _gist(book, pc, pc["items"][place]["use"], given)
            tap = aim.tap(who=who, do="use_item", place=place)
            made.append(_button(name, detail, tap, "", names.count(name)))
    if state["fight"] and (pc["paper"] or has_shield(pc)):
        made.append(_button("Cover", "Shield against ranged", act("take_cover", who=who)))
    other = (
        pc["paper"]
        and not pc["abilities"]
        and t'<p class="muted">For a spell, change HP by hand, or <a href="{play.link("edit", who)}">add their abilities</a>.</p>'
    )
    return t'<div class="adv-choices" role="group" aria-label="Actions">{made}</div>{other}'


@handler
def aim(who: str, do: str, place: int) -> None:
    """Ask for the target, unless there is no choice to make."""
    state = current().state
    pc = state["characters"][who]
    name, effect, _ = _deed(pc, do, place)
    side = effect.get("target", "self")
    ids = [each["id"] for each in (_foes(state) if side == "foe" else present(state["characters"]))]
    ui.local.pop("picks", None)
    if side == "self" or (side == "foe" and len(ids) < 2):
        roll.function(**_request(who, do, place, ids if side == "foe" else []))
    else:
        ui.open_panel(f"{name}: on whom?", lambda: _targets(who, do, place, name))


def _deed(pc: Character, do: str, place: int) -> tuple[str, Effect, Carried | None]:
    """Its name, its effect, and any weapon that it strikes with."""
    if do == "use_ability":
        ability = pc["abilities"][place]
        return ability["name"], ability, weapon_for(pc, ability)
    item = UNARMED if place < 0 else pc["items"][place]
    if do == "attack":
        return item["name"], _ON_FOE, item
    use = item.get("use", PLAIN)
    return item["name"], use, weapon_for(pc, use)


def _request(who: str, do: str, place: int, ids: list[str]) -> dict[str, object]:
    if do == "attack":
        return {"do": do, "who": who, "item": place, "target": ids[0] if ids else ""}
    return {"do": do, "who": who, do[len("use_") :]: place, "targets": ids}


def _targets(who: str, do: str, place: int, name: str) -> View:
    state = current().state
    pc = state["characters"].get(who)
    # Undo may have changed the sheet while the panel was open.
    if not pc or place >= len(pc["abilities" if do == "use_ability" else "items"]):
        return None
    found, effect, weapon = _deed(pc, do, place)
    if found != name:
        return None
    most, book = effect.get("targets", 1), current().book
    does = (
        describe.item(book, weapon)
        if weapon and do == "attack"
        else capital(describe.effect(book, effect))
    )
    about = t'<p class="muted">{does}</p>'

    def go(ids: list[str]) -> Template:
        return roll.bind("tap", _request(who, do, place, ids))

    if effect.get("target") != "foe":
        party = present(state["characters"])
        elsewhere = (
            not state["fight"]
            and t'<button class="quiet" {go([])}>Someone on another sheet</button>'
        )
        neediest = sorted(party, key=lambda each: (each["hp"], each["id"]))
        return [
            about,
            chooser(name, party, most, _health, name, go, neediest if "heal" in effect else ()),
            elsewhere,
        ]
    foes, reach = _foes(state), attack_range(effect, weapon)

    def beyond(foe: Foe) -> bool:
        return foe["zone"] not in reach and not can_step(state, pc, foe, reach)

    def detail(foe: Foe) -> View:
        numbers = joined([capital(foe["zone"]), f"{foe['hp']} HP", foe["ap"] and f"{foe['ap']} AP"])
        return [numbers, beyond(foe) and t' <i class="adv-beyond">Out of range</i>']

    likely = [foe for foe in foes if foe["zone"] in reach] or [
        foe for foe in foes if not beyond(foe)
    ]
    return [about, chooser(name, foes, most, detail, name, go, likely)]


def _foes(state: State) -> list[Foe]:
    return [foe for foe in in_order(state["foes"]) if is_up(foe)]


def _health(pc: Character) -> str:
    return joined([f"{pc['hp']} HP", "bleeding" in pc["conditions"] and "bleeding out"])


def _gist(book: Book, pc: Character, effect: Effect, given: Sources) -> str:
    """Enough to choose by: what it deals or heals, its odds, and whether it takes the action."""
    weapon, damage = weapon_for(pc, effect), effect.get("damage")
    if weapon:
        base, extra = weapon.get("damage", NO_DAMAGE), damage or NO_DAMAGE
        damage = [base[0] + extra[0], base[1] + extra[1]]
    heals = "heal" in effect and "Heals " + describe.amount(effect, effect["heal"])
    does = describe.damage(effect, damage) if damage else heals
    odds = _chance(book, pc, effect, weapon, given)
    return joined([does, odds, effect.get("quick") and "no action"])


def _chance(
    book: Book, pc: Character, effect: Effect, weapon: Carried | None, given: Sources
) -> str:
    attribute, occasion = attack_test(effect, weapon)
    if effect.get("target", "foe") != "foe":
        attribute, occasion = effect.get("test"), "ability"
    # Taking up another weapon changes the bonuses, so the odds are those of holding it.
    if weapon and not weapon.get("held") and attribute:
        given = sources(pc, tweaks().get("ignore", ()), weapon)
    return chance(book, pc, attribute, occasion, given) if attribute else ""


def _button(
    name: str, detail: str, tap: Template, style: str = "", left: int | None = None
) -> View:
    if left is not None and "·" not in detail:
        # There is room for it below, which spares a long name a second line.
        detail, left = joined([f"{left} left", detail]), None
    count = left is not None and t' <span class="adv-left">{left} left</span>'
    return (
        t'<button class="tall {style}" {tap}><b>{name}{count}</b> <small>{detail}</small></button>'
    )
