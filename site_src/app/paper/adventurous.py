"""An Adventurous character on paper, and in Markdown."""

from rules.adventurous.bonuses import armour_points
from rules.adventurous.characters import MAX_HP, MAX_LEVEL, xp_needed
from rules.adventurous.conditions import ONGOING_TURNS
from rules.adventurous.gear import SIZES, SLOTS, SUPPLY
from rules.adventurous.harm import BLEEDS_OUT_UP_TO, DIES_UP_TO
from rules.adventurous.pools import ATTRIBUTES
from site_src.app.adventurous import describe
from site_src.app.adventurous.describe import CONDITIONS
from site_src.app.paper import markdown as md
from site_src.app.paper import pieces
from site_src.app.paper.pieces import blank, boxes, described
from site_src.app.widgets import capital, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, Carried, Character, Foe, Group, Known, Monster
    from site_src.app.markup import View

_USES = ("melee, poison", "shots, stealth", "magic, nerve", "initiative, lore", "sway, hirelings")
_TICKED = ("wounded", "bleeding", "unconscious", "stuck", "slowed")
_MOST_XP_BOXES = 15


def sheet(book: Book, character: Character | None) -> View:
    pc = character if character and not character["paper"] else None
    emblems = [
        pieces.heart(pc, MAX_HP),
        pieces.emblem(pieces.SHIELD, "AP", armour_points(pc) if pc else None),
    ]
    attributes = [
        t"""<div><span>{describe.stat(book, each)}</span><b>{pc and pc["attributes"][each]}</b><small>{use}</small></div>"""
        for each, use in zip(ATTRIBUTES, _USES)
    ]
    conditions = pc["conditions"] if pc else []
    states = [(CONDITIONS[each], 1, int(each in conditions)) for each in _TICKED]
    states.append((CONDITIONS["ongoing"], ONGOING_TURNS, pc["ongoing"] if pc else 0))
    gear = [
        (SIZES[item.get("size", "normal")], described(*_item(book, item)))
        for item in (pc["items"] if pc else ())
    ]
    gear += [(1, described(SUPPLY, ""))] * (pc["supplies"] if pc else 0)
    known = pc["abilities"] if pc else []
    abilities = [_ability(book, each) for each in known]
    sources = ", ".join(sorted({each["source"] for each in known if "source" in each}))
    boons = (
        pc
        and pc["boons"]
        and pieces.written("Active effects", [boon["name"] for boon in pc["boons"]], 0)
    )
    body = t"""<div class="paper-row">{blank("Class", pc and pc["class_name"])}
        {blank("Level", boxes(MAX_LEVEL, pc["level"] if pc else 0), "paper-short")}{_xp(book, pc)}{blank("Coins", pc and pc["coins"])}</div>
        <div class="paper-stats">{attributes}</div>{pieces.ticks(states)}
        <div class="paper-columns"><div><h3>Gear</h3>{pieces.slot_list(gear, SLOTS)}
        {pieces.written("Hirelings", pc["hirelings"] if pc else (), 2)}{boons or None}</div>
        <div><h3>Abilities and talents <small>{sources}</small></h3>{abilities}{pieces.ruled(20)}</div></div>
        {pieces.crib(_reminders(book))}"""
    return pieces.sheet_page("Adventurous", character, emblems, body)


def markdown(book: Book, pc: Character) -> str:
    if pc["paper"]:
        return md.document(pc["name"], ["Adventurous"], pc["notes"])
    needed = xp_needed(book, pc)
    states = [CONDITIONS[each] for each in pc["conditions"] if each in CONDITIONS]
    states += [CONDITIONS["ongoing"]] * bool(pc["ongoing"]) + [boon["name"] for boon in pc["boons"]]
    numbers: list[tuple[str, object]] = [
        ("HP", f"{pc['hp']}/{pc['max_hp']}"),
        ("AP", armour_points(pc)),
        ("XP", f"{pc['xp']}/{needed}" if needed else pc["xp"]),
        ("Supplies", pc["supplies"]),
        ("Coins", pc["coins"]),
    ]
    blocks = [
        md.plain(
            joined(
                [f"Level {pc['level']} {pc['class_name']}", "Adventurous", pc["dead"] and "Dead"]
            )
        ),
        md.figures([(describe.stat(book, each), pc["attributes"][each]) for each in ATTRIBUTES]),
        md.figures(numbers),
        md.names("Conditions", states),
        md.bullets(
            "Abilities",
            [
                md.entry(each["name"], describe.ability(book, each) or each.get("text", ""))
                for each in pc["abilities"]
            ],
        ),
        md.bullets("Gear", [md.entry(*_item(book, item)) for item in pc["items"]]),
        md.names("Hirelings", pc["hirelings"]),
    ]
    return md.document(pc["name"], blocks, pc["notes"])


def starting_hp(monster: Monster) -> object:
    return monster["hp"]


def foe_note(foe: Foe | Group) -> str:
    known: dict[str, object] = dict(foe)
    usual = foe["monster"].get("ap", 0)
    return joined(
        [
            capital(foe.get("zone", "near")),
            foe.get("leader") and "leader",
            known.get("ap", usual) != usual and f"{known['ap']} AP",
        ]
    )


def _reminders(book: Book) -> list[tuple[str, str]]:
    sixes = " Two sixes earn 1 XP and Momentum." if book["options"]["momentum"] else ""
    test = "A D6 for each point. One 5 or 6 is weak, two are strong, and none fails for 1 XP."
    defend = "Strong avoids the attack. Weak takes its W damage and failure its S, less AP, but at least 1."
    down = f"You are Wounded. A D6 of 1–{DIES_UP_TO} kills you. Otherwise you bleed out, dying on 1–{BLEEDS_OUT_UP_TO} each turn."
    return [("Test.", test + sixes), ("Defend.", defend), ("At 0 HP.", down)]


def _xp(book: Book, pc: Character | None) -> View:
    steps = book["xp_steps"]
    needed = xp_needed(book, pc) if pc else max(steps)
    label = (
        f"XP, next at {needed}"
        if pc
        else "XP: levels cost " + ", ".join([str(step) for step in steps])
    )
    xp = pc["xp"] if pc else 0
    if needed is None or xp > needed or needed > _MOST_XP_BOXES:
        return blank(label if needed else "XP", pc and xp)
    return blank(label, boxes(needed, xp), "paper-short")


def _item(book: Book, item: Carried) -> tuple[str, str]:
    detail = describe.item(book, item)
    # Where an item has more to it than damage, its text may hold a rule that the numbers lack.
    text = (not detail or item.get("magic")) and item.get("text")
    return item["name"], joined([detail, item.get("attuned") and "attuned", text])


def _ability(book: Book, ability: Known) -> View:
    uses = "uses" in ability and boxes(ability["uses"], ability.get("used", 0))
    return t"""<div class="paper-ability"><p><b dir="auto">{ability["name"]}</b>{uses}</p>
        <p>{describe.ability(book, ability)}</p><small>{ability.get("text")}</small></div>"""
