"""Echelon: the table for mixed-scale tabletop combat."""
