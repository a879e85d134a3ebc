"""A reaver on paper, as a sheet or a card, and in Markdown."""

from rules.reavers import gear
from rules.reavers.foes import monster_dl, monster_morale
from rules.reavers.gambling import EASY_DL, HARD_DL, STANDARD_DL, STATS, stat_name
from rules.reavers.money import COINS
from site_src.app.paper import markdown as md
from site_src.app.paper import pieces
from site_src.app.paper.pieces import blank, boxes, described
from site_src.app.reavers.words import CONDITION_NAMES, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from rules.reavers.shapes import Book, Character, Foe, Group, Item, Monster, Stat, Trait
    from site_src.app.markup import View

# The highest CON that can be rolled.
_BLANK_SLOTS = 15
_ITEMS_ON_A_CARD = 4


def sheet(book: Book, character: Character | None) -> View:
    reaver = _filled(character)
    stats = [
        t"""<li><span>{stat_name(book, stat)}</span><b>{reaver and reaver["stats"][stat]}</b>
        <p dir="auto">{reaver and ", ".join(_traits(reaver, stat))}</p></li>"""
        for stat in STATS
    ]
    purse = [blank(coin.upper(), (reaver and reaver["purse"][coin]) or None) for coin in COINS]
    slots = reaver["stats"]["CON"] if reaver else _BLANK_SLOTS
    load = (
        f"{gear.slots_used(reaver)} of {slots} slots"
        if reaver
        else f"a slot for each point of {stat_name(book, 'CON')}"
    )
    body = t"""{pieces.ticks(_states(reaver))}<div class="paper-columns"><div>
        <h3>Stats <small>with background and vocation</small></h3><ul class="paper-scores">{stats}</ul>
        <h3>Purse <small>a slot for every {gear.COINS_PER_SLOT} coins</small></h3><div class="paper-row">{purse}</div>
        {pieces.written("Affiliations", reaver["affiliations"] if reaver else (), 2)}
        {pieces.written("Training", reaver["training"] if reaver else (), 2)}</div>
        <div><h3>Gear <small>{load}, with UD</small></h3>{pieces.slot_list(_load(reaver), slots, boxes(gear.MAX_UD))}
        <p class="paper-beyond">Beyond your slots: DL {HARD_DL}, and you act last</p>{pieces.ruled(12)}</div>
        </div>{pieces.crib(_reminders(book))}"""
    return pieces.sheet_page("Dungeon Reavers", character, pieces.heart(reaver), body)


def card(book: Book, character: Character | None) -> View:
    reaver = _filled(character)
    stats = [
        t"<div><span>{stat_name(book, stat)}</span><b>{reaver and reaver['stats'][stat]}</b></div>"
        for stat in STATS
    ]
    traits = [
        _trait_line(book, "Background", reaver.get("background") if reaver else None),
        _trait_line(book, "Vocation", reaver.get("vocation") if reaver else None),
    ]
    items = [t"<li>{_item(item)}</li>" for item in (reaver["items"] if reaver else ())]
    items += [t"<li><p></p>{boxes(gear.MAX_UD)}</li>"] * (_ITEMS_ON_A_CARD - len(items))
    rest = (
        t"<p>{' · '.join(_sundries(reaver))}</p>" if reaver else t'<p class="paper-hint">Coins:</p>'
    )
    return t"""{pieces.heart(reaver)}<div class="paper-stats">{stats}</div><div class="paper-row">{traits}</div>
        <ul class="paper-slots">{items}</ul>{rest}"""


def markdown(book: Book, reaver: Character) -> str:
    if reaver["paper"]:
        return md.document(reaver["name"], ["Dungeon Reavers"], reaver["notes"])
    stats: list[tuple[str, object]] = []
    for stat in STATS:
        traits = _traits(reaver, stat)
        beside = f" ({', '.join(traits)})" if traits else ""
        stats.append((stat_name(book, stat), f"{reaver['stats'][stat]}{beside}"))
    numbers: list[tuple[str, object]] = [
        ("HP", f"{reaver['hp']}/{reaver['max_hp']}"),
        ("Slots", f"{gear.slots_used(reaver)}/{reaver['stats']['CON']}"),
        ("Purse", _coins(reaver)),
    ]
    items = [
        md.entry(item["name"], f"{item['ud']} UD · {_about(item)}") for item in reaver["items"]
    ]
    if reaver["forgotten"]:
        items.append(md.entry("Forgotten", f"× {reaver['forgotten']}"))
    blocks = [
        "Dungeon Reavers" + (" · Dead" if reaver["dead"] else ""),
        md.figures(stats),
        md.figures(numbers),
        md.names("Conditions", [name for name, _, on in _states(reaver) if on]),
        md.bullets("Gear", items),
        md.names("Affiliations", reaver["affiliations"]),
        md.names("Training", reaver["training"]),
    ]
    return md.document(reaver["name"], blocks, reaver["notes"])


