"""The table for live play. It notes every answer, so that an action can be replayed exactly.

Answers are filed by question rather than by position. When a reaction changes one of them, the
others still meet their own questions, and nobody else's dice are rolled again.
"""

from rules.dice.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

    from rules.dice.shapes import Answer, Answers, Question, Sum


class Unanswered(Exception):  # noqa: N818 (a pause, not an error)
    """Stops an action until the player answers its only argument, a question."""


def answered(answers: Answers, question: Question, answer: object) -> Answers:
    """A copy of the answers, with this one added or changed."""
    given = answers.get(question["key"], [])
    turn = question["turn"]
    return answers | {question["key"]: given[:turn] + [answer] + given[turn + 1 :]}


class AskingTable(Table):
    def __init__(
        self,
        below: Callable[[int], int],
        new_id: Callable[[], str],
        answers: Answers,
        real_dice: bool,
    ) -> None:
        super().__init__(below)
        self.answers = {key: list(given) for key, given in answers.items()}
        self.offers: list[Question] = []
        self._new_id = new_id
        self._real_dice = real_dice
        self._turns: dict[str, int] = {}

    def new_id(self) -> str:
        made: str = self._recall("id", self._new_id)
        return made

    def faces(self, count: int, sides: int = 6) -> list[int]:
        return list(self._recall(f"{count}d{sides}", lambda: Table.faces(self, count, sides)))

    def roll(self, count: int, why: str, who: str = "") -> Sum:
        given: Answer = self._dice("roll", count, why, who, None, self._real_dice)
        if "faces" in given:
            return {"total": sum(given["faces"]), "faces": list(given["faces"])}
        return {"total": given["total"]}

    def test(
        self,
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None = None,
        called: bool = False,
    ) -> Answer:
        given = self._dice("test", count, why, who, about, called or self._real_dice)
        # A copy, so that a rule which rerolls a die cannot change the record.
        return {"faces": list(given["faces"])} if "faces" in given else dict(given)

    def choose(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str:
        question = self._question("choice", 0, why, who, about, options)
        chosen: str = self._recall(question["key"], lambda: _stop(question))
        return chosen

    def offer(
        self, options: list[str], why: str, who: str = "", about: dict[str, Any] | None = None
    ) -> str | None:
        question = self._question("offer", 0, why, who, about, options)
        taken: str | None = self._recall(question["key"], lambda: None)
        if taken in options:
            spent = question["about"].get("spends")
            if spent:
                self.offers = [each for each in self.offers if each["about"].get("spends") != spent]
            return taken
        self.offers.append(question)
        return None

    def _dice(
        self,
        kind: Literal["test", "roll"],
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None,
        ask: bool,
    ) -> Answer:
        def fresh() -> Answer:
            if ask:
                question = self._question(kind, count, why, who, about, [])
                _stop(question)
            return {"faces": Table.faces(self, count)}

        given: Answer = self._recall(_key(kind, count, why, who), fresh)
        return given

    def _question(
        self,
        kind: Literal["test", "roll", "choice", "offer"],
        count: int,
        why: str,
        who: str,
        about: dict[str, Any] | None,
        options: list[str],
    ) -> Question:
        key = _key(kind, count, why, who)
        return {
            "kind": kind,
            "why": why,
            "who": who,
            "count": count,
            "options": options,
            "about": about or {},
            "key": key,
            "turn": self._turns.get(key, 0),
        }

    def _recall(self, key: str, fresh: Callable[[], object]) -> Any:
        given = self.answers.setdefault(key, [])
        turn = self._turns.get(key, 0)
        if turn == len(given):
            given.append(fresh())
        self._turns[key] = turn + 1
        return given[turn]


def _key(kind: str, count: int, why: str, who: str) -> str:
    return f"{kind} {count} {why} {who}"


def _stop(question: Question) -> None:
    raise Unanswered(question)
