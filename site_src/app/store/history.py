"""Every change goes through here: saved at once, whole or not at all, with a step that undoes it."""

from rules.common.checks import RuleError
from site_src.app.browser.platform import new_id
from site_src.app.jsontext import reserve
from site_src.app.store import records, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from site_src.app.store.shapes import Attempt, Step, Texts

MAX_STEPS = 100

# The steps that were stored when this tab opened, then its own.
_steps: list[str] | None = None
_in_memory: dict[str, Step] = {}
_undone: Step | None = None


def reset() -> None:
    global _steps, _undone
    _steps = _undone = None
    _in_memory.clear()


def commit(
    label: str,
    changes: Mapping[str, object],
    attempt: Attempt | None = None,
    also: Mapping[str, object] | None = None,
    given_up: bool = False,
) -> None:
    """Save records (None deletes one) as one step. Those in `also` are saved but never undone.

    With `given_up`, the caller will never touch this data again, so it need not be read back.
    """
    _commit(label, _encoded(changes), attempt, _encoded(also or {}), changes if given_up else {})


def save(changes: Mapping[str, object]) -> None:
    """Save records without a step, for settings and the like."""
    _write(_encoded(changes))


def last() -> Step | None:
    steps = _known_steps()
    while steps:
        step: Step | None = _in_memory.get(steps[-1]) or records.get(steps[-1])
        if step:
            return step
        steps.pop()
    return None


def undo() -> str:
    """Take back the last step, and return its label."""
    global _undone
    step = last()
    if not step:
        raise RuleError("There is nothing to undo.")
    current = {key: storage.read(key) for key in step["after"]}
    if _heads(current) != step["after"] or _fought_on_elsewhere(step):
        raise RuleError(f"Cannot undo “{step['label']}”: another tab has changed it since.")
    _write(step["before"] | {_known_steps().pop(): None})
    _undone = step | {"before": current, "after": _heads(step["before"])}
    return step["label"]


def can_redo() -> bool:
    return _undone is not None


def redo() -> str:
    """Take back the undo just made."""
    step = _undone
    if not step or _heads({key: storage.read(key) for key in step["after"]}) != step["after"]:
        raise RuleError("That can no longer be redone.")
    _commit(step["label"], step["before"], step.get("attempt"), {}, {})
    return step["label"]


def _commit(
    label: str, texts: Texts, attempt: Attempt | None, also: Texts, parsed: Mapping[str, object]
) -> None:
    global _undone
    before = {key: records.text_of(key) for key in texts}
    for key, head in _heads(before).items():
        if key not in records.unreadable and storage.read(key, records.HEAD) != head:
            records.forget(None)
            raise RuleError("Another tab has just changed this. It is up to date now: try again.")
    if before == texts:
        _write(also)
        return
    reserve(sum([3 * len(text or "") + 200 for text in before.values()]))
    step: Step = {"label": label, "before": before, "after": _heads(texts)}
    if attempt:
        step["attempt"] = attempt
    steps = _known_steps()
    expired: Texts = dict.fromkeys(steps[: max(0, len(steps) + 1 - MAX_STEPS)])
    del steps[: len(expired)]
    steps.append("undo/" + new_id())
    _undone = None
    _write(
        texts | also | expired | {steps[-1]: records.encode(step)}, dict(parsed) | {steps[-1]: step}
    )


def _write(texts: Texts, parsed: Mapping[str, object] | None = None) -> None:
    for key in texts:
        if not key.startswith("undo/"):
            # Reading a record finds out whether it is damaged.
            records.text_of(key)
        _in_memory.pop(key, None)
    # Saving the rest around an unreadable record would leave half an action in storage.
    blocked = any(key in texts or key in storage.unsaved for key in records.unreadable)
    storage.write(texts, _make_room, may_save=not blocked)
    records.note(texts, parsed)


def _make_room() -> bool:
    """Give up old undo steps, as nothing else may go. False once there is none left to give."""
    stored = [key for key in storage.keys("undo/") if key not in storage.unsaved]
    for key in stored[: len(stored) // 4 + 1]:
        step = records.get(key) if key in _known_steps() else None
        if not storage.write_now({key: None}):
            return False
        if step:
            # Until the tab closes, so that its steps have no gap.
            _in_memory[key] = step
        records.note({key: None})
    if stored:
        return True
    # Steps not yet stored stop competing for room, and work on from memory until the tab closes.
    waiting = [key for key, text in storage.unsaved.items() if text and key.startswith("undo/")]
    for key in waiting:
        _in_memory[key] = records.decode(storage.unsaved.pop(key))
    return bool(waiting)


def _fought_on_elsewhere(step: Step) -> bool:
    """A fight names other records, so a later step by another tab may rest on this one."""
    campaigns = {key.partition("/")[0] for key in step["after"]}
    own = _known_steps()[-1]
    for name in storage.keys("undo/"):
        later: Step | None = records.get(name) if name > own else None
        shared = campaigns & {key.partition("/")[0] for key in later["after"]} if later else ()
        for campaign in shared:
            if later and campaign + "/fight" in step["after"] | later["after"]:
                return True
    return False


def _known_steps() -> list[str]:
    global _steps
    if _steps is None:
        _steps = storage.keys("undo/")
    return _steps


def _encoded(changes: Mapping[str, object]) -> Texts:
    return {key: records.encode(data) for key, data in changes.items()}


def _heads(texts: Texts) -> Texts:
    return {key: text and text[: records.HEAD] for key, text in texts.items()}


def still_stands(step: Step) -> bool:
    return _heads({key: records.text_of(key) for key in step["after"]}) == step["after"]
