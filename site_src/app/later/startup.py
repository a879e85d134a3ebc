"""Run once the page is ready and idle."""

from site_src.app import parts
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import fact
from site_src.app.later import device
from site_src.app.later.warming import keep_warm


def run() -> None:
    request("loadParts", fact("parts"), done=_all_arrived, failed=_carry_on)


def _all_arrived(_: object) -> None:
    keep_warm()
    device.start()
    parts.app_module("carry.startup").run()


def _carry_on(reason: str) -> None:
    """Each screen asks again for its own code, and says so if it cannot be had."""
    device.start()
