"""Packs, the forms that make homebrew, and random tables."""
