"""Starts a web process's rooms and its sweeping, under any ASGI server."""

from combat.jobs import sweeper
from combat.live.asgi import App, Receive, Scope, Send
from combat.play.runtime.rooms import rooms


def started(app: App) -> App:
    """By the first call: `lifespan`'s or, where a server has none, its first client's."""

    async def running(scope: Scope, receive: Receive, send: Send) -> None:
        rooms()
        sweeper.start()
        await app(scope, receive, send)

    return running


async def lifespan(_scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})
