"""A laptop's Celery broker: a folder for each queue, a file for each message.

Kombu's own filesystem transport lets a worker read a message that is still being written, and
needs pywin32 on Windows. Here a message appears by a rename and is claimed by a delete.
"""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from django.conf import settings
from kombu.transport import virtual
from kombu.utils import json


class Channel(virtual.Channel):
    def _put(self, queue: str, message: dict[str, Any], **_: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(message))
        draft.rename(draft.with_suffix(".json"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for file in sorted(self._folder(queue).glob("*.json")):
            try:
                message = file.read_bytes()
                file.unlink()
                return json.loads(message)
            except (OSError, ValueError):
                continue  # another worker took it, or a power cut left it empty
        raise Empty

    def _folder(self, queue: str) -> Path:
        return Path(settings.DATA_DIR, "queues", queue)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "folder"
    polling_interval = 0.1
