"""Keeps a lease alive while its work is done, and says why if the work fails."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection
from django.utils import timezone

from combat.engine.errors import Refused
from combat.store.tables.jobs import LEASE, Leased
from combat.store.threads import OUTAGES

RENEW_SECONDS = 0.5
MOST_ATTEMPTS = 4
"""Work that has cost this many workers their lives is given up."""

log = logging.getLogger(__name__)


@contextmanager
def holding(work: Leased, renewed: Callable[[], object] | None = None) -> Iterator[threading.Event]:
    """Yields an event that is set once the work is no longer this worker's.

    A second thread renews the lease, since one round of a large fight may outlast it.
    """
    if work.attempts > MOST_ATTEMPTS:
        raise Refused(f"its worker stopped {MOST_ATTEMPTS} times before it was done")
    over = threading.Event()

    def keep() -> None:
        while not over.wait(RENEW_SECONDS):
            try:
                if not work.while_held().update(free_at=timezone.now() + LEASE):
                    over.set()
                elif renewed is not None:
                    renewed()
            except OUTAGES as error:
                log.warning("cannot renew a lease: %s", error)
                connection.close()
        connection.close()

    keeper = threading.Thread(target=keep, name="lease", daemon=True)
    keeper.start()
    try:
        yield over
    finally:
        over.set()
        keeper.join()


@contextmanager
def on_failure(give_up: Callable[[str], object], subject: str, battle: str) -> Iterator[None]:
    """`give_up` gets the reason, in words for the GM."""
    try:
        yield
    except OUTAGES:
        raise  # the lease runs out, and the work is done again
    except Refused as refusal:
        give_up(str(refusal))
    except Exception:
        log.exception("a worker failed on %s, in battle %s", subject, battle)
        give_up(f"the rules failed on {subject}; the server's log has the details")
