"""A real server on the test's own event loop, for tests that reach inside the web process."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

import uvicorn
from websockets.asyncio.client import connect

from combat.live.wire import WireProtocol
from combat.ops.web import listen


@asynccontextmanager
async def serving(application, ws=WireProtocol, **options):
    """Gives a function that opens a websocket at a path."""
    config = uvicorn.Config(application, ws=ws, lifespan="off", log_config=None, **options)
    server, listener, clients = uvicorn.Server(config), listen("127.0.0.1", 0), []
    running = asyncio.create_task(server.serve([listener]))

    async def open_socket(path, **options):
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}{path}"
        clients.append(await connect(url, proxy=None, compression=None, **options))
        return clients[-1]

    try:
        with patch("combat.jobs.sweeper.start"):  # its threads would outlive the test
            yield open_socket
    finally:
        for client in clients:
            client.transport.abort()
        server.should_exit = True
        await running
