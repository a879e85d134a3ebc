"""The dice screen: typed and tapped rolls, saved rolls, and their log."""
