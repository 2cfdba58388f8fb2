"""The `echelon` commands, and what they share."""
