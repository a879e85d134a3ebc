import json

import pytest

from site_src.app import ui
from site_src.app.table import book
from tests.packs.conftest import content as content
from tests.packs.desk import Desk


@pytest.fixture(autouse=True)
def house_content(monkeypatch, content):
    monkeypatch.setattr(book, "CONTENT", content)


class Importer(Desk):
    def paste(self, data):
        self.go("#/backup")
        text = data if isinstance(data, str) else json.dumps(data)
        self.do("carry.screen.take_text", text=text)
        return self

    def take(self, data, **picks):
        """Import, choosing by each row's kind. Returns the warnings that the preview gave."""
        assert self.paste(data).alert == ""
        rows = ui.local["arrival"].rows
        for place, row in enumerate(rows):
            if row.kind in picks and row.choices:
                labels = [choice.label for choice in row.choices]
                self.do("carry.preview.pick", place=place, choice=labels.index(picks[row.kind]))
        self.do("carry.preview.confirm")
        assert self.alert == ""
        return [warning for row in rows for warning in row.warnings]

    def records(self):
        kept = [key for key in self.stored if not key.startswith(("undo/", "settings/"))]
        return {key: json.loads(self.stored[key])["data"] for key in kept}


@pytest.fixture
def open_desk():
    return Importer


@pytest.fixture
def desk():
    return Importer()
