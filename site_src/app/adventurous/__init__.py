"""The screens of Adventurous."""

SCREENS = ("pc", "fight", "explore", "build", "shop", "level", "edit")
