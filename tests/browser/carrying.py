"""Steps that the tests of backups and links share."""

import json
from pathlib import Path

from playwright.sync_api import expect

NAMES = ["Ёжик O'Néil 🐉", "李", "שָׁלוֹם", "<img src=x onerror=alert(1)>", '</script><!--"$&\\']


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.tap(button)
    return Path(download.value.path())


def exported(player):
    return json.loads(downloaded(player.open("#/backup"), "Export").read_text("utf-8"))


def choose(player, file):
    """Give Import a path, bytes, or data to write as JSON."""
    if isinstance(file, dict):
        file = json.dumps(file).encode()
    if isinstance(file, bytes):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": file}
    player.open("#/backup").page.get_by_label("Import", exact=True).set_input_files(file)
    return player


def paste(player, text):
    box = player.open("#/backup").page.get_by_label("Or paste a link, code or backup")
    # Playwright's `fill` takes minutes over thousands of lines.
    box.evaluate("(box, text) => { box.value = text }", text)
    return player.tap("Preview")


def confirm(player):
    expect(player.tap("Confirm").status).to_contain_text("Imported")
    return player


def kept(player):
    """The saved records, apart from this browser's own settings and undo steps."""
    found = player.records().items()
    return {key: data for key, data in found if not key.startswith(("undo/", "settings/"))}
