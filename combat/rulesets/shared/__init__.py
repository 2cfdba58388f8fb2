"""Pieces that several games need. This folder is not a game."""
