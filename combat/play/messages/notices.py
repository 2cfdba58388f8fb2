"""Notices about a battle or a campaign, for the processes that follow it. Any may be lost.

What must arrive is in the database. A process looks there when it may have missed a notice, and
every ten seconds in any case.
"""

import asyncio
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextvars import Context
from functools import partial
from typing import Any, Literal

import msgspec
from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from prometheus_client import Counter

from combat.play.messages import change_mark
from combat.play.messages.problems import outage_met, unattended
from combat.play.messages.relay import RETRY_SECONDS, Relay, send
from combat.play.messages.requests import Message
from combat.store.tables.battles import StoredBattle

GAP_SECONDS = 0.05
"""After a send, notices gather this long, so that a busy process sends few messages."""
POLL_SECONDS = 0.5
"""Between checks of the database, while there is a reason to think that notices are lost."""
CHECK_SECONDS = 10
"""Between checks at other times. They find the writes of a process that died before it told."""

HEARD = Counter("echelon_notices_heard", "Notices that came from other processes")

work_waits = threading.Event()
"""Wakes this process's sweeper, which calls the workers."""


class Notice(msgspec.Struct, frozen=True, array_like=True):
    topic: str
    """A battle's id or, for "war_room", a campaign's."""
    kind: Literal["commits", "touched", "war_room", "present", "message", "check", "missed"]
    """A "check" says to look in the database. "missed" adds that some "present" may be lost too."""
    body: str = ""
    """Who is "present", or the "message", as JSON."""
    to: tuple[str, ...] | None = None
    """The ids of the seats that a message is for, with "gm" for GMs. With none, everyone."""


Listener = Callable[[Notice], None]


class Bus:
    """Gives a web process's listeners the notices of their topics, from it and from all others."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.name = secrets.token_hex(6)
        self._listeners: dict[str, list[Listener]] = {}
        self._outgoing: dict[Notice, None] = {}
        self._has_outgoing = asyncio.Event()
        self._relay = None
        self._mark, self._check_at = b"", time.monotonic() + CHECK_SECONDS
        if settings.REDIS_URL:
            self._relay = Relay(self.name, self._listeners, self._hear, self._note_missed)
            spawn(self._relay.listen_for_ever())
            spawn(self._send_for_ever())
        spawn(every(POLL_SECONDS, self._check_if_due))

    def follow(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)
        self._tell_relay()

    def unfollow(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].remove(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            self._tell_relay()

    def announce(self, notice: Notice) -> None:
        self.tell_others(notice)
        self._deliver([notice])

    def tell_others(self, notice: Notice) -> None:
        if self._relay is not None:
            self._outgoing.pop(notice, None)
            self._outgoing[notice] = None
            self._has_outgoing.set()

    def _tell_relay(self) -> None:
        if self._relay is not None:
            self._relay.topics_changed.set()

    def _hear(self, body: bytes) -> None:
        notices = msgspec.json.decode(body, type=list[Notice])
        HEARD.inc(len(notices))
        self._deliver(notices)

    def _note_missed(self, topic: str) -> None:
        self.announce(Notice(topic, "missed"))

    def _deliver(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            for listener in self._listeners.get(notice.topic, ()):
                self.loop.call_soon(listener, notice)

    async def _send_for_ever(self) -> None:
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            bodies, self._outgoing = _by_topic(self._outgoing), {}
            if await send(self.name, bodies):
                await asyncio.sleep(GAP_SECONDS)
                continue
            for topic in bodies:
                self.tell_others(Notice(topic, "missed"))
            await asyncio.sleep(RETRY_SECONDS)

    async def _check_if_due(self) -> None:
        now = time.monotonic()
        if self._may_be_behind() or outage_met.is_set() or now > self._check_at:
            outage_met.clear()
            self._check_at = now + CHECK_SECONDS
            self._deliver(Notice(topic, "check") for topic in self._listeners)

    def _may_be_behind(self) -> bool:
        if self._relay is not None:
            return not self._relay.works
        before, self._mark = self._mark, change_mark.read()
        return self._mark != before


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
    elif settings.REDIS_URL:
        async_to_sync(send)("", _by_topic(notices))
    else:
        change_mark.renew()


def announce_on_commit(*notices: Notice) -> None:
    transaction.on_commit(partial(announce, *notices), robust=True)


def notify_war_room(campaign: str) -> None:
    announce_on_commit(Notice(campaign, "war_room"))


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
    found = dict(battles.values_list("id", "campaign"))
    announce_on_commit(
        *(Notice(battle, "touched") for battle in found),
        *(Notice(campaign, "war_room") for campaign in set(found.values())),
    )


def _by_topic(notices: Iterable[Notice]) -> dict[str, bytes]:
    grouped: dict[str, list[Notice]] = {}
    for notice in notices:
        grouped.setdefault(notice.topic, []).append(notice)
    return {topic: msgspec.json.encode(each) for topic, each in grouped.items()}
