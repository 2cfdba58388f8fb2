"""Backup and restore, in each database's own format. A bad backup changes nothing."""

import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Set
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.db import connection

from combat.ops import data_folder, schema
from combat.ops.errors import CannotProceed

OURS = "accounts_signinattempt"  # a table that every release has
# Running processes would go on from the battles that they hold in memory.
EMPTY_THE_DATABASE = """
DO $$ DECLARE statement text; BEGIN
    IF EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
               AND backend_type = 'client backend' AND pid <> pg_backend_pid()) THEN
        RAISE 'the database is in use. Stop the web processes and workers first.';
    END IF;
    -- One by one, since the schema itself may belong to the database's administrator.
    FOR statement IN
        SELECT format('DROP TABLE %I CASCADE', tablename) FROM pg_tables
        WHERE schemaname = current_schema()
        UNION ALL
        SELECT format('DROP FUNCTION %s CASCADE', oid::regprocedure) FROM pg_proc
        WHERE pronamespace = current_schema()::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
    LOOP
        EXECUTE statement;
    END LOOP;
END $$;
"""


def write(file: Path) -> None:
    """A copy of one instant, taken without stopping play, and checked as a restore would."""
    if connection.vendor == "postgresql":
        _run("pg_dump", "--format=custom", f"--file={file}", _postgresql_address())
        _check_postgresql(file)
    elif _sqlite_file().exists():
        _copy_sqlite(_sqlite_file(), file)
        _check_sqlite(file)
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
        raise CannotProceed(f"not a whole backup of a laptop's Echelon: {error}.") from None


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
    _check_postgresql(file)
    if connection.introspection.table_names():
        _require(replace)
    with connection.cursor() as cursor:
        cursor.execute("SELECT lower(name) FROM pg_settings")
        known_settings = {name for (name,) in cursor.fetchall()}
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    psql = ("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", _postgresql_address())
    with tempfile.TemporaryDirectory() as folder:
        written, script = Path(folder, "written.sql"), Path(folder, "restore.sql")
        only_ours = ("--no-owner", "--no-privileges", "--no-comments")
        _run("pg_restore", *only_ours, f"--file={written}", str(file))
        _leave_out_unknown_settings(written, script, known_settings)
        _run(*psql, "--single-transaction", f"--command={EMPTY_THE_DATABASE}", f"--file={script}")


def _check_postgresql(file: Path) -> None:
    if OURS not in _run("pg_restore", "--list", str(file)):
        raise CannotProceed("not a backup of an Echelon server: its tables are missing.")
    rows = _run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", str(file))
    schema.refuse_newer(set(re.findall(r"^\d+\t(\S+)\t(\S+)\t", rows, re.MULTILINE)))


def _leave_out_unknown_settings(script: Path, target: Path, known: Set[str]) -> None:
    """`pg_restore` sets all that its own version knows, and an older server would stop at that."""
    with script.open("rb") as lines, target.open("wb") as kept:
        for line in lines:
            setting = re.match(rb"SET (\w+) = ", line)
            if not setting or setting[1].decode() in known:
                kept.write(line)
            if line.startswith(b"COPY "):
                break  # from here on, lines hold users' text
        shutil.copyfileobj(lines, kept)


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
