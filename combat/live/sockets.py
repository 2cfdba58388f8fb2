"""A websocket that can be written to without waiting, and that is cut off if it falls behind."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from combat.live import wire
from combat.live.asgi import CLIENT_GONE, Receive, Scope, Send
from combat.play.access.rights import Caller, identify
from combat.play.messages.notices import spawn
from combat.play.messages.problems import problem_of
from combat.play.messages.requests import Message
from combat.play.socket_protocol import Closed
from combat.store.reading import Missing

_encode = msgspec.json.Encoder().encode


def frame_of(message: Message) -> bytes:
    """One may go to any number of sockets."""
    return wire.framed(_encode(message))


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Subclasses write `connect`, `receive` and `disconnect`, and send by `post`."""

    channel_layer_alias = channel_layer = None  # the process has one channel for them all

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """In place of Channels' loop, which spends a task and a thread hop on each message."""
        self.scope, self.base_send = scope, send
        self._closing = False
        self._post: Callable[[bytes], None] = scope["extensions"][wire.EXTENSION]["post"]
        try:
            await receive()
            await self.connect()
            # In a task of its own, so that waking it does not pass through every middleware.
            await asyncio.create_task(self._listen(receive))
        finally:
            self._closing = True
            await self.disconnect(None)

    async def _listen(self, receive: Receive) -> None:
        while (message := await receive())["type"] == "websocket.receive":
            if not self._closing:
                await self.receive(message.get("text"), message.get("bytes"))

    def identify(self) -> Caller:
        """Reads the database. Channels' session middleware would cost time on every send."""
        cookies, request = self.scope["cookies"], HttpRequest()
        request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        authorization = dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1")
        return identify(get_user(request), cookies, authorization)

    def post(self, frame: bytes) -> None:
        if not self._closing:
            self._post(frame)

    def shut(self, code: Closed) -> None:
        """After what has been posted, whose write is ahead of this task in the loop."""
        if not self._closing:
            self._closing = True
            spawn(self._close_if_open(code))

    def turn_away(self, error: Exception) -> None:
        problem = problem_of(error)
        self.post(frame_of(problem))
        self.shut(
            Closed.TRY_AGAIN if problem.code in ("unavailable", "fault") else Closed.NO_ACCESS
        )

    async def _close_if_open(self, code: Closed) -> None:
        with suppress(*CLIENT_GONE):
            await self.close(int(code))


class Nowhere(Socket):
    async def connect(self) -> None:
        await self.accept()
        self.turn_away(Missing("there is no socket at this address"))
