"""The rules reference, as a screen. The build writes its text (see bundler/reference.py)."""
