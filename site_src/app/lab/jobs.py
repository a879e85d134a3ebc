"""Runs functions in the lab's worker, and shows how that is going."""

from site_src.app.browser.bridge import request
from site_src.app.handlers import handler
from site_src.app.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from site_src.app.markup import View

_jobs: dict[str, Job] = {}


class Job:
    """One function under `site_src.lab`, run once at a time. Keep it at a module's top level.

    `value` is what it last returned or yielded. `heard` is given each one instead, if there is
    such a callback, and may return False to skip the redraw.
    """

    def __init__(self, name: str, heard: Callable[[Any], object] | None = None) -> None:
        self.name = name
        self.value: Any = None
        self.running = False
        self.percent: int | None = None
        self.error = ""
        self._heard = heard
        self._broken = False
        self._arguments: Mapping[str, object] = {}
        self._runs = 0
        _jobs[name] = self

    def start(self, arguments: Mapping[str, object], keep: bool = False) -> None:
        """Cancels any earlier run. With `keep`, its value stays until there is a new one."""
        self.cancel()
        self.running, self.error, self._arguments = True, "", arguments
        if not keep:
            self.value = None
        run = self._runs
        request(
            "lab.run",
            self._id(),
            self.name,
            arguments,
            progress=lambda news: run == self._runs and self._hear(news),
            done=lambda failure: run == self._runs and self._end(failure),
            failed=lambda cause: (
                run == self._runs
                and self._end({"error": f"The lab could not load ({cause}).", "broken": True})
            ),
        )

    def cancel(self) -> None:
        """Stops it, and keeps its value. Call this from the screen's `leave`."""
        if self.running:
            request("lab.cancel", self._id(), failed=lambda _: False)
        self.running = False
        self._runs += 1

    def restart(self) -> None:
        self.start(self._arguments, keep=True)

    def status(self) -> View:
        """The progress bar while the lab loads, or why the job failed, or nothing."""
        if self.error:
            again = t"<button {try_again.tap(name=self.name)}>Try again</button>"
            advice = " The rest of Tableside works without it."
            return t"""<div class="lab-failed" role="alert">{icon("triangle-alert")}
                <p>{self.error}{self._broken and advice}</p>{self._broken and again}</div>"""
        if not self.running or self.percent is None:
            return None
        doing = "Starting the lab…" if self.percent == 100 else f"Fetching the lab: {self.percent}%"
        return t"""<div class="lab-loading"><p>{doing}</p>
            <progress aria-label="Loading the lab" max="110" value="{self.percent}"></progress>
            <small>It does the heavy sums, here on your device.</small></div>"""

    def _id(self) -> str:
        return f"{self.name} {self._runs}"

    def _hear(self, news: dict[str, Any]) -> object:
        self.percent = news.get("percent")
        if "value" not in news:
            return True
        if self._heard:
            return self._heard(news["value"])
        self.value = news["value"]
        return True

    def _end(self, failure: dict[str, Any] | None) -> bool:
        self.running, self.percent = False, None
        if failure:
            self.error, self._broken = failure["error"], failure["broken"]
        return True


@handler
def try_again(name: str) -> None:
    _jobs[name].restart()
