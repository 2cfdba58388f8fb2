"""Tells this process's steward that there are new rows for it, without waiting for anything."""

import threading

from django.db import transaction

nudged = threading.Event()


def nudge() -> None:
    transaction.on_commit(nudged.set)
