"""The games as pure Python: no browser, no I/O and no dependencies."""
