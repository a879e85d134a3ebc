"""Running an action: tap → rule(state, book, table) → events → save → result."""

from string.templatelib import Template

from rules.dice.asking import AskingTable, Unanswered, answered
from site_src.app import parts, ui
from site_src.app.browser.platform import below, new_id
from site_src.app.handlers import handler
from site_src.app.lines import label
from site_src.app.store import campaigns, history, log, records, settings
from site_src.app.table.draft import Draft
from site_src.app.table.play import Play, current

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules.dice.shapes import Event, Question
    from site_src.app.store.shapes import Attempt, Line, Texts


def act(action: str, **args: object) -> Template:
    """The attribute that makes a button run an action."""
    args["do"] = action
    return perform.bind("tap", args)


def act_on_change(action: str, into: str = "value", **args: object) -> Template:
    """The attribute that makes a field run an action, with what was entered as argument `into`."""
    return _perform_with.change(do=action, into=into, **args)


def act_on_submit(action: str, **args: object) -> Template:
    """The attribute that makes a form run an action, with its fields as more arguments."""
    return perform.submit(do=action, **args)


@handler
def perform(do: str, **args: object) -> None:
    run(do, args)


@handler
def _perform_with(do: str, into: str, value: object, **args: object) -> None:
    # A field is often left by pressing a button in the panel, which must still be there to click.
    panel = ui.panel
    run(do, args | {into: value})
    ui.panel = panel


def run(action: str, args: dict[str, Any]) -> list[Event] | None:
    """Run an action and return its events, or None if it now waits for the player."""
    play = current()
    attempt: Attempt = {
        "campaign": play.id,
        "name": action,
        "args": args,
        "answers": {},
        "base": {},
        "offers": [],
        "asked": [],
        "lines": [],
    }
    return _play(play, attempt)


def pending(play: Play) -> Attempt | None:
    """The action that is waiting for an answer."""
    attempt: Attempt | None = records.get(play.id + "/pending")
    return attempt


def finished(play: Play) -> Attempt | None:
    """The last action, while reactions to it are on offer."""
    step = history.last()
    attempt = step.get("attempt") if step else None
    if not (step and attempt and attempt["campaign"] == play.id):
        return None
    # Another tab may have played on since.
    return attempt if history.still_stands(step) else None


@handler
def answer(value: object) -> None:
    play = current()
    attempt = pending(play)
    if attempt:
        answers = answered(attempt["answers"], attempt["asked"][-1], value)
        _play(play, attempt | {"answers": answers})


@handler
def react(key: str, turn: int, option: str) -> None:
    """Take up an offer: play its action again from the start, with that one answer changed."""
    play = current()
    attempt = pending(play)
    if not attempt:
        attempt, step = finished(play), history.last()
        if not (attempt and step):
            return
        attempt = attempt | {"base": _before(play, step["before"], attempt["base"]), "asked": []}
    else:
        attempt = attempt | {"asked": attempt["asked"][:-1]}
    for offer in attempt["offers"]:
        if offer["key"] == key and offer["turn"] == turn:
            answers = answered(attempt["answers"], offer, option)
            _play(play, attempt | {"answers": answers, "asked": attempt["asked"] + [offer]})


@handler
def cancel() -> None:
    history.save({current().id + "/pending": None})
    ui.local.pop("faces", None)


def step_back() -> bool:
    """Undo within a waiting action: take back the last answer, or else the action itself."""
    play = current()
    attempt = pending(play)
    if not attempt:
        return False
    if ui.local.get("faces"):
        ui.local["faces"].pop()
        return True
    asked = attempt["asked"][:-1]
    if not asked or (attempt["base"] and len(asked) == 1):
        cancel.function()
        return True
    last = asked.pop()
    if last["kind"] == "offer":
        answers = answered(attempt["answers"], last, None)
    else:
        answers = attempt["answers"] | {
            last["key"]: attempt["answers"][last["key"]][: last["turn"]]
        }
    _play(
        play, attempt | {"answers": answers, "asked": asked}, ask=last["kind"] in ("test", "roll")
    )
    return True


def _play(play: Play, attempt: Attempt, ask: bool = False) -> list[Event] | None:
    rule = parts.module("rules.common.actions").ACTIONS.get(attempt["name"])
    rule = rule or parts.module(f"rules.{play.game}.actions").ACTIONS[attempt["name"]]
    table = AskingTable(below, new_id, attempt["answers"], ask or bool(settings.get("real-dice")))
    draft = Draft(play, attempt["base"])
    question: Question | None = None
    try:
        rule(draft.state, play.book, table, **attempt["args"])
    except Unanswered as stop:
        question = stop.args[0]
    finally:
        changes = draft.close()
    lines: list[Line] = play.screens("wording").lines(table.events) if table.events else []
    attempt = attempt | {"answers": table.answers, "offers": table.offers, "lines": lines}
    ui.local.pop("faces", None)
    if ui.panel and not ui.panel.stay:
        ui.panel = None
    if question:
        attempt["asked"] = attempt["asked"] + [question]
        history.save(play.started() | {play.id + "/pending": attempt})
        return None
    _finish(play, attempt, changes)
    return table.events


def _finish(play: Play, attempt: Attempt, changes: dict[str, object]) -> None:
    lines, could_redo = attempt["lines"], history.can_redo()
    for key in [key for key, record in changes.items() if record is None]:
        changes |= campaigns.kept_on_deleting(key, records.get(key))
    # A reaction's entry takes the place of the one that it replays.
    changes |= {key: None for key, text in attempt["base"].items() if "/log/" in key and not text}
    if lines:
        changes |= log.appended(play.id, lines)
    named = label(lines) if lines else attempt["name"].replace("_", " ")
    history.commit(
        f"the reaction to “{named}”" if attempt["base"] else named,
        changes,
        attempt if attempt["offers"] else None,
        also=play.started() | ({play.id + "/pending": None} if pending(play) else {}),
        given_up=True,
    )
    if lines or ui.result_buttons or could_redo:
        ui.show(lines)


def _before(play: Play, step: Texts, earlier: Texts) -> Texts:
    """The campaign's records as they were before an action and any reactions to it."""
    return {key: text for key, text in (step | earlier).items() if key.startswith(play.id + "/")}
