"""Logging: a JSON object a line on a server, plain text on a laptop.

Links carry tokens in their paths, so a request is only ever logged by its route's pattern.
"""

import json
import logging
from datetime import UTC, datetime
from typing import Any

FIELDS = ("method", "route", "status", "ms")


def route_of(request: Any) -> str:
    if match := request.resolver_match:
        return "page" if match.url_name == "page" else f"/{match.route}"
    return "/static/app/<path:name>" if request.path.startswith("/static/app/") else "unrouted"


class HidePaths(logging.Filter):
    """Rewrites Django's own messages about a request, which quote its path."""

    def filter(self, record: logging.LogRecord) -> bool:
        if request := getattr(record, "request", None):
            record.msg = "%s %s answered %s"
            record.args = (request.method, route_of(request), getattr(record, "status_code", None))
        return True


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
        } | {field: getattr(record, field) for field in FIELDS if hasattr(record, field)}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def configuration(*, level: str, as_json: bool) -> dict[str, Any]:
    plain = {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%H:%M:%S"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "filters": {"paths": {"()": HidePaths}},
        "formatters": {"line": {"()": JsonLines} if as_json else plain},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["paths"]},
            "nowhere": {"class": "logging.NullHandler"},
        },
        "root": {"handlers": ["stderr"], "level": level},
        "loggers": {
            "django": {"handlers": [], "level": "INFO"},
            "django.request": {"level": "ERROR"},
            # Below these levels they quote paths, headers or a task's arguments.
            "uvicorn": {"level": "WARNING"},
            "celery": {"level": "WARNING"},
            # While Redis is down it logs a traceback a second. The relay says so in one line.
            "channels_redis.pubsub": {"level": "CRITICAL"},
            # At any level these may quote the address of a campaign's messages, with its token.
            "apprise": {"handlers": ["nowhere"], "propagate": False},
            "urllib3": {"handlers": ["nowhere"], "propagate": False},
        },
    }
