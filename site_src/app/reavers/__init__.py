"""The screens of Dungeon Reavers."""

SCREENS = ("pc", "edit", "shop", "batch", "fight", "explore")
