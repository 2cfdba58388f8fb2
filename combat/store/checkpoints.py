"""Copies SQLite's write-ahead log into the database, only while nobody can write.

Before 3.51.3, SQLite can lose commits if a checkpoint begins just as another connection's commit
restarts the log (its "WAL-reset bug"). So no connection checkpoints as it commits. The last one to
close still does, which is safe, since it is alone.
"""

from contextlib import closing
from pathlib import Path

from django.db import connection, transaction

from config.databases import SQLITE_LOG_BYTES


def is_due() -> bool:
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    return log.exists() and log.stat().st_size > SQLITE_LOG_BYTES


def checkpoint() -> None:
    """One connection holds the write lock for another.

    The modes of checkpoint that take the lock themselves go on without it if it is busy.
    """
    with closing(connection.copy()) as second, second.cursor() as cursor, transaction.atomic():
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
