"""Rulings that the GM has saved on a unit, which it then uses like any other action."""
