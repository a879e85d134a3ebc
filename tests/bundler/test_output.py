import pytest

from site_src.bundler.errors import BuildError
from site_src.bundler.output import write_site


def test_a_rebuild_removes_only_what_an_earlier_build_made(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write_site({"index.html": b"1", "assets/old.js": b"1"}, tmp_path)
    (tmp_path / "assets/photo.png").write_text("mine too")
    write_site({"index.html": b"2", "assets/new.js": b"2"}, tmp_path)
    assert sorted(path.name for path in (tmp_path / "assets").iterdir()) == ["new.js", "photo.png"]
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "index.html").read_text() == "2"


def test_someone_elses_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(BuildError, match=r"index\.html was not made by this build"):
        write_site({"sw.js": b"", "index.html": b"site"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert (tmp_path / "index.html").read_text() == "my blog"


def test_a_file_in_place_of_the_folder_gets_a_message(tmp_path):
    (tmp_path / "out").write_text("")
    with pytest.raises(BuildError, match="Cannot write the site"):
        write_site({"index.html": b""}, tmp_path / "out")
