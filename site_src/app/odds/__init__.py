"""Exact odds: of any typed dice, and of each game's own rolls."""
