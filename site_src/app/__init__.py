"""The page. It runs on MicroPython, and imports on CPython for tests and the first paint."""
