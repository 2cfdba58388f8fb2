"""Live play through the shipped server: `python -m benchmarks.live --help`."""
