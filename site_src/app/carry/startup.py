"""Run once the page is idle: a downloaded file's campaign, persistent storage, and a reminder."""

from site_src.app import notices, parts, ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import fact, now, when
from site_src.app.handlers import handler
from site_src.app.store import log, records, settings

DAY = 24 * 60 * 60
_REMIND_AFTER = 7 * DAY
# Less than a day, so that it comes on the evening after the first.
_FIRST_REMINDER = DAY * 3 // 4
_LOOK_AGAIN_SECONDS = 20

carried = ""
"""The JSON inside this copy of the offline file, if any."""


def run() -> None:
    if fact("offline_file"):
        request("carry-storage.inThisPage", done=_found)
    _ask_to_keep()
    _remind()


@handler
def back_up() -> None:
    parts.app_module("carry.exporting").export_everything.function()


def _found(text: str) -> None:
    global carried
    carried = text
    if text:
        parts.app_module("carry.offer").make(text)


def _ask_to_keep(_: object = None) -> bool:
    """Firefox asks the player, so this waits until there is something to keep, and asks once."""
    if settings.get("asked-to-keep"):
        return False
    if records.ids("campaigns") or records.ids("packs") or records.ids("dice/saved"):
        request("carry-storage.persistOrPrompt", done=_asked, failed=_no_matter)
    else:
        request("carry-storage.wait", _LOOK_AGAIN_SECONDS, done=_ask_to_keep, failed=_no_matter)
    return False


def _asked(prompted: bool) -> bool:
    if prompted:
        settings.put("asked-to-keep", True)
    return False


def _no_matter(reason: str) -> bool:
    return False


def _remind() -> None:
    """Only about play that no backup holds, never on its first day, and at most once a week."""
    backed_up = settings.get("last-backup") or 0
    if now() - max(backed_up, settings.get("reminded") or 0) < _REMIND_AFTER:
        return
    for key, campaign in records.folder("campaigns").items():
        ends = log.latest(key, 1) + log.latest(key, 1, log.size(key) - 1)
        if len(ends) < 2 or campaign.get("deleted"):
            continue
        if ends[0]["at"] > backed_up and now() - ends[1]["at"] > _FIRST_REMINDER:
            settings.put("reminded", now())
            since = f"since {when(backed_up, True)}" if backed_up else "yet"
            ui.notices["backup"] = t"""<p>Your games have not been backed up {since}.</p>
                <div class="row"><button class="primary" {back_up.tap()}>Back up</button>
                <button {notices.hide.tap(name="backup")}>Not now</button></div>"""
            return
