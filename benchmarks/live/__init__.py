"""Live play through the shipped server."""
