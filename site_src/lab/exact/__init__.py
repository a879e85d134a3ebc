"""Exact odds of typed dice, by icepool, from the tree that the roller uses."""
