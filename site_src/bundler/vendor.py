"""Keeps site_src/vendor current in a checkout. A wheel carries it ready made."""

import hashlib
import shutil
import subprocess

from site_src.bundler.errors import BuildError
from site_src.bundler.paths import ROOT, SITE, STATIC, VENDOR

SCRIPT = SITE / "bundler/vendor.mjs"
LOCK = ROOT / "package-lock.json"


def refresh() -> None:
    if not LOCK.exists():
        return
    digest = hashlib.sha256()
    for path in [LOCK, SCRIPT, *sorted(STATIC.rglob("*.*"))]:
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    stamp = VENDOR / "stamp"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    if not (ROOT / "node_modules").exists():
        _run("npm", "ci", "--no-audit", "--no-fund", "--engine-strict", "--ignore-scripts")
    _run("node", str(SCRIPT))
    stamp.write_text(digest.hexdigest())


def _run(program: str, *arguments: str) -> None:
    found = shutil.which(program)
    if not found:
        raise BuildError(f"Building from a checkout needs Node 26, and {program} is not on PATH.")
    if subprocess.run([found, *arguments], cwd=ROOT).returncode:
        raise BuildError(f"{program} failed; its own message is above.")
