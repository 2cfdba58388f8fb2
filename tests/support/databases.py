"""Points this process's Django at another database for a while, in every thread."""

from contextlib import contextmanager

from asgiref.local import Local
from django.core.management import call_command
from django.db import connections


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
        connection = connections["default"]
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()
        connections.settings["default"], connections._connections = before


def migrate(database):
    with using(database):
        call_command("migrate", verbosity=0, skip_checks=True)
