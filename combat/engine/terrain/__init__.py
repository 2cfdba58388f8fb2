"""Walls, doors and rooms: what lies in the way, routes, and who sees whom."""
