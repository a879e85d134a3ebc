"""Tunes MicroPython. The page imports this first."""

import gc
import sys

# It would otherwise collect garbage at the end of every tap, before the result is painted.
gc.threshold(16 << 20)  # type: ignore[attr-defined]

# A built-in module is otherwise looked for on disk at every import, or wrapped in a slower one.
sys.path.clear()
for _name in ("binascii", "io", "json", "os", "random"):
    sys.modules[_name] = __import__(_name)
sys.path.extend(("/", ".frozen"))
