"""The battles that a web process holds in memory."""

import asyncio
import time
from functools import lru_cache

from prometheus_client import Counter

from combat.play.messages.notices import Bus, Notice, bus, every, spawn
from combat.play.messages.problems import unattended
from combat.play.runtime.room import TICK_SECONDS, Room
from combat.store import reading
from combat.store.erasing import erase_leftovers
from combat.store.tables.battles import StoredBattle
from combat.store.threads import Turns, in_thread
from combat.store.writer import Writer

SWEEP_SECONDS = 30
IDLE_SECONDS = 60
GATHER_SECONDS = 0.1
"""After a check, so that the rooms of a crowd that arrives together share the next."""

CHECKED = Counter("echelon_battles_checked", "Battles looked up in case a notice was lost")


class Rooms:
    """Finds rooms, keeps them up with other processes, and lets go of the idle ones."""

    def __init__(self, notices: Bus) -> None:
        self.open_rooms: dict[str, Room] = {}
        self._loading = Turns()
        self._writer = Writer()
        self._bus = notices
        self._unchecked: set[Room] = set()
        self._check_waits = asyncio.Event()
        spawn(every(GATHER_SECONDS, self._check))
        spawn(every(TICK_SECONDS, self._tick))
        spawn(every(SWEEP_SECONDS, self._sweep))

    async def open(self, battle: str) -> Room:
        """A battle's room, up to date with the database."""
        if (room := self.open_rooms.get(battle)) is not None:
            room.used = time.monotonic()
            await room.refresh()
            return room
        # A crowd that arrives together loads it once.
        async with self._loading.of(battle):
            if battle not in self.open_rooms:
                head = await in_thread(reading.load_head, battle)
                room = self.open_rooms[battle] = Room(battle, head, self._writer)
                self._bus.follow(battle, self._hear)
                room.resolve()
                return room
        return await self.open(battle)

    def check_soon(self, room: Room) -> None:
        self._unchecked.add(room)
        self._check_waits.set()

    def _hear(self, notice: Notice) -> None:
        if (room := self.open_rooms.get(notice.topic)) is None:
            return
        if notice.kind == "commits":
            room.refresh_soon()
        elif room.watcher is not None:
            room.watcher.heard(notice)
        # A touch may be its deletion. A process that is "present" told of no commit while alone.
        if notice.kind in ("check", "missed", "touched", "present"):
            self.check_soon(room)

    async def _check(self) -> None:
        """One query for all the rooms that may have missed something."""
        await self._check_waits.wait()
        self._check_waits.clear()
        asked, self._unchecked = self._unchecked, set()
        CHECKED.inc(len(asked))
        stored = await in_thread(reading.poll, [room.id for room in asked])
        for room in asked:
            if room.id in stored:
                room.compare(*stored[room.id])
                continue
            self._drop(room)
            if room.watcher is not None:
                room.watcher.ended()

    async def _tick(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        for room in list(self.open_rooms.values()):
            room.tick()
            if room.watcher is None and room.used < idle_since:
                self._drop(room)

    def _drop(self, room: Room) -> None:
        if self.open_rooms.get(room.id) is room:
            del self.open_rooms[room.id]
            self._bus.unfollow(room.id, self._hear)

    async def _sweep(self) -> None:
        """Finishes the rounds and deletions that a crash cut short, even with nobody watching."""
        for battle in await _stalled():
            await unattended(self.open(battle))
        await in_thread(erase_leftovers)


async def _stalled() -> list[str]:
    """The battles with steps to take that nobody takes. Those that move are another process's."""
    unfinished = StoredBattle.objects.filter(resolving=True).values_list("id", flat=True)

    def look() -> dict[str, tuple[int, int]]:
        return reading.poll(list(unfinished.all()))

    if not (before := await in_thread(look)):
        return []
    await asyncio.sleep(TICK_SECONDS)
    return [battle for battle, at in (await in_thread(look)).items() if at == before.get(battle)]


_rooms_on = lru_cache(maxsize=1)(Rooms)


def rooms() -> Rooms:
    """The running event loop's, started on first use."""
    return _rooms_on(bus())
