"""Turning an exception into a message, with the page left usable."""

import io
import sys

from rules.common.checks import RuleError
from site_src.app import ui
from site_src.app.browser.bridge import BrowserError, call


def report(error: Exception) -> None:
    if isinstance(error, RuleError):
        ui.alert = str(error)
    elif isinstance(error, BrowserError):
        ui.alert = f"The browser refused: {error}"
    else:
        ui.alert = f"Something went wrong ({error!r}). Nothing was lost, and you can carry on."
        call("logError", _traceback(error))


def _traceback(error: Exception) -> str:
    if hasattr(sys, "print_exception"):
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()
    import traceback

    return "".join(traceback.format_exception(error))
