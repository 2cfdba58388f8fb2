"""How a change is written, and the battles that a web process holds in memory."""
