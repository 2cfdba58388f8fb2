"""Attacks on a unit or an area, from the roll to hit to the armour that they wear down."""
