"""`#/<game>/share/<id>`: a character or an encounter as a QR code, a link or a file."""

from site_src.app import ui
from site_src.app.browser.bridge import request
from site_src.app.browser.platform import fact
from site_src.app.carry import exporting, layout, slimming
from site_src.app.carry.reading import CODE_START, MAX_UNPACKED
from site_src.app.handlers import handler
from site_src.app.ui import Screen
from site_src.app.widgets import empty, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from site_src.app.carry.shapes import Json
    from site_src.app.markup import View
    from site_src.app.table.play import Play

MAX_QR_BYTES = 1200

_LEFT_OUT = (
    "",
    "To fit, it leaves out built-in descriptions. The other phone fills them in.",
    "To fit, it leaves out built-in descriptions and numbers. The other phone fills them in.",
    "To fit, it leaves out the notes, and what the other phone can fill in. An earlier copy keeps its notes.",
)


class Parcel:
    """One record, packed by the browser. `made` is None until that is done."""

    def __init__(self, game: str, kind: str, record: Json) -> None:
        self.record = record
        self.kind = kind
        self.data = exporting.alone(game, kind, record)
        self.made: Json | None = None
        brief = slimming.without_text(game, slimming.without_entries(game, record))
        versions = [
            self.data,
            exporting.alone(game, kind, slimming.without_text(game, record)),
            exporting.alone(game, kind, brief),
            exporting.alone(game, kind, brief | {"notes": ""}) | {"without_notes": True},
        ]
        start = (fact("site_url") + "#/open/" if fact("site_url") else "") + CODE_START
        request("carry.pack", start, versions, MAX_QR_BYTES, MAX_UNPACKED, done=self._packed)

    def _packed(self, made: Json) -> None:
        self.made = made


def view(play: Play, key: str = "", *_: str) -> Screen:
    for kind, folder in layout.SHARED.items():
        record = play.state[folder].get(key)
        if record:
            if "parcel" not in ui.local or ui.local["parcel"].record is not record:
                ui.local["parcel"] = Parcel(play.game, kind, record)
            back = play.link("pc", key) if kind == "character" else play.link("fight")
            return Screen("Share", _body(play, ui.local["parcel"]), back)
    gone = t'That is not in this campaign. <a href="{play.link()}">See the party</a>'
    return Screen("Share", empty(icon("user-x"), gone), play.link())


@handler
def copy() -> None:
    said = f"Copied the {_word()}."
    request("copy", ui.local["parcel"].made["link"], done=lambda _: ui.say(said))


@handler
def send() -> None:
    parcel = ui.local["parcel"]
    form = "url" if fact("site_url") else "text"
    request("carry.share", {"title": parcel.record["name"], form: parcel.made["link"]})


@handler
def export() -> None:
    parcel = ui.local["parcel"]
    exporting.save(parcel.record["name"], parcel.data)


def _word() -> str:
    return "link" if fact("site_url") else "code"


def _body(play: Play, parcel: Parcel) -> View:
    record = parcel.record
    paper = parcel.kind == "character" and (
        t'<a class="button" href="{play.link("print", record["id"])}">{icon("printer")}Print or Markdown</a>'
    )
    return t"""<div class="columns carry-share"><section class="card stack"><h2 dir="auto">{record["name"]}</h2>
        {_qr(parcel)}</section><div class="stack">{_link(parcel)}<section class="card stack"><h2>As a file</h2>
        <div class="row fill"><button {export.tap()}>{icon("download")}Export</button>{paper}</div></section></div></div>"""


def _qr(parcel: Parcel) -> View:
    if not parcel.made:
        return t'<div class="carry-qr"></div>'
    code = parcel.made.get("qr")
    if not code:
        other = f"the {_word()} or the file" if parcel.made["link"] else "the file"
        return empty(
            icon("qr-code"), f"This is too much for a QR code that a camera can read. Send {other}."
        )
    how = (
        "Point the other phone's camera at it."
        if fact("site_url")
        else "Scan it, and paste the text into Import on the backup screen."
    )
    # Four blank modules on each side are part of the standard.
    side = code["size"] + 8
    return t"""<svg class="carry-qr" role="img" aria-label="QR code" viewBox="-4 -4 {side} {side}"><path d="{code["path"]}"/></svg>
        <p class="muted">{how} {_LEFT_OUT[code["version"]]}</p>"""


def _link(parcel: Parcel) -> View:
    if not (parcel.made and parcel.made["link"]):
        return None
    word = _word()
    about = (
        f"The whole {parcel.kind} is in the link itself, and reaches no server."
        if fact("site_url")
        else "This copy has no web address, so send this code. They paste it into Import, on the backup screen."
    )
    sheet = (
        fact("share")
        and t'<button class="primary" {send.tap()}>{icon("share-2")}Send {word}</button>'
    )
    board = fact("clipboard") and t"<button {copy.tap()}>{icon('copy')}Copy {word}</button>"
    return t"""<section class="card stack"><h2>As a {word}</h2><p class="muted">{about}</p>
        <input class="carry-link" readonly aria-label="{"Link" if word == "link" else "Code"}" value="{parcel.made["link"]}">
        <div class="row fill">{sheet}{board}</div></section>"""
