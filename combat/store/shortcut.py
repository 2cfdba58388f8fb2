"""A faster second way to insert plain commits into PostgreSQL: from the event loop, with no thread.

Only `writer` uses it, and anything that it does not store goes the usual way, through `appending`.
docs/performance.md has the gain.
"""

import logging
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

import psycopg
from django.db import connection

from combat.store.appending import COLUMNS, TABLE, is_one_statement, rows_of
from combat.store.heads import Draft

MOST_ROWS = 64
"""The server keeps a plan for each number of rows."""

log = logging.getLogger(__name__)


class Shortcut:
    """It has a connection of its own, because Django's cannot be awaited."""

    def __init__(self) -> None:
        self._options: dict[str, Any] = connection.get_connection_params() | {
            "autocommit": True,
            "cursor_factory": psycopg.AsyncRawCursor,
            "prepare_threshold": 0,
        }
        self._database: psycopg.AsyncConnection | None = None

    async def stores(self, drafts: Sequence[Draft]) -> bool:
        """Whether they are now durable. If not, the usual way finds out what is wrong."""
        if not is_one_statement(drafts, MOST_ROWS):
            return False
        try:
            if self._database is None or self._database.closed:
                self._database = await psycopg.AsyncConnection.connect(**self._options)
            rows = rows_of(drafts)
            await self._database.execute(_statement(len(rows)), list(chain.from_iterable(rows)))
        except psycopg.errors.UniqueViolation:
            return False  # a lost race or a repeat, which is no fault
        except Exception as error:  # noqa: BLE001
            log.warning("commits take the usual way, since the shortcut failed: %r", error)
            return False
        return True


@cache
def _statement(rows: int) -> bytes:
    width = len(COLUMNS)
    places = (",".join(f"${row * width + n + 1}" for n in range(width)) for row in range(rows))
    return f"INSERT INTO {TABLE} VALUES ({'),('.join(places)})".encode()
