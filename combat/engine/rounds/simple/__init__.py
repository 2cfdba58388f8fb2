"""Simple Combat: a round of a whole fight on one roll for each side."""
