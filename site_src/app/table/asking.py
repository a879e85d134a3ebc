"""The open question with its big keys, and the reactions on offer."""

from site_src.app import router, ui
from site_src.app.handlers import handler
from site_src.app.lines import dice_view, die, lines_view
from site_src.app.table import actions
from site_src.app.table.play import Play, current
from site_src.app.widgets import frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.dice.shapes import Question
    from site_src.app.markup import View
    from site_src.app.store.shapes import Attempt

_MOST_DICE_BY_TOTAL = 3
_MOST_OFFERS = 12
_LINES_SO_FAR = 2

_offered_on = router.route


def question_and_offers() -> tuple[View, View]:
    global _offered_on
    play = current()
    waiting = actions.pending(play)
    if waiting:
        return _question(play, waiting), None
    done = actions.finished(play)
    if not done:
        return None, None
    back = _offered_on is not router.route and _offered_on.address() == router.route.address()
    if not ui.results_shown or (back and not ui.result):
        # After a reload or a look at another screen, the reactions come back with their result.
        ui.show(done["lines"])
    if not ui.result:
        return None, None
    _offered_on = router.route
    return None, _offers(play, done)


@handler
def enter_face(face: int, count: int) -> None:
    faces = ui.local.setdefault("faces", [])
    faces.append(face)
    if len(faces) >= count:
        actions.answer.function({"faces": ui.local.pop("faces")})


def key(value: object, text: View, tone: str = "") -> View:
    """A big key that answers the open question."""
    return t'<button class="{tone}" {actions.answer.tap(value=value)}>{text}</button>'


def _question(play: Play, attempt: Attempt) -> View:
    question = attempt["asked"][-1]
    words = play.screens("questions")
    if question["kind"] == "choice":
        keys: View = t'<div class="stack">{[key(each, words.option(play, question, each)) for each in question["options"]]}</div>'
    else:
        # A paper sheet's numbers are unknown here, so its faces alone would settle nothing.
        paper = question["kind"] == "test" and (play.someone(question["who"]) or {}).get("paper")
        keys = [_called(play, question), not paper and _faces(question["count"])]
    so_far = attempt["lines"][-_LINES_SO_FAR:]
    return t"""<section class="panel question" tabindex="-1" aria-label="Question">
        {so_far and t'<div class="so-far">{lines_view(so_far)}</div>'}
        <div class="row">{_offers(play, attempt)}</div>
        <div class="panel-head"><h2 aria-live="polite">{words.prompt(play, question)}</h2>
        <button class="quiet" {actions.cancel.tap()}>Cancel</button></div>{keys}</section>"""


def _called(play: Play, question: Question) -> View:
    count = question["count"]
    if ui.local.get("faces"):
        return None
    if question["kind"] == "test":
        keys: View = play.screens("questions").called_keys(play, question)
        return keys
    if not 1 < count <= _MOST_DICE_BY_TOTAL:
        return None
    totals = [key({"total": total}, total) for total in range(count, 6 * count + 1)]
    return t'<div class="keys" role="group" aria-label="Total">{totals}</div>'


def _faces(count: int) -> View:
    entered = ui.local.get("faces", [])
    keys = [
        t'<button aria-label="Face {face}" {enter_face.tap(face=face, count=count)}>{_FACES[face]}</button>'
        for face in range(1, 7)
    ]
    hint = (
        count > 1
        and t"""<p class="row muted">{dice_view([die(face) for face in entered])}
        {f"{count - len(entered)} more" if entered else f"Or tap each of the {count} faces"}</p>"""
    )
    return t'{hint}<div class="keys faces" role="group" aria-label="Faces">{keys}</div>'


def _offers(play: Play, attempt: Attempt) -> View:
    words = play.screens("questions")
    return [
        t"""<button class="offer" {actions.react.tap(key=offer["key"], turn=offer["turn"], option=option)}
            >{words.option(play, offer, option)}</button>"""
        for offer in attempt["offers"][-_MOST_OFFERS:]
        for option in offer["options"]
    ]


_FACES = {face: frozen(t'<i class="die pips f{face}"></i>') for face in range(1, 7)}
