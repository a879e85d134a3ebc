"""Makes imports quick on MicroPython. The page imports this first."""

import sys

# A built-in module is otherwise looked for on disk at every import, or wrapped in a slower one.
sys.path.clear()
for _name in ("binascii", "io", "json", "os", "random"):
    sys.modules[_name] = __import__(_name)
sys.path.extend(("/", ".frozen"))