def starting_hp(monster: Monster) -> object:
    return monster.get("hp", f"{monster['hd']}D6")


def foe_note(foe: Foe | Group) -> str:
    known: Mapping[str, object] = foe
    monster = foe["monster"]
    notes = [key for key in ("surprised", "fled") if known.get(key)]
    for key, name, usual in (
        ("dl", "DL", monster_dl(monster)),
        ("morale", "morale", monster_morale(monster)),
    ):
        if known.get(key, usual) != usual:
            notes.append(f"{name} {known[key]}")
    return " · ".join(notes)


def _reminders(book: Book) -> list[tuple[str, str]]:
    options = book["options"]
    usual = (
        "with either, and otherwise" if options["unaided_is_hard"] else "as a rule, and if hindered"
    )
    ones = "Any 1" if options["ones_always_count"] else "A 1 on a success"
    gamble = f"3D6 + a stat must beat the DL: {EASY_DL} with advantage and proper tools, {STANDARD_DL} {usual} {HARD_DL}."
    faces = f"A 6 on a failure is a benefit. {ones} is a complication, and D6 + UD of 6 or less then wears the tool."
    fight = "Over the DL, deal the difference, doubled by a proper weapon. Under it, take the difference."
    return [("Gamble.", gamble), ("1s and 6s.", faces), ("Fight.", fight)]


def _filled(character: Character | None) -> Character | None:
    return character if character and not character["paper"] else None


def _states(reaver: Character | None) -> list[tuple[str, int, int]]:
    flags: Mapping[str, object] = reaver or {}
    states = [
        (CONDITION_NAMES[key], flags.get(key)) for key in ("wounded", "starving", "knocked_out")
    ]
    states.append(("Encumbered", reaver and gear.encumbered(reaver)))
    states.append(("Advance due", flags.get("falls")))
    return [(name, 1, 1 if on else 0) for name, on in states]


def _trait_name(trait: Trait) -> str:
    return trait["name"] + (": magic" if trait.get("magic") else "")


def _trait_line(book: Book, label: str, trait: Trait | None) -> View:
    if not trait:
        return blank(label, None)
    return blank(f"{label} · {stat_name(book, trait['stat'])}", _trait_name(trait))


def _traits(reaver: Character, stat: Stat) -> list[str]:
    both = (reaver.get("background"), reaver.get("vocation"))
    return [_trait_name(trait) for trait in both if trait and trait["stat"] == stat]


def _load(reaver: Character | None) -> list[tuple[int, View]]:
    if not reaver:
        return []
    things = [(gear.item_slots(item), _item(item)) for item in reaver["items"]]
    things += [(1, [described("Forgotten", ""), boxes(gear.MAX_UD)])] * reaver["forgotten"]
    if gear.coin_slots(reaver):
        things.append((gear.coin_slots(reaver), described("Coins", "")))
    return things


def _about(item: Item) -> str:
    return kind_of(item) + (", never wears" if item.get("lasting") else "")


def _item(item: Item) -> View:
    return [described(item["name"], _about(item)), boxes(gear.MAX_UD, item["ud"])]


def _coins(reaver: Character) -> str:
    purse = reaver["purse"]
    return ", ".join([f"{purse[coin]} {coin.upper()}" for coin in COINS if purse[coin]]) or "0 CP"


def _sundries(reaver: Character) -> list[str]:
    """All that a card has no place of its own for."""
    found = [_coins(reaver), f"{gear.slots_used(reaver)} of {reaver['stats']['CON']} slots"]
    if reaver["forgotten"]:
        found.append(f"{reaver['forgotten']} forgotten")
    found += [name for name, _, on in _states(reaver) if on]
    return found + reaver["affiliations"] + reaver["training"]
