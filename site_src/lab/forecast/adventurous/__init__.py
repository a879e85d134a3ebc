"""A fight of Adventurous, played by policy."""

from site_src.lab.forecast.adventurous.fight import Fight

__all__ = ["Fight"]
