"""Use cases: seats and rights, commands, undo and the battles that a process holds open."""

# These add their rows to every write of a battle, whichever process makes it.
from combat.play.background import timers  # noqa: F401
from combat.play.bookkeeping import (
    job_queue,  # noqa: F401
    trend,  # noqa: F401
)
