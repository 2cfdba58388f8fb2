"""Rosters: a GM's spreadsheet of units, read and written."""
