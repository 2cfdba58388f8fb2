"""Real processes under load, killed at seeded moments. docs/reliability.md explains the suite."""
