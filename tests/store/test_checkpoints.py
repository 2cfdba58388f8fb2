"""No checkpoint may overlap a commit: SQLite before 3.51.3 can lose data then."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import OperationalError

from combat.store import checkpoints
from config.databases import SQLITE_LOG_BYTES
from tests.support.processes import wait_until

WRITE_MUCH = f"CREATE TABLE filler AS SELECT zeroblob({2 * SQLITE_LOG_BYTES})"


def holds_it(file):
    return Path(file).stat().st_size > 2 * SQLITE_LOG_BYTES


def test_a_commit_never_checkpoints_and_a_checkpoint_cuts_the_log_back(sqlite_database):
    file = sqlite_database.settings_dict["NAME"]
    with sqlite_database.cursor() as cursor:
        cursor.execute(WRITE_MUCH)
        assert checkpoints.is_due()
        assert not holds_it(file)
        checkpoints.checkpoint()
        assert holds_it(file)
        cursor.execute("CREATE TABLE next (commits)")
    assert not checkpoints.is_due()


def test_no_checkpoint_begins_while_another_connection_writes(sqlite_database):
    file = sqlite_database.settings_dict["NAME"]
    with sqlite_database.cursor() as cursor, closing(sqlite3.connect(file)) as worker:
        cursor.execute(WRITE_MUCH)
        cursor.execute("PRAGMA busy_timeout=0")
        worker.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            checkpoints.checkpoint()
        assert not holds_it(file)


def test_a_running_laptop_checkpoints_what_other_processes_write(laptop):
    file = laptop.data / "echelon.sqlite3"
    with closing(sqlite3.connect(file, timeout=60)) as worker:
        worker.execute("PRAGMA wal_autocheckpoint=0")
        worker.execute(WRITE_MUCH)
        wait_until(lambda: holds_it(file), "a checkpoint")
