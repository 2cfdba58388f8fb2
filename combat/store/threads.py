"""The threads that keep the database, and long work, off the event loop.

Python runs one thread at a time, so each busy one makes the loop wait longer. Long work therefore
queues for a few threads of its own, and holds neither a helper nor a connection while it waits.
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import InterfaceError, InternalError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

HELPERS = 8
LONG_SECONDS = 0.02
OUTAGES = (OperationalError, InterfaceError, InternalError)
"""The database is down, full, locked or read-only: nothing that one draft could have caused."""

_long_work: set[asyncio.Future[Any]] = set()
helpers = ThreadPoolExecutor(max_workers=HELPERS, thread_name_prefix="helper")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For work that is soon done, such as a query."""
    return await _start(helpers, partial(function, *args, **kwargs))


class Turns:
    """A lock for each key, which lasts for as long as anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[Hashable, asyncio.Lock]()

    def of(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class FairQueue:
    """Runs one piece of each owner's work at a time, so that no owner takes all its threads."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(max_workers=threads, thread_name_prefix=name)
        self._turns = Turns()

    async def run(self, work: Callable[[], T], owner: Hashable, *kinds: Hashable) -> T:
        """Work of a kind is done one at a time too, and the owners who have some take turns."""
        with ExitStack() as taken:
            for key in (owner, *kinds):
                turn = self._turns.of(key)
                await turn.acquire()
                taken.callback(turn.release)
            running, kept = _start(self._threads, work), taken.pop_all()
        # A thread cannot be stopped, so its turn lasts even if the caller hangs up.
        running.add_done_callback(lambda _: kept.close())
        return await asyncio.shield(running)


slow_play = FairQueue("play", threads=4)
"""For the rounds and views of battles that are too heavy for the event loop."""
slow_requests = FairQueue("request", threads=6)
"""For reports, files and the like. However many are asked for, no round waits behind them."""


def tune_interpreter(*, long_work: bool) -> None:
    """During long work, threads switch often and the larger garbage collections are put off.

    A command over HTTP takes the interpreter back a hundred times, and a collection stops all
    threads. Switching so often at other times slows play. Windows cannot wait under a millisecond.
    """
    sys.setswitchinterval(0.00001 if long_work and sys.platform != "win32" else 0.001)
    gc.set_threshold(20_000, 200 if long_work else 20, 20)


def _note_long_work(running: asyncio.Future[Any]) -> None:
    """It counts for a second more, since its answer has yet to be sent."""

    def finish() -> None:
        _long_work.discard(running)
        tune_interpreter(long_work=bool(_long_work))

    if not running.done():
        _long_work.add(running)
        tune_interpreter(long_work=True)
        running.add_done_callback(lambda _: running.get_loop().call_later(1, finish))


def _start(threads: Executor, work: Callable[[], T]) -> asyncio.Future[T]:
    def call() -> T:
        try:
            return work()
        finally:
            # PostgreSQL's connection goes back to its pool; SQLite's is dear to open, so it stays.
            if connection.vendor != "sqlite":
                connection.close()

    running = asyncio.get_running_loop().run_in_executor(threads, call)
    running.get_loop().call_later(LONG_SECONDS, _note_long_work, running)
    return running
