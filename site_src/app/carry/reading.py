"""From a file, pasted text or a link to data that has passed every check."""

from rules.common.checks import RuleError
from rules.intake.reading import MAX_PACK_BYTES, refusal
from site_src.app import intake, parts, ui
from site_src.app.browser.bridge import request
from site_src.app.carry import checking, slimming
from site_src.app.jsontext import to_json
from site_src.app.routes import GAMES
from site_src.app.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from site_src.app.carry.shapes import Json

CODE_START = "TS1-"
MAX_UNPACKED = 1_000_000

SCHEMA = "backup.schema.json"
_LINK_FAULTS = {
    "short": "That link or code has been cut short, as chat programs sometimes do. "
    "Ask for it again, or for the QR code or the file.",
    "damaged": "That link or code was changed on its way. Ask for it again, or for the file.",
    "big": "That link unpacks to more than 1 MB, which is the limit.",
}


class Reader:
    """Calls `done` with checked data, or `failed` once the alert says what was wrong."""

    def __init__(
        self, done: Callable[[Json], object], failed: Callable[[], object] | None = None
    ) -> None:
        self._done = done
        self._failed = failed

    def file(self, field: str) -> None:
        def opened(inside: str | None) -> None:
            if inside is None:
                intake.read(self._parsed, file=field, by_hand=True, failed=self._unparsed)
            elif inside:
                self.json(inside)
            else:
                self._refuse("That page has no campaign inside it.")

        request("carry.inChosenPage", field, done=opened, failed=self._refuse)

    def pasted(self, text: str) -> None:
        lead = text.partition(CODE_START)[0]
        if (lead != text or "#/open" in text) and "{" not in lead and " =" not in lead:
            # A chat program may repeat a link, so they are told apart by how they start.
            count = len({code[:12] for code in text.split(CODE_START)[1:] if code[:1].isdigit()})
            if count > 1:
                self._refuse(f"That holds {count} links or codes. Paste them one at a time.")
            else:
                self.code(text[len(lead) :])
        else:
            intake.read(self._parsed, text=text, by_hand=True, failed=self._unparsed)

    def code(self, code: str) -> None:
        request("carry.unpack", code, MAX_UNPACKED, done=self._unpacked, failed=self._refuse)

    def json(self, text: str) -> None:
        intake.read(self._parsed, text=text, failed=self._refuse)

    def _unpacked(self, reply: dict[str, str]) -> None:
        if "fault" in reply:
            self._refuse(_LINK_FAULTS[reply["fault"]])
        else:
            self.json(reply["text"])

    def _parsed(self, data: Any) -> None:
        heading = data if isinstance(data, dict) else {}
        version = heading.get("format")
        if "tableside" not in heading and "game" in heading:
            parts.need(["packs"], lambda: self._step(_hand_on, data), self._refuse)
        elif "tableside" not in heading:
            self._refuse("That is not a Tableside backup, character, encounter or pack.")
        elif type(version) is int and version > records.FORMAT:
            self._refuse("That is from a newer version of Tableside. Update this copy first.")
        else:
            needed = ["packs"] + [game for game in GAMES if game in data]
            parts.need(needed, lambda: self._step(self._fill_in, data), self._refuse)

    def _fill_in(self, data: Json) -> None:
        for game in GAMES:
            if game in data and data["tableside"] in ("character", "encounter"):
                data[game] = slimming.with_entries(game, data[game])
        intake.check(data, SCHEMA, lambda _: self._step(self._check, data), self._refuse)

    def _check(self, data: Json) -> None:
        checking.check(data)
        for game in GAMES:
            shelf = data.get(game, {})
            for campaign in shelf.get("campaigns", ()):
                campaign["mended"] = checking.mend(game, campaign, shelf.get("packs", {}))
        self._done(data)

    def _step(self, step: Callable[[Json], None], data: Json) -> None:
        try:
            step(data)
        except RuleError as fault:
            self._refuse(str(fault))

    def _unparsed(self, message: str) -> None:
        doubt = "That is not a backup or a link, and cannot be read as a pack. "
        self._refuse(doubt + message if "TOML" in message else message)

    def _refuse(self, message: str) -> None:
        if self._failed:
            self._failed()
        ui.alert = f"{message.rstrip('.')}. Nothing was imported."


def _hand_on(pack: Json) -> None:
    if len(to_json(pack)) > MAX_PACK_BYTES:
        raise RuleError(refusal({"refused": "size"}, MAX_PACK_BYTES))
    parts.app_module("packs.screen").take(pack)
