"""Battles that nobody plays: the computer player, whole automatic battles, and odds."""
