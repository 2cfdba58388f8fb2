"""Carries notices between a server's processes, through a Channels group for each topic.

Redis keeps no message, and the channel layer does not say when it has reconnected. So the relay
sends itself numbered pings. When one is lost it starts afresh, and reports each topic as missed.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Collection, Mapping
from itertools import count

from channels.layers import get_channel_layer
from redis import RedisError

PING_SECONDS = 1
SILENCE_SECONDS = 3
RETRY_SECONDS = 1
ERRORS = (RedisError, OSError)

log = logging.getLogger(__name__)


class Relay:
    def __init__(
        self,
        name: str,
        topics: Collection[str],
        on_message: Callable[[bytes], None],
        on_missed: Callable[[str], None],
    ) -> None:
        """Whoever changes `topics` must set `topics_changed`."""
        self.topics_changed = asyncio.Event()
        self._name, self._topics = name, topics
        self._on_message, self._on_missed = on_message, on_missed
        self._layer = get_channel_layer()
        self._pinged = -math.inf

    @property
    def works(self) -> bool:
        return time.monotonic() < self._pinged + SILENCE_SECONDS

    async def listen_for_ever(self) -> None:
        while True:
            try:
                await self._listen()
            except* Exception as errors:  # noqa: BLE001 - whatever the cause, it must listen again
                _warn("hear from", errors.exceptions[0])
            self._pinged = -math.inf
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            await self._layer.flush()  # drops this process's connections, and nothing in Redis
            channel = await self._layer.new_channel()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._join_groups(channel))
            tasks.create_task(self._ping(channel))
            await self._receive(channel)

    async def _join_groups(self, channel: str) -> None:
        joined: set[str] = set()
        while True:
            self.topics_changed.clear()
            before, joined = joined, set(self._topics)
            for topic in before - joined:
                await self._layer.group_discard(topic, channel)
            for topic in joined - before:
                await self._layer.group_add(topic, channel)
                self._on_missed(topic)
            await self.topics_changed.wait()

    async def _ping(self, channel: str) -> None:
        for number in count():
            await self._layer.send(channel, {"type": "ping", "number": number})
            await asyncio.sleep(PING_SECONDS)

    async def _receive(self, channel: str) -> None:
        for number in count():
            async with asyncio.timeout(SILENCE_SECONDS):
                while (message := await self._layer.receive(channel))["type"] != "ping":
                    if message["from"] != self._name:
                        self._on_message(message["notices"])
            if message["number"] != number:
                raise ConnectionError("a ping was lost")
            self._pinged = time.monotonic()


async def send(sender: str, bodies: Mapping[str, bytes]) -> bool:
    """Each body goes to the processes that follow its topic. False if Redis did not take all."""
    try:
        for topic, body in bodies.items():
            message = {"type": "notices", "from": sender, "notices": body}
            async with asyncio.timeout(SILENCE_SECONDS):
                await get_channel_layer().group_send(topic, message)
    except ERRORS as error:
        _warn("tell", error)
        return False
    return True


def _warn(verb: str, error: Exception) -> None:
    log.warning("cannot %s other processes: %s", verb, str(error) or "Redis does not answer")
