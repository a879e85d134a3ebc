"""The frame that every game plays in: actions, questions, the party, foes and the log."""
