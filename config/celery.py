"""The Celery application: on Redis for a server, on a folder for a laptop."""

import os

from celery import Celery, signals
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# The checks import the whole web application, which a worker has no use for.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

QUEUES = ("battles", "odds")

app = Celery("echelon")
app.autodiscover_tasks(["combat.jobs"])
app.conf.update(
    task_default_queue="battles",
    # Jobs and their results are rows in the database; a message is only a hint to look there.
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
)

if settings.SERVER_MODE:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={"socket_connect_timeout": 2, "max_retries": 0},
    )
else:
    app.conf.update(broker_transport="config.broker:Transport", broker_host="localhost")


@signals.setup_logging.connect
def keep_djangos_logging(**_: object) -> None:
    """Celery leaves logging alone when anything listens to this signal."""
