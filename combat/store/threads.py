"""A few threads that keep the database, and other long work, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, InternalError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

HELPERS = 8
OUTAGES = (OperationalError, InterfaceError, InternalError)
"""The database is down, full, locked or read-only: nothing that one draft could have caused."""

helpers = ThreadPoolExecutor(max_workers=HELPERS, thread_name_prefix="helper")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def call() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            # PostgreSQL's connection goes back to its pool; SQLite's is dear to open, so it stays.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(helpers, call)
