"""The HTTP API: routing, guards, and the routes themselves."""
