"""A web process's one writer, which commits the drafts of many battles together."""

import asyncio
import queue
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from django.db import connection

from combat.store.appending import append, is_one_statement
from combat.store.heads import Draft
from combat.store.shortcut import Shortcut
from combat.store.threads import OUTAGES

IDLE_SECONDS = 2


class Writer:
    """Group commit: drafts that arrive while the disk is busy share the next transaction."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Draft, asyncio.Future[None]]] = []
        self._writing: list[tuple[Draft, asyncio.Future[None]]] = []
        self._batches: queue.SimpleQueue[list[Draft]] = queue.SimpleQueue()
        self._shortcut = Shortcut()
        self._has_thread = False
        self._thread_lock = threading.Lock()

    def write(self, draft: Draft) -> asyncio.Future[None]:
        """Resolves once the draft is durable, or with the error that kept it out."""
        future = self._loop.create_future()
        if not self._waiting and not self._writing:
            self._loop.call_soon(self._hand_over)
        self._waiting.append((draft, future))
        return future

    def _hand_over(self) -> None:
        self._writing, self._waiting = self._waiting, []
        if not self._writing:
            return
        batch = [draft for draft, _ in self._writing]
        if self._shortcut.stores(batch):
            self._finish([None] * len(batch))
            return
        with self._thread_lock:
            self._batches.put(batch)
            if not self._has_thread:
                self._has_thread = True
                threading.Thread(target=self._work, name="writer", daemon=True).start()

    def _work(self) -> None:
        while batch := self._next_batch():
            began = time.perf_counter()
            errors = _store(batch)
            if is_one_statement(batch) and not any(errors):
                self._shortcut.note_write(time.perf_counter() - began)
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._finish, errors)
        connection.close()

    def _next_batch(self) -> list[Draft]:
        try:
            return self._batches.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            with self._thread_lock:
                self._has_thread = not self._batches.empty()
                return self._batches.get() if self._has_thread else []

    def _finish(self, errors: Sequence[Exception | None]) -> None:
        for (_, future), error in zip(self._writing, errors, strict=True):
            if future.cancelled():
                continue
            if error is None:
                future.set_result(None)
            else:
                future.set_exception(error)
        self._hand_over()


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
