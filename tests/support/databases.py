"""Points this process's Django at another database for a while, in every thread."""

import threading
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from asgiref.local import Local
from django.core.management import call_command
from django.db import connections

from combat.store import threads


@contextmanager
def using(database):
    with (
        patch.dict(connections.settings, connections.configure_settings({"default": database})),
        # A new holder makes threads that outlive a test connect afresh too.
        patch.object(connections, "_connections", Local(thread_critical=True)),
        patch.object(connections, "create_connection", partial(_create_connection, pools={})),
    ):
        try:
            yield connections["default"]
        finally:
            _let_helpers_finish()
            connection = connections["default"]
            connection.close()
            if connection.vendor == "postgresql":
                connection.close_pool()


def _create_connection(alias, pools):
    """Django has one pool for an alias, which a thread left from the last test could open."""
    connection = type(connections).create_connection(connections, alias)
    connection._connection_pools = pools
    return connection


def _let_helpers_finish():
    """One that is still at work would hold the database open."""
    all_free = threading.Barrier(threads.HELPERS)
    list(threads.helpers.map(lambda _: all_free.wait(60), range(threads.HELPERS)))


def migrate(database):
    with using(database):
        call_command("migrate", verbosity=0, skip_checks=True)
