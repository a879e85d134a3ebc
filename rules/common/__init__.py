"""What every game shares: turn order, encounters, random tables and packs."""
