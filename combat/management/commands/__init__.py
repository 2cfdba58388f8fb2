"""One module for each `echelon` command, which Django finds by its name."""
