"""A party and a fight to try the tool with."""

from rules.adventurous.characters import build_character, random_draft
from rules.adventurous.fights import bring_in
from rules.common.records import find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.adventurous.shapes import Book, State
    from rules.dice.table import Table

CLASSES = ("Warrior", "Rogue", "Wizard", "Cleric")
FOES = (("Bandit captain", 1), ("Bandit", 2), ("Wolf", 1))


def sample(state: State, book: Book, table: Table) -> None:
    """Whatever a pack has taken out of the book is replaced by something that it has."""
    for name in CLASSES:
        chosen = find(book["classes"], name)
        build_character(state, book, table, random_draft(state, book, table, chosen))
    for name, count in FOES if book["monsters"] else ():
        monster = find(book["monsters"], name) or min(book["monsters"], key=lambda each: each["hp"])
        bring_in(state, table, {"monster": monster, "count": count, "leader": name == FOES[0][0]})
