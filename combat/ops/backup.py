"""Backup and restore, in each database's own format. A bad backup changes nothing."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.db import connection

from combat.ops import data_folder, schema
from combat.ops.errors import CannotProceed

OURS = "accounts_signinattempt"  # a table that every release has
# Running processes would go on from the battles that they hold in memory.
EMPTY_THE_DATABASE = """
DO $$ BEGIN
    IF EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
               AND backend_type = 'client backend' AND pid <> pg_backend_pid()) THEN
        RAISE 'the database is in use. Stop the web processes and workers first.';
    END IF;
END $$;
DROP SCHEMA public CASCADE;
CREATE SCHEMA public;
"""


def write(file: Path) -> None:
    """A consistent copy of one instant, taken without stopping play."""
    if connection.vendor == "postgresql":
        _run("pg_dump", "--format=custom", f"--file={file}", _postgresql_address())
    elif _sqlite_file().exists():
        _copy_sqlite(_sqlite_file(), file)
    else:
        raise CannotProceed(f"there is nothing to back up in {_sqlite_file().parent}.")


def restore(file: Path, *, replace: bool) -> None:
    if connection.vendor == "postgresql":
        _restore_postgresql(file, replace)
    else:
        with data_folder.exclusive_use():
            _restore_sqlite(file, replace)
    schema.upgrade()


def _restore_sqlite(file: Path, replace: bool) -> None:
    _check_sqlite(file)
    live = _sqlite_file()
    if live.exists():
        _require(replace)
        # Moved, not copied: it may be too damaged to read.
        aside = live.with_name(f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
        aside.mkdir()
        for part in live.parent.glob(f"{live.name}*"):
            part.rename(aside / part.name)
    _copy_sqlite(file, live)


def _check_sqlite(file: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as backup:
            if backup.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("it is damaged")
            backup.execute(f"SELECT 1 FROM {OURS}")
            schema.refuse_newer(set(backup.execute("SELECT app, name FROM django_migrations")))
    except sqlite3.DatabaseError as error:
        raise CannotProceed(f"that is not a whole backup of a laptop's Echelon: {error}.") from None


def _copy_sqlite(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # all in the one file
    except sqlite3.DatabaseError as error:
        raise CannotProceed(f"the database could not be copied: {error}.") from None


def _sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _restore_postgresql(file: Path, replace: bool) -> None:
    if OURS not in _run("pg_restore", "--list", str(file)):
        raise CannotProceed("that is not a backup of an Echelon server.")
    if connection.introspection.table_names():
        _require(replace)
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    psql = ("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", _postgresql_address())
    with tempfile.TemporaryDirectory() as folder:
        script = f"--file={Path(folder, 'restore.sql')}"
        _run("pg_restore", "--no-owner", "--no-privileges", script, str(file))
        _run(*psql, "--single-transaction", f"--command={EMPTY_THE_DATABASE}", script)


def _postgresql_address() -> str:
    """Without the password, which other users could read from a command line."""
    from psycopg.conninfo import make_conninfo  # noqa: PLC0415 - a laptop may lack the driver

    known = connection.get_connection_params()
    named = {key: value for key, value in known.items() if isinstance(value, str | int) and value}
    named.pop("password", None)
    return "--dbname=" + make_conninfo("", **named)


def _run(*command: str) -> str:
    password = {"PGPASSWORD": connection.settings_dict["PASSWORD"]}
    try:
        done = subprocess.run(
            command, env=os.environ | password, capture_output=True, text=True, check=False
        )
    except FileNotFoundError:
        raise CannotProceed(f"{command[0]} is missing. Install PostgreSQL's client.") from None
    if done.returncode:
        raise CannotProceed(f"{command[0]} failed, and nothing changed: {done.stderr.strip()}")
    return done.stdout


def _require(replace: bool) -> None:
    if not replace:
        raise CannotProceed("there is data here already. Add --replace to put the backup over it.")
