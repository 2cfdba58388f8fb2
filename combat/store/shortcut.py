"""Writes on the event loop itself, for as long as that is quicker than waking a thread twice."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from django.db import connection

from combat.store.appending import insertion, is_one_statement, rows_of
from combat.store.heads import Draft

QUICK_SECONDS = 0.001


class Shortcut:
    """It is only for SQLite, waits for no lock, and is shut after one slow write.

    So on a slow or busy disk every write is the thread's, and the loop never waits for it.
    """

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None
        self._is_quick = False

    def note_write(self, seconds: float) -> None:
        """From the writer's thread, after one statement that succeeded."""
        self._is_quick = seconds < QUICK_SECONDS
        if self._is_quick and self._database is None and connection.vendor == "sqlite":
            impatient = connection.get_connection_params() | {"timeout": 0, "isolation_level": None}
            with suppress(sqlite3.Error):
                self._database = connection.get_new_connection(impatient)

    def stores(self, drafts: Sequence[Draft]) -> bool:
        """Whether they are now durable. If not, the thread tries, and reports any error."""
        if self._database is None or not self._is_quick or not is_one_statement(drafts):
            return False
        began = time.perf_counter()
        try:
            rows = rows_of(drafts)
            self._database.execute(insertion(len(rows), "?"), list(chain.from_iterable(rows)))
        except Exception:  # noqa: BLE001
            return False
        self._is_quick = time.perf_counter() - began < QUICK_SECONDS
        return True
