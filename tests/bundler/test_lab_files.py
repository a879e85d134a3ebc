import hashlib
import subprocess
import sys
from pathlib import Path

from site_src.bundler.lab import lab_files

DIGEST = """
import hashlib
from site_src.bundler.lab import lab_files
print(hashlib.sha256(b"".join(lab_files().values())).hexdigest())
"""


def test_the_lab_is_small_enough_for_the_offline_file():
    assert sum(map(len, lab_files().values())) < 6_000_000


def test_another_process_builds_the_same_bytes():
    root = Path(__file__).parents[2]
    there = subprocess.check_output([sys.executable, "-c", DIGEST], cwd=root, text=True)
    assert there.strip() == hashlib.sha256(b"".join(lab_files().values())).hexdigest()
