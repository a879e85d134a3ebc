"""Pages of cards: foes' stats, or several characters at once."""

from rules.common.records import in_order
from rules.common.turns import numbered
from site_src.app.paper.pieces import in_pairs, name_line, prose, ruled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from rules.common.shapes import BaseCharacter
    from site_src.app.markup import View
    from site_src.app.table.play import Play

PER_PAGE = 6

# A card must never outgrow a page, so more foes take another card, and longer notes follow the cards.
_FOES_ON_A_CARD = 18
_NOTES_ON_A_CARD = 160


def character_cards(
    characters: Sequence[BaseCharacter | None], card: Callable[[BaseCharacter | None], View]
) -> View:
    cards = []
    overflow = []
    for each in characters:
        notes = each["notes"].strip() if each else ""
        if each and (len(notes) > _NOTES_ON_A_CARD or notes.count("\n") > 2):
            overflow.append(t"<h2>Notes: <bdi>{each['name']}</bdi></h2>{prose(notes)}")
            notes = "Notes follow the cards."
        cards.append(
            t'<article class="paper-card paper-member">{name_line(each)}{card(each)}{prose(notes)}{ruled(8)}</article>'
        )
    pages: list[View] = [
        in_pairs(cards[at : at + PER_PAGE]) for at in range(0, len(cards), PER_PAGE)
    ]
    return [t'<div class="paper-page">{page}</div>' for page in pages + [overflow] if page]


def encounter_cards(play: Play, game: Any, encounter: Any) -> View:
    kinds = []
    taken: list[str] = []
    for group in encounter["groups"]:
        monster = group["monster"]
        names = numbered(monster["name"], group["count"], taken)
        taken += names
        hp = game.starting_hp(monster)
        foes = [
            # Only the first of a group leads.
            _foe(monster, name, hp, game.foe_note(group | {"leader": False} if at else group))
            for at, name in enumerate(names)
        ]
        kinds.append((monster, foes))
    return _page(play, encounter["name"], kinds, encounter["notes"].strip())


def fight_cards(play: Play, game: Any) -> View:
    kinds: list[tuple[Any, list[View]]] = []
    for foe in in_order(play.state["foes"]):
        monster = foe["monster"]
        foes = next((foes for known, foes in kinds if known == monster), [])
        if not foes:
            kinds.append((monster, foes))
        hp = foe["hp"] if foe["hp"] == foe["max_hp"] else f"{foe['hp']} of {foe['max_hp']}"
        foes.append(_foe(monster, foe["name"], hp, game.foe_note(foe)))
    return _page(play, "The fight", kinds, "")


def _page(play: Play, title: str, kinds: list[tuple[Any, list[View]]], notes: str) -> View:
    details = play.screens("monsters").details
    cards = [
        _stat_card(monster, len(foes), details(monster), foes[at : at + _FOES_ON_A_CARD])
        for monster, foes in kinds
        for at in range(0, len(foes), _FOES_ON_A_CARD)
    ]
    return t"""<div class="paper-page"><div class="paper-title"><h2 dir="auto">{title}</h2><span>{play.title} · Tableside</span></div>
        {in_pairs(cards)}{notes and t"<h3>Notes</h3>{prose(notes)}"}</div>"""


def _stat_card(monster: Any, count: int, details: View, foes: View) -> View:
    return t"""<article class="paper-card paper-foe"><h3><bdi>{monster["name"]}</bdi>{count > 1 and f" × {count}"}
        <small>{monster.get("source")}</small></h3><div class="paper-details">{details}</div><ul class="paper-foes">{foes}</ul></article>"""


def _foe(monster: Any, name: str, hp: object, note: str) -> View:
    # The card is headed by the monster's name, so "Wolf 2" needs only its number.
    own = name[len(monster["name"]) :].strip() if name.startswith(monster["name"]) else name
    return t"<li><p><b>{own}</b><span>{hp} HP</span></p><small>{note}</small></li>"
