"""Django's settings for each database, with commits durable in both."""

from importlib import import_module
from pathlib import Path
from typing import Any

import environ

from config.environment import BadEnvironment

SQLITE_LOG_BYTES = 4 * 2**20
"""A write-ahead log that outgrows this is checkpointed, and then cut back to it."""
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # on macOS only this reaches the disk; other systems ignore it
    "wal_autocheckpoint=0",  # combat.store.checkpoints says why
    f"journal_size_limit={SQLITE_LOG_BYTES}",
)


def sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
        "OPTIONS": {
            # SQLite has no row locks: a transaction takes the one write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": ";".join(f"PRAGMA {pragma}" for pragma in PRAGMAS),
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    try:
        import_module("psycopg")
    except ImportError:
        raise BadEnvironment(
            "a server needs PostgreSQL's driver. Install PostgreSQL's client library (libpq), "
            'or run: pip install "psycopg[binary,pool]"'
        ) from None
    database: dict[str, Any] = environ.Env.db_url_config(url)
    pool = {"min_size": 2, "max_size": 16, "timeout": 5, "reconnect_timeout": 4}
    return database | {
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, "pool": pool} | database.get("OPTIONS", {}),
    }
