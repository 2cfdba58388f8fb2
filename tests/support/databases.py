"""Points this process's Django at another database for a while, in every thread."""

import threading
from contextlib import contextmanager

from asgiref.local import Local
from django.core.management import call_command
from django.db import connections

from combat.store import threads


@contextmanager
def using(database):
    before = connections.settings["default"], connections._connections
    connections.settings["default"] = connections.configure_settings({"default": database})[
        "default"
    ]
    # A new holder makes threads that outlive a test connect afresh too.
    connections._connections = Local(thread_critical=True)
    try:
        yield connections["default"]
    finally:
        _let_helpers_finish()
        connection = connections["default"]
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()
        connections.settings["default"], connections._connections = before


def _let_helpers_finish():
    """One that is still at work would open a pool to this database, for the next test to find."""
    all_free = threading.Barrier(threads.HELPERS)
    list(threads.helpers.map(lambda _: all_free.wait(60), range(threads.HELPERS)))


def migrate(database):
    with using(database):
        call_command("migrate", verbosity=0, skip_checks=True)
