"""Saves: records in localStorage, and the steps that undo changes to them."""
