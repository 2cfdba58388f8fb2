"""A web process's one writer, which commits the drafts of many battles together."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.db import connection

from combat.store.appending import append
from combat.store.heads import Draft
from combat.store.threads import OUTAGES, slow_play

BULKY_CHARACTERS = 500_000
"""PostgreSQL takes a larger draft on another connection, so that no other battle waits for it."""


class Writer:
    """Group commit: drafts that arrive while the disk is busy share the next transaction."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Draft, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._shortcut = None
        if connection.vendor == "postgresql":
            from combat.store.shortcut import Shortcut  # noqa: PLC0415 - a laptop starts sooner

            self._shortcut = Shortcut()

    def write(self, draft: Draft) -> asyncio.Future[None]:
        """Resolves once the draft is durable, or with the error that kept it out."""
        if self._shortcut and sum([len(each.text) for each in draft.records]) > BULKY_CHARACTERS:
            return self._loop.create_task(_store_apart(draft))
        future = self._loop.create_future()
        self._waiting.append((draft, future))
        if self._writing is None or self._writing.done():
            self._writing = self._loop.create_task(self._write_waiting())
        return future

    async def _write_waiting(self) -> None:
        while waiting := self._waiting:
            self._waiting, batch = [], [draft for draft, _ in waiting]
            errors: list[Exception | None] = [None] * len(batch)
            if self._shortcut is None or not await self._shortcut.stores(batch):
                errors = await self._loop.run_in_executor(self._thread, _store, batch)
            for (_, future), error in zip(waiting, errors, strict=True):
                if future.cancelled():
                    continue
                if error is None:
                    future.set_result(None)
                else:
                    future.set_exception(error)
            # Their patches go out first. A batch begun now would be smaller, and fight them for
            # the interpreter.
            await asyncio.sleep(0)


async def _store_apart(draft: Draft) -> None:
    (error,) = await slow_play.run(partial(_store, [draft]), draft.battle)
    if error is not None:
        raise error


def _store(batch: list[Draft], *, retry: bool = True) -> list[Exception | None]:
    try:
        append(batch)
    except OUTAGES as error:
        connection.close()
        # The connection may only have been stale. Had the batch gone in, its keys would say so.
        return _store(batch, retry=False) if retry else [error] * len(batch)
    except Exception as error:  # noqa: BLE001 - raised again to whoever sent the draft
        return [error] if len(batch) == 1 else [_store([draft])[0] for draft in batch]
    return [None] * len(batch)
