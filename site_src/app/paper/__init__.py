"""Printing, and Markdown.

Each game has a module here, with `sheet(book, character)`, which is blank for None,
`markdown(book, character)`, `starting_hp(monster)` and `foe_note(foe or group)`. One whose
characters fit several to a page also has `card(book, character)`.
"""
