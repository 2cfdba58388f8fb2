"""The files that GMs write and keep: scenarios and rosters."""
