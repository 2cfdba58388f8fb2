"""Starts a web process's polling and sweeping with the process, before anyone has connected."""

from collections.abc import Awaitable, Callable

from combat.live.sockets import Frame
from combat.play.rooms import rooms


async def lifespan(
    _scope: object,
    receive: Callable[[], Awaitable[Frame]],
    send: Callable[[Frame], Awaitable[None]],
) -> None:
    await receive()
    rooms()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})
