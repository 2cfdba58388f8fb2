"""A websocket that can be written to without waiting, and that is cut off if it falls behind."""

import asyncio
import types
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from typing import Any

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from combat.live import wire
from combat.live.protocol import Closed
from combat.play.access import Caller, identify
from combat.play.news import spawn
from combat.play.problems import problem_of
from combat.play.requests import Message
from combat.store.reading import Missing

Frame = dict[str, Any]
"""An ASGI message. One may go to any number of sockets."""

_GONE = (OSError, RuntimeError)
"""Uvicorn raises the second once it has given up on a client, as after an unanswered ping."""
_encode = msgspec.json.Encoder().encode


def frame_of(message: Message) -> Frame:
    return text_frame(_encode(message))


def text_frame(text: bytes) -> Frame:
    return {"type": "websocket.send", "text": text.decode(), "framed": wire.framed(text)}


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Subclasses write `connect`, `receive` and `disconnect`, and send by `post`."""

    channel_layer_alias = channel_layer = None  # the process has one subscription for them all

    async def __call__(
        self,
        scope: dict[str, Any],
        receive: Callable[[], Awaitable[Frame]],
        send: Callable[[Frame], Coroutine[Any, Any, None]],
    ) -> None:
        """In place of Channels' loop, which spends a task and a thread hop on each message."""
        self.scope, self.base_send = scope, send
        self.closing = False
        self._write = scope.get("extensions", {}).get(wire.EXTENSION, {}).get("write")
        self._backlog: deque[Frame] | None = None
        self._backlog_size = 0
        self._flusher: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[Any] | None = None
        self._cut_off = False
        try:
            while not self._cut_off:
                self._listening = asyncio.current_task()
                message = await receive()
                self._listening = None
                if message["type"] == "websocket.disconnect":
                    break
                if not self.closing:
                    await getattr(self, message["type"].replace(".", "_"))(message)
        except asyncio.CancelledError:
            if not self._cut_off:
                raise
        finally:
            self.closing = True
            if self._flusher is not None:
                self._flusher.cancel()
            await self.disconnect(None)

    def identify(self) -> Caller:
        """Reads the database. Channels' session middleware would cost time on every send."""
        cookies, request = self.scope["cookies"], HttpRequest()
        request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        authorization = dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1")
        return identify(get_user(request), cookies, authorization)

    def post(self, frame: Frame) -> None:
        """Writes at once if the client keeps up, which needs no task; otherwise queues."""
        if self.closing:
            return
        if self._backlog is not None:
            self._queue(self._backlog, frame)
            return
        try:
            if self._write and "framed" in frame and self._write(frame["framed"]):
                return
            sending = self.base_send(frame)
            blocker = sending.send(None)
        except StopIteration:
            pass
        except _GONE:
            self._let_go()
        else:
            self._backlog, self._backlog_size = deque(), 0
            self._flusher = spawn(self._flush(_resume(sending, blocker), self._backlog))

    def shut(self, code: Closed) -> None:
        self.post({"type": "websocket.close", "code": int(code)})
        self.closing = True

    def turn_away(self, error: Exception) -> None:
        problem = problem_of(error)
        self.post(frame_of(problem))
        self.shut(
            Closed.TRY_AGAIN if problem.code in ("unavailable", "fault") else Closed.NO_ACCESS
        )

    def _queue(self, backlog: deque[Frame], frame: Frame) -> None:
        if self._backlog_size <= settings.MAX_SOCKET_BACKLOG_BYTES:
            self._backlog_size += len(frame.get("text", ""))
            backlog.append(frame)
            return
        backlog.clear()
        self._let_go()

    def _let_go(self) -> None:
        self.closing = self._cut_off = True
        if self._listening is not None:
            self._listening.cancel()

    async def _flush(self, first: Awaitable[None], backlog: deque[Frame]) -> None:
        try:
            await first
            while backlog:
                frame = backlog.popleft()
                self._backlog_size -= len(frame.get("text", ""))
                await self.base_send(frame)
        except _GONE:
            self._let_go()
        self._backlog = None


class Nowhere(Socket):
    async def connect(self) -> None:
        await self.accept()
        self.turn_away(Missing("there is no socket at this address"))


@types.coroutine
def _resume(started: Any, blocker: Any) -> Generator[Any, None, None]:
    """Lets a task finish a coroutine that has begun, as Python 3.12's eager tasks do."""
    yield blocker
    yield from started
