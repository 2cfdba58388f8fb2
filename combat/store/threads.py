"""The threads that keep the database, and long work, off the event loop.

Python runs one thread at a time, so each busy one makes the loop wait longer. Long work therefore
queues for a few threads of its own, and holds neither a helper nor a connection while it waits.
"""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import InterfaceError, InternalError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

HELPERS = 8
OUTAGES = (OperationalError, InterfaceError, InternalError)
"""The database is down, full, locked or read-only: nothing that one draft could have caused."""

helpers = ThreadPoolExecutor(max_workers=HELPERS, thread_name_prefix="helper")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For work that is soon done, such as a query."""
    return await _start(helpers, partial(function, *args, **kwargs))


class FairQueue:
    """Runs one piece of each owner's work at a time, so that no owner takes all its threads."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(max_workers=threads, thread_name_prefix=name)
        self._turns = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def run(self, owner: Hashable, work: Callable[[], T]) -> T:
        turn = self._turns.setdefault(owner, asyncio.Lock())
        await turn.acquire()
        running = _start(self._threads, work)
        # A thread cannot be stopped, so its turn lasts even if the caller hangs up.
        running.add_done_callback(lambda _: turn.release())
        return await asyncio.shield(running)


slow_play = FairQueue("play", threads=4)
"""For the rounds and views of battles that are too heavy for the event loop."""
slow_requests = FairQueue("request", threads=4)
"""For reports, files and the like. However many are asked for, no round waits behind them."""
bulk_work = FairQueue("bulk", threads=2)
"""For what takes hundreds of megabytes. Its owners are kinds of work, so each is done singly."""


def _start(threads: Executor, work: Callable[[], T]) -> asyncio.Future[T]:
    def call() -> T:
        try:
            return work()
        finally:
            # PostgreSQL's connection goes back to its pool; SQLite's is dear to open, so it stays.
            if connection.vendor != "sqlite":
                connection.close()

    return asyncio.get_running_loop().run_in_executor(threads, call)
