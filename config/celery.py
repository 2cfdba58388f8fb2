"""The Celery application: on Redis for a server, on a folder for a laptop."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

QUEUES = ("battles", "odds")
BROKER_DIR = settings.DATA_DIR / "queue"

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
    worker_hijack_root_logger=False,
)

if settings.SERVER_MODE:
    app.conf.broker_url = settings.REDIS_URL
    app.conf.broker_transport_options = {"socket_connect_timeout": 2, "max_retries": 0}
else:
    app.conf.broker_url = "filesystem://"
    app.conf.broker_transport_options = {
        "data_folder_in": str(BROKER_DIR),
        "data_folder_out": str(BROKER_DIR),
        "control_folder": str(settings.DATA_DIR / "queue-control"),
        "polling_interval": 0.1,
    }
