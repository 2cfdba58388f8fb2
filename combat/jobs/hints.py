"""Messages to the workers. One says only "there is work", so any may be lost or repeated."""

import logging

from kombu.exceptions import OperationalError
from redis import RedisError

from combat.store.jobs import Job, Lane, Leased
from config.celery import app

WORK: dict[str, type[Leased]] = {"battles": Job, "odds": Lane}
"""By queue. Each queue's task has its name."""

log = logging.getLogger(__name__)


def hint(queue: str) -> bool:
    """Calls one worker, if there is work for it. Returns whether there is."""
    if not WORK[queue].free().exists():
        return False
    try:
        app.send_task(queue, queue=queue)
    except (OperationalError, RedisError, OSError) as error:
        log.warning("cannot reach the workers, whose jobs will wait: %s", error)
    return True
