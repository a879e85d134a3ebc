"""What the table is asked: prompts, the keys for a called test, and the names of offers."""

from site_src.app.adventurous.phrases import edges, test_purpose
from site_src.app.table.asking import key
from site_src.app.widgets import counted, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.shapes import Question
    from site_src.app.markup import View
    from site_src.app.table.play import Play

_ROLLS = {
    "reroll": "reroll the lowest die",
    "injury": "roll D6 for the injury",
    "bleeding": "roll D6 for bleeding",
    "morale": "roll D6 for morale",
    "monster attack": "roll D6 for its attack",
    "ammunition": "roll D6 for ammunition",
    "camping": "roll D6 for HP regained",
}
_OPTIONS = {
    "sheltered": "They find shelter, and rest",
    "exposed": "No rest tonight",
    "injury": "Injury roll",
    "death": "Death",
}


def prompt(play: Play, question: Question) -> str:
    why, name = question["why"], play.name_of(question["who"])
    if why == "no tent":
        return "Nobody has a tent. Can the party rest?"
    if question["kind"] == "roll":
        return f"{name}: {_ROLLS[why]}"
    if why == "reroll":
        return f"{name} rerolls one die. What is the result now?"
    about = question["about"]
    dice = edges(about) if _on_paper(play, question) else counted(question["count"], "die", "dice")
    return joined([test_purpose(about), dice], ", ")


def called_keys(play: Play, question: Question) -> View:
    keys = [
        key({"outcome": "failure", "sixes": 0}, "Failure", "bad"),
        key({"outcome": "weak", "sixes": 0}, "Weak", "mixed"),
    ]
    if question["count"] > 1 or _on_paper(play, question):
        keys.append(key({"outcome": "strong", "sixes": 0}, "Strong", "good"))
        keys.append(key({"outcome": "strong", "sixes": 2}, "Two sixes", "good"))
    if question["why"] == "reroll":
        # One new die adds a success at most.
        keys = {"failure": keys[:2], "weak": keys[1:], "strong": keys[2:]}[
            question["about"]["outcome"]
        ]
    return t'<div class="keys called" role="group" aria-label="Result">{keys}</div>'


def option(play: Play, question: Question, choice: str) -> str:
    why, name = question["why"], play.name_of(question["who"])
    if why == "momentum":
        return f"Momentum: {name} rerolls"
    if why == "leader fled":
        return "The leader fled: roll morale for the rest"
    if why == "other attack":
        attacks = question["about"]["attacks"]
        return "Reroll" if choice == "reroll" else str(attacks[int(choice)]["name"])
    return joined([name, _OPTIONS[choice]], ": ")


def _on_paper(play: Play, question: Question) -> bool:
    pc = play.state["characters"].get(question["who"])
    return bool(pc and pc["paper"])
