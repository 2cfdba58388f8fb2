"""Notices between processes, through one subscription each. Any may be lost on the way.

What must arrive is in the database, where polling finds it; a notice only makes that quicker.
A laptop's workers share no channel layer with its web process, so there they rely on `touch`.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Any, Literal

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import F, Q
from redis import RedisError

from combat.play.messages.problems import unattended
from combat.play.messages.requests import Message
from combat.store.tables.battles import StoredBattle

GROUP = "notices"
GAP_SECONDS = 0.05
"""After a send, notices gather this long, so that a busy process sends few messages."""
REJOIN_SECONDS = 10
"""Redis forgets its groups when it restarts."""
LAYER_ERRORS = (RedisError, OSError)

work_waits = threading.Event()
"""Wakes this process's sweeper, which calls the workers."""
log = logging.getLogger(__name__)


class Notice(msgspec.Struct, frozen=True, array_like=True):
    battle: str
    kind: Literal["commits", "touched", "summary", "present", "message"]
    body: str = ""
    """Who is "present", or the "message", as JSON."""
    to: tuple[str, ...] | None = None
    """The ids of the seats that a message is for, with "gm" for GMs. With none, everyone."""


class Bus:
    """A web process's subscription. Its `listeners` hear this process and all others."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.name = secrets.token_hex(6)
        self.listeners: list[Callable[[Notice], None]] = []
        self._outgoing: dict[Notice, None] = {}
        self._has_outgoing = asyncio.Event()
        self.loop.set_exception_handler(_report_stray_error)
        spawn(self._send_for_ever())
        spawn(self._receive_for_ever())

    def announce(self, notice: Notice) -> None:
        self.tell_others(notice)
        self._deliver([notice])

    def tell_others(self, notice: Notice) -> None:
        self._outgoing.pop(notice, None)
        self._outgoing[notice] = None
        self._has_outgoing.set()

    def _deliver(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            for listener in self.listeners:
                self.loop.call_soon(listener, notice)

    async def _send_for_ever(self) -> None:
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            notices, self._outgoing = list(self._outgoing), {}
            await _send(self.name, notices)
            await asyncio.sleep(GAP_SECONDS)

    async def _receive_for_ever(self) -> None:
        layer = get_channel_layer()
        channel = await layer.new_channel()
        spawn(every(REJOIN_SECONDS, partial(self._join, channel)))
        while True:
            try:
                message = await layer.receive(channel)
            except LAYER_ERRORS as error:
                log.warning("cannot hear from other processes: %s", error)
                await asyncio.sleep(1)
                await self._join(channel)
            else:
                if message["from"] != self.name:
                    self._deliver(msgspec.json.decode(message["notices"], type=list[Notice]))

    async def _join(self, channel: str) -> None:
        with suppress(*LAYER_ERRORS):
            await get_channel_layer().group_add(GROUP, channel)


_bus: Bus | None = None
_tasks: set[asyncio.Task[None]] = set()


def bus() -> Bus:
    """The running event loop's, started on first use."""
    global _bus  # noqa: PLW0603
    if _bus is None or _bus.loop is not asyncio.get_running_loop():
        _bus = Bus()
    return _bus


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task that outlives the request that started it, and shares none of its context."""
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    """Does it now, and for ever again after that pause."""
    while True:
        await unattended(work())
        await asyncio.sleep(seconds)


def announce(*notices: Notice) -> None:
    """From any thread of a web process that has opened a battle, and from any plain function."""
    if _bus is not None and _bus.loop.is_running():
        for notice in notices:
            _bus.loop.call_soon_threadsafe(_bus.announce, notice)
    else:
        async_to_sync(_send)("", list(notices))


def announce_on_commit(*notices: Notice) -> None:
    transaction.on_commit(partial(announce, *notices), robust=True)


def notify_sweeper() -> None:
    transaction.on_commit(work_waits.set)


def tell(battle: str, message: Message, to: tuple[str, ...] | None = None) -> None:
    """Sends a passing message, such as a ping on the map, to a battle's sockets everywhere."""
    announce(Notice(battle, "message", msgspec.json.encode(message).decode(), to))


def touch(which: Q) -> None:
    """Says for certain that something outside these battles' streams has changed.

    Every process then checks its sockets' rights again, and sends the statuses that differ.
    """
    battles = StoredBattle.objects.filter(which)
    battles.update(stamp=F("stamp") + 1)
    announce_on_commit(*(Notice(each, "touched") for each in battles.values_list("id", flat=True)))


def _report_stray_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The channel layer tidies up in tasks of its own, which fail when Redis goes away."""
    if isinstance(error := context.get("exception"), RedisError):
        log.warning("cannot reach Redis: %s", error)
    else:
        loop.default_exception_handler(context)


async def _send(sender: str, notices: list[Notice]) -> None:
    message = {"type": "notices", "from": sender, "notices": msgspec.json.encode(notices)}
    try:
        await get_channel_layer().group_send(GROUP, message)
    except LAYER_ERRORS as error:
        log.warning("cannot tell other processes: %s", error)
