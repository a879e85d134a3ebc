"""Run once the page is ready and idle."""

from site_src.app import parts
from site_src.app.browser.platform import fact
from site_src.app.later import device
from site_src.app.later.warming import keep_warm


def run() -> None:
    parts.need_in_the_end(fact("parts"), _all_arrived)


def _all_arrived() -> None:
    keep_warm()
    device.start()
    parts.app_module("carry.startup").run()
