"""A battle held in memory, where its writers queue. Its head moves only once it is on disk."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import Protocol, TypeVar, TypeVarTuple

from django.db import IntegrityError

from combat.engine.events import Commit, evolve
from combat.engine.state import State
from combat.play.messages.notices import Notice, bus, spawn
from combat.play.messages.problems import unattended
from combat.play.runtime.writing import Change, add_summary, prepare, write_with_retries
from combat.store.heads import Draft, Head, StreamHead
from combat.store.reading import load_head, read_header, records
from combat.store.threads import OUTAGES, in_thread, slow_play
from combat.store.writer import Writer

Args = TypeVarTuple("Args")
T = TypeVar("T")

TICK_SECONDS = 0.5
LULL_SECONDS = 0.1
OVERDUE_SECONDS = 2
LIGHT = 100
"""The most that a battle may weigh for its work to be done on the event loop."""
SLOW_SECONDS = 0.02
"""Of CPU. Work that takes longer shows a battle to be heavy, whatever it weighs."""
WARY_RUNS = 200
"""It then stays off the loop until this many in a row have been quick."""
FAR_BEHIND = 1_000_000
"""Commits times units. Past this a fresh view is cheaper than a state for each commit."""

log = logging.getLogger(__name__)


class Watcher(Protocol):
    """What a room tells its sockets. The coroutines run while the room is locked."""

    stamp: int

    @property
    def is_alone(self) -> bool:
        """No other process is known to have a socket on the battle."""

    async def advanced(self, before: Head, commits: Sequence[Commit]) -> None: ...
    async def replaced(self) -> None: ...
    def heard(self, notice: Notice) -> None: ...
    def checked(self) -> None: ...
    def ended(self) -> None: ...


class Room:
    def __init__(self, battle: str, head: Head, writer: Writer) -> None:
        self.id = battle
        self.head = head
        self.lock = asyncio.Lock()
        self.watcher: Watcher | None = None
        self.used = self._moved = time.monotonic()
        self.allowances: dict[str, float] = {}
        """For the limit on commands a second."""
        self._writer, self._bus = writer, bus()
        self._resolving: bool | None = None
        """Whether automatic steps remain; unknown after another process has written."""
        self._summary_stale_since = math.inf
        """Infinite while the stored summary is up to date."""
        self._resolver: asyncio.Task[None] | None = None
        self._refresh_waits = False
        self._last_stored = 0
        self._wary = 0
        self._weight = weight(head.state)

    async def write(
        self,
        change: Change,
        receipt: str | None = None,
        *,
        reads: bool = False,
        bulky: bool = False,
    ) -> None:
        """Waits its turn, stores a change and publishes it. With a known `receipt`, does nothing.

        A change that `reads` the database, or is `bulky` in even a light battle, gets a thread.
        """
        async with self.lock:
            attempt = partial(self._attempt, change, receipt, reads or bulky)
            await write_with_retries(self.id, receipt, attempt, self._catch_up)
            if self._resolving:
                self.resolve()

    async def run(self, work: Callable[[*Args], T], *args: *Args, in_a_thread: bool = False) -> T:
        """For work that grows with the battle. A thread costs a light one more than the work."""
        if self._wary or self._weight > LIGHT:
            return await slow_play.run(partial(self._timed, work, args), self.id)
        return await in_thread(self._timed, work, args) if in_a_thread else self._timed(work, args)

    def _timed(self, work: Callable[[*Args], T], args: tuple[*Args]) -> T:
        began = time.thread_time()
        try:
            return work(*args)
        finally:
            slow = time.thread_time() - began > SLOW_SECONDS
            self._wary = WARY_RUNS if slow else max(self._wary - 1, 0)

    async def refresh(self) -> None:
        """Takes in what other processes have written."""
        async with self.lock:
            self._refresh_waits = False
            await self._catch_up()

    def refresh_soon(self) -> None:
        if not self._refresh_waits:
            self._refresh_waits = True
            spawn(unattended(self.refresh()))

    def resolve(self) -> None:
        """Takes any automatic steps that remain, in the background."""
        if self._resolving is not False and (self._resolver is None or self._resolver.done()):
            self._resolver = spawn(unattended(self._resolve()))

    def compare(self, last_stored: int, stamp: int) -> None:
        """Takes what a check of the database found."""
        self._last_stored = last_stored
        # While it is locked the newer commits may be its own, so it gets until the next tick.
        if is_behind := last_stored > self.head.header.sequence and not self.lock.locked():
            self.refresh_soon()
        if self.watcher is not None:
            if is_behind:  # the writer may take itself to be alone
                self.watcher.heard(Notice(self.id, "missed"))
            if stamp > self.watcher.stamp:
                self.watcher.heard(Notice(self.id, "touched"))
            self.watcher.checked()

    def tick(self) -> None:
        """Does what has waited for a lull. A quiet room has nothing to do."""
        if self._last_stored > self.head.header.sequence:
            self.refresh_soon()
        elif self._resolving is not False and time.monotonic() - self._moved > TICK_SECONDS:
            self.resolve()  # the process that was resolving may have died
        if self._summary_stale_since < math.inf and self._summary_is_due():
            self._summary_stale_since = math.inf
            spawn(unattended(self._save_summary()))

    def _summary_is_due(self) -> bool:
        """In a flurry of commands it would be out of date again at once, so it waits a little."""
        now, since = time.monotonic(), self._summary_stale_since
        return now > min(self._moved + LULL_SECONDS, since + OVERDUE_SECONDS)

    async def _attempt(self, change: Change | None, receipt: str | None, in_a_thread: bool) -> None:
        draft = Draft(self.id, self.head, receipt)
        resolving = await self.run(prepare, draft, change, self._resolving, in_a_thread=in_a_thread)
        if draft.records or draft.extras:
            await self._writer.write(draft)
        self._resolving = resolving
        if draft.records:
            self.used = time.monotonic()
            since = min(self._summary_stale_since, time.monotonic())
            self._summary_stale_since = math.inf if draft.summarised else since
            if self.watcher is None or not self.watcher.is_alone:
                self._bus.tell_others(Notice(self.id, "commits"))
            jumped = draft.head.header.epoch != self.head.header.epoch
            await self._move_to(draft.head, None if jumped else draft.commits)

    async def _resolve(self) -> None:
        while self._resolving is not False:
            async with self.lock:
                try:
                    await self._attempt(None, None, in_a_thread=False)
                except IntegrityError:
                    await self._catch_up()
                    return  # whoever won carries on

    async def _save_summary(self) -> None:
        draft = Draft(self.id, self.head)
        await self.run(add_summary, draft, self._resolving is not False)
        try:
            await self._writer.write(draft)
        except OUTAGES:
            self._summary_stale_since = time.monotonic()
            raise

    async def _catch_up(self) -> bool:
        head, commits = await in_thread(_read_on, self.id, self.head)
        if head is self.head:
            return False
        self._resolving = None
        await self._move_to(head, commits)
        return True

    async def _move_to(self, head: Head, commits: Sequence[Commit] | None) -> None:
        before, self.head, self._weight = self.head, head, weight(head.state)
        self._moved = time.monotonic()
        if self.watcher is None:
            return
        try:
            await (
                self.watcher.replaced()
                if commits is None
                else self.watcher.advanced(before, commits)
            )
        except Exception:
            # The command is stored, so it has succeeded. The screens must start afresh.
            log.exception("battle %s could not be shown", self.id)
            self.watcher.ended()


def weight(state: State) -> float:
    """Its units, each counted again for every ten pieces of terrain that it must look past.

    An ace looks ahead for longer than the event loop can wait, however small its battle. So does
    the first route or sight on a plan, or any after its geometry has been put out of memory.
    """
    if state.plans:
        return math.inf
    pieces = sum([len(fight.setup.terrain) for fight in state.fights.values()])
    size = len(state.units) * (1 + pieces / 10) + len(state.fights)
    return math.inf if size <= LIGHT and _has_an_ace(state) else size


def _has_an_ace(state: State) -> bool:
    conducts = map(attrgetter("conduct"), chain(state.sides.values(), state.units.values()))
    return "ace" in map(attrgetter("skill"), filter(None, conducts))


def _read_on(battle: str, head: Head) -> tuple[Head, list[Commit] | None]:
    """The last head, and the commits up to it if they follow straight on from `head`."""
    known, last = head.header, read_header(battle)
    if last.sequence == known.sequence:
        return head, []
    behind = (last.sequence - known.sequence) * max(len(head.state.units), 100)
    if last.epoch != known.epoch or behind > FAR_BEHIND:
        return load_head(battle, last.sequence), None
    state, unsaved, commits = head.state, head.unsaved, []
    for record in records(battle, known.sequence + 1, last.sequence):
        unsaved += len(record.events) + 1
        if record.events:
            state = evolve(state, record.events)
            commits.append(Commit(list(record.events), state))
    return StreamHead(last, state, unsaved), commits
