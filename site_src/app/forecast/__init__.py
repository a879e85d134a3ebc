"""The forecast of a fight, and the search for one that suits the party."""
