"""Starts a web process's polling and sweeping with the process, before anyone has connected."""

from collections.abc import Awaitable, Callable
from typing import Any

from combat.play.rooms import rooms


async def lifespan(
    _scope: object,
    receive: Callable[[], Awaitable[dict[str, Any]]],
    send: Callable[[dict[str, Any]], Awaitable[None]],
) -> None:
    await receive()
    rooms()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})
