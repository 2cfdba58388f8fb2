"""What `wire` gives a socket on our own server, made of plain ASGI messages for any other."""

import asyncio
from contextlib import suppress

from django.conf import settings

from combat.live import wire
from combat.live.asgi import CLIENT_GONE, App, Message, Receive, Scope, Send


def with_posting(app: App) -> App:
    async def posting(scope: Scope, receive: Receive, send: Send) -> None:
        extensions = scope.get("extensions") or {}
        if wire.EXTENSION in extensions:
            await app(scope, receive, send)
            return
        relay = Relay(receive, send)
        scope = scope | {"extensions": extensions | {wire.EXTENSION: {"post": relay.post}}}
        try:
            await app(scope, relay.receive, relay.send)
        finally:
            relay.stop()

    return posting


class Relay:
    """Queues all that goes out, in order. A client that falls too far behind counts as gone."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._queue: asyncio.Queue[Message | bytes] = asyncio.Queue()
        self._queued_bytes = 0
        self._client_is_awaited = False
        self._sending = asyncio.create_task(self._send_queued())

    def post(self, frame: bytes) -> None:
        # One burst may be larger than the limit, through no fault of the client's.
        if self._client_is_awaited and self._queued_bytes > settings.MAX_SOCKET_BACKLOG_BYTES:
            self.stop()
        else:
            self._queued_bytes += len(frame)
            self._queue.put_nowait(frame)

    async def send(self, message: Message) -> None:
        self._queue.put_nowait(message)

    async def receive(self) -> Message:
        receiving = asyncio.ensure_future(self._receive())
        try:
            await asyncio.wait([receiving, self._sending], return_when=asyncio.FIRST_COMPLETED)
            return {"type": "websocket.disconnect"} if self._sending.done() else receiving.result()
        finally:
            receiving.cancel()

    def stop(self) -> None:
        self._sending.cancel()

    async def _send_queued(self) -> None:
        with suppress(*CLIENT_GONE):
            while True:
                message = await self._queue.get()
                if isinstance(message, bytes):
                    self._queued_bytes -= len(message)
                    message = {"type": "websocket.send", "text": wire.text_of(message)}
                self._client_is_awaited = True
                await self._send(message)
                self._client_is_awaited = False
