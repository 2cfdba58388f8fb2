"""Use cases: seats and rights, commands, undo and the battles that a process holds open."""

# These add their rows to every write of a battle, whichever process makes it.
from combat.play import digests, scheduling, timers  # noqa: F401
