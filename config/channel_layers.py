"""The channel layer of a server. A laptop has one web process, and needs none."""

from typing import Any
from urllib.parse import urlsplit


def on_redis(url: str) -> dict[str, dict[str, Any]]:
    # The numbered databases of one Redis share their channels.
    prefix = f"echelon{urlsplit(url).path}"
    # The relay sets the time limits. On Python 3.11, redis-py's own can swallow a cancellation.
    host = {"address": url, "socket_timeout": None}
    return {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [host], "prefix": prefix},
        }
    }
