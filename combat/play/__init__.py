"""Use cases: seats and rights, commands, undo and the battles that a process holds open."""
