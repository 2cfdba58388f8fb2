"""Websockets, and the fan-out of news to them."""
