"""Real services and processes for tests and benchmarks. Nothing here needs pytest."""
