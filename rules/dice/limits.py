"""The most that one typed roll may ask for."""

LENGTH = 2_000
NESTING = 15  # Each bracket takes four of MicroPython's 125 or so frames.
MODIFIERS = 20
REPEATS = 100
DICE = 1_000
THROWS = 10_000  # With rerolls and explosions.
SIDES = 1_000_000
NUMBER = 1_000_000_000
TOTAL = 1_000_000_000_000_000  # JavaScript still counts exactly here.
