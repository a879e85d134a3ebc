"""Reading and checking packs, and random tables. The page and the build share all of it."""
