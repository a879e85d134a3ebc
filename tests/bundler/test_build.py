import os
import subprocess
import sys

import pytest

from site_src.bundler.paths import ROOT


def build(*arguments, seed="0"):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": seed}
    )


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_two_builds_give_the_same_bytes_and_hold_no_local_path(tmp_path):
    for seed in "12":
        assert build("--out", tmp_path / seed, seed=seed).returncode == 0
    first, second = contents(tmp_path / "1"), contents(tmp_path / "2")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
    assert [name for name, data in first.items() if f"{ROOT}/site_src".encode() in data] == []
    assert (tmp_path / "1/tableside.html").stat().st_size < 10_000_000


@pytest.mark.parametrize(
    "address", ["example.org", "javascript:alert(1)", "https://example.org/#/x"]
)
def test_a_site_url_must_be_a_web_address(address, tmp_path):
    run = build("--out", tmp_path, "--site-url", address)
    assert run.returncode == 2
    assert "must be like https://" in run.stderr
