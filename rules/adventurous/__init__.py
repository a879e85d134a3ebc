"""Adventurous, by Dawnfist Games: pools of D6, weak and strong successes, and 10 HP."""

from rules.adventurous.pools import odds

__all__ = ["odds"]
