"""An action's events, as a few lines for the result tray and the log."""

from site_src.app.adventurous.phrases import WORDS
from site_src.app.lines import COUNTS, die, line
from site_src.app.widgets import capital, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.dice.shapes import Event
    from site_src.app.store.shapes import Line

_SHAKEN_BY = {"hurt": "Below half HP:", "leader": "The leader is gone:"}
_GROUPED = ("initiative", "morale", "slain", "joined", "foes joined")
_MOST_INITIATIVES = 8
_MOST_NAMES = 8
_MOST_DICE = 20


def lines(events: Sequence[Event]) -> list[Line]:
    made: list[Line] = []
    explained: set[str] = set()
    steps: list[str] = []
    for run in _runs(events):
        event = run[0]
        kind = event["kind"]
        if kind in ("turn", "round over") and made and not event.get("hindered"):
            # The fight screen says whose turn it is, so here that only stands in for silence.
            continue
        if event.get("to attack"):
            steps.append(f"{event['target'] or event['name']} is now {capital(event['zone'])}.")
            continue
        for worded in _together(run):
            new = line(worded) if isinstance(worded, str) else worded
            if kind == "test":
                new["text"], steps = joined([new["text"]] + steps, " "), []
            if new.get("rule") in explained:
                del new["rule"]
            explained.add(new.get("rule", ""))
            made.append(new)
    return made + [line(step) for step in steps]


def _runs(events: Sequence[Event]) -> list[list[Event]]:
    """Events, with neighbours that can share a line kept together."""
    runs: list[list[Event]] = []
    last = None
    for event in events:
        kind = "initiative" if event.get("occasion") == "initiative" else event["kind"]
        key = (kind, event.get("cause")) if kind in _GROUPED else None
        if key and key == last:
            runs[-1].append(event)
        else:
            runs.append([event])
        last = key
    return runs


def _together(run: list[Event]) -> list[Line | str]:
    kind, many = run[0]["kind"], len(run) > 1
    if kind == "test" and many and (len(run) > _MOST_INITIATIVES or not any(map(_has_more, run))):
        return [_initiative(run)]
    if kind == "morale":
        return [_morale(run)]
    if kind == "slain":
        return [f"{_names([e['name'] for e in run])} {'die' if many else 'dies'}."]
    if kind == "joined":
        who = [joined([e["name"], e["class_name"]], " the ") for e in run]
        return [f"{_names(who)} {'join' if many else 'joins'} the party."]
    if kind == "foes joined":
        foes = [e["name"] if e["count"] == 1 else f"{e['count']} × {e['name']}" for e in run]
        return [f"{_names(foes)} {'join' if many or run[0]['count'] > 1 else 'joins'} the fight."]
    return [WORDS[kind](event) for event in run]


def _names(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = names[: _MOST_NAMES - 1] + [f"{len(names) - _MOST_NAMES + 1} others"]
    return joined([", ".join(names[:-1]), names[-1]], " and ")


def _has_more(test: Event) -> bool:
    """Whether an initiative has dice or a reroll to show, besides its outcome."""
    return "faces" in test or "rerolled" in test


def _initiative(run: list[Event]) -> str:
    early = [event["name"] for event in run if event["outcome"] != "failure"]
    late = [event["name"] for event in run if event["outcome"] == "failure"]
    return joined(
        [
            early and f"Before the foes: {_names(early)}.",
            late and f"After the foes: {_names(late)}.",
        ],
        " ",
    )


def _morale(run: list[Event]) -> Line:
    fled = [event["name"] for event in run if event["flees"]]
    stay = [event["name"] for event in run if not event["flees"]]
    parts = [
        _SHAKEN_BY.get(run[0]["cause"]),
        fled and f"{_names(fled)} {'flee' if fled[1:] else 'flees'}.",
        stay and f"{_names(stay)} {'fight' if stay[1:] else 'fights'} to the death.",
    ]
    dice = [die(event["face"], "" if event["flees"] else COUNTS) for event in run[:_MOST_DICE]]
    return line(joined(parts, " "), "Morale", None, dice, "morale")
