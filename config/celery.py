"""The Celery application: on Redis for a server, on a folder for a laptop."""

import os
import ssl
import sys

from celery import Celery, signals
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# The checks import the whole web application, which a worker has no use for.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

QUEUES = ("battles", "odds")

# Celery puts the working folder first on the path, where any `config.py` would hide ours.
_path = sys.path.copy()
app = Celery("echelon")
sys.path[:] = _path
app.autodiscover_tasks(["combat.jobs"])
app.conf.update(
    task_default_queue="battles",
    # Jobs and their results are rows in the database; a message is only a notice to look there.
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
    if settings.REDIS_URL.startswith("rediss:"):
        # Given no options, Celery takes any certificate. Those in the address replace these.
        app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
else:
    app.conf.update(broker_transport="config.broker:Transport", broker_host="localhost")


@signals.setup_logging.connect
def keep_djangos_logging(**_: object) -> None:
    """Celery leaves logging alone when anything listens to this signal."""
