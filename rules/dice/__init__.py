"""Dice notation, rolling, and the table that rules ask."""
