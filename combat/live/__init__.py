"""Websockets, and the broadcasting of changes to them."""
