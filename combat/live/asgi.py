"""The types of the ASGI protocol."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[..., Awaitable[None]]

CLIENT_GONE = (OSError, RuntimeError)
"""What servers raise from `send` once a socket has closed."""
