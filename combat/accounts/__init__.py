"""GM accounts, which exist only on a server."""
