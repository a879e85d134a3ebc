import pytest

from site_src.app.packs import drafts
from site_src.app.table import book
from site_src.bundler.content import content_files
from tests.packs.desk import Desk


@pytest.fixture(scope="session")
def content(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    for files in content_files([]).values():
        for name, data in files.items():
            path = root / name.lstrip("/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    return str(root / "content")


@pytest.fixture
def desk(content, monkeypatch):
    monkeypatch.setattr(book, "CONTENT", content)
    monkeypatch.setattr(drafts, "_drafts", {})
    return Desk(address="#/packs")
