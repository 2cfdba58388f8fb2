"""The battles that a web process holds in memory."""

import time
from functools import lru_cache

from combat.play.messages.notices import Bus, Notice, bus, every, spawn
from combat.play.messages.problems import unattended
from combat.play.runtime.room import POLL_SECONDS, Room
from combat.store import reading
from combat.store.erasing import erase_leftovers
from combat.store.tables.battles import StoredBattle
from combat.store.threads import Turns, in_thread
from combat.store.writer import Writer

SWEEP_SECONDS = 30
IDLE_SECONDS = 60


class Rooms:
    """Finds rooms, polls the database for them, and lets go of the idle ones."""

    def __init__(self, notices: Bus) -> None:
        self.open_rooms: dict[str, Room] = {}
        self._loading = Turns()
        self._writer = Writer()
        notices.listeners.append(self._hear)
        spawn(every(POLL_SECONDS, self._poll))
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
                room.resolve()
                return room
        return await self.open(battle)

    def _hear(self, notice: Notice) -> None:
        room = self.open_rooms.get(notice.battle)
        if room is not None and notice.kind == "commits":
            room.refresh_soon()
        elif room is not None and room.watcher is not None:
            room.watcher.heard(notice)

    async def _poll(self) -> None:
        watched = dict(self.open_rooms)
        stored = await in_thread(reading.poll, list(watched)) if watched else {}
        idle_since = time.monotonic() - IDLE_SECONDS
        for battle, room in watched.items():
            if battle in stored:
                room.tick(*stored[battle])
            elif room.watcher is not None:
                room.watcher.ended()
            if battle not in stored or (room.watcher is None and room.used < idle_since):
                del self.open_rooms[battle]

    async def _sweep(self) -> None:
        """Finishes the rounds and deletions that a crash cut short, even with nobody watching."""
        unfinished = StoredBattle.objects.filter(resolving=True).values_list("id", flat=True)
        for battle in await in_thread(list, unfinished):
            await unattended(self.open(battle))
        await in_thread(erase_leftovers)


_rooms_on = lru_cache(maxsize=1)(Rooms)


def rooms() -> Rooms:
    """The running event loop's, started on first use."""
    return _rooms_on(bus())
