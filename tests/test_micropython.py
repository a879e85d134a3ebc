"""The rules' tests again, on the interpreter that runs them at the table."""

import json
import subprocess
from pathlib import Path

import pytest

from site_src.bundler.content import games, house_sections

ROOT = Path(__file__).parent.parent
SUITES = sorted(path.relative_to(ROOT) for path in ROOT.glob("tests/rules/**/test_*.py"))


@pytest.fixture(scope="module")
def files():
    sources = [*ROOT.glob("rules/**/*.py"), *ROOT.glob("tests/rules/**/*.py")]
    return {
        **{
            f"/{path.relative_to(ROOT).as_posix()}": path.read_text("utf-8")
            for path in sources
            if not path.stem.endswith("shapes")
        },
        **{
            f"/content/{game}.json": json.dumps(house_sections(game), ensure_ascii=False)
            for game in games()
        },
        "/tests/__init__.py": "",
        "/pytest.py": (ROOT / "tests/micropython/pytest.py").read_text("utf-8"),
    }


@pytest.mark.parametrize("suite", SUITES, ids=str)
def test_passes_on_micropython(suite, files):
    job = {"files": files, "module": ".".join(suite.with_suffix("").parts)}
    run = subprocess.run(
        ["node", ROOT / "tests/micropython/run.mjs"],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert run.returncode == 0, "\n".join(run.stdout.splitlines()[-3:]) + "\n" + run.stderr
