"""A laptop has no Redis. Its other processes change this file, and its web process reads it."""

import secrets
from contextlib import suppress

from django.conf import settings

FILE = "change-mark"


def renew() -> None:
    with suppress(OSError):  # the web process's own checks will find the change
        (settings.DATA_DIR / FILE).write_bytes(secrets.token_bytes(8))


def read() -> bytes:
    with suppress(OSError):
        return bytes((settings.DATA_DIR / FILE).read_bytes())
    return b""
