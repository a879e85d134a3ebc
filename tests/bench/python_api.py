"""The Python functions, and the build."""

import subprocess
import sys
import tempfile
from timeit import Timer

from rules import adventurous, dice, reavers
from site_src.lab import distribution


def measure():
    calls = {
        'roll("4d6kh3")': lambda: dice.roll("4d6kh3"),
        'roll("500d20kh250 + 100d6!")': lambda: dice.roll("500d20kh250 + 100d6!"),
        "adventurous.odds(6)": lambda: adventurous.odds(6),
        "reavers.odds(10, 20)": lambda: reavers.odds(10, 20),
        'distribution("4d6kh3")': lambda: distribution("4d6kh3"),
        'distribution("30d10kh10")': lambda: distribution("30d10kh10"),
        "build.py": _build,
    }
    for label, call in calls.items():
        # The first call, since icepool remembers what it has worked out.
        yield label, f"{Timer(call).timeit(1) * 1000:.2f} ms"


def _build():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "build.py", "--out", folder], check=True, capture_output=True
        )
