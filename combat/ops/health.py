"""Health and readiness, for the operator's probes."""

import redis
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse

from combat.jobs.notices import can_notify
from combat.ops import schema
from combat.ops.errors import CannotProceed


async def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    working = services()
    return JsonResponse(working, status=200 if all(working.values()) else 503)


def services() -> dict[str, bool]:
    working = {"database": _database_works(), "jobs": can_notify()}
    return working | {"redis": _redis_works()} if settings.SERVER_MODE else working


def _database_works() -> bool:
    try:
        return schema.is_current()
    except (DatabaseError, CannotProceed):
        return False


def _redis_works() -> bool:
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=2
        ) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
