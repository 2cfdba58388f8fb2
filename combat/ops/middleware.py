"""What is done round every HTTP request: its metrics and log, the policy, the app's files."""

import logging
import time

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotFound
from django.utils.decorators import async_only_middleware
from whitenoise.middleware import WhiteNoiseMiddleware

from combat.api.one_at_a_time import View
from combat.ops import metrics
from config.logs import route_of

log = logging.getLogger("echelon.requests")

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
PROBES = {"/healthz", "/readyz", "/metrics"}


@async_only_middleware
def content_security_policy(view: View) -> View:
    async def with_policy(request: HttpRequest) -> HttpResponseBase:
        response = await view(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return with_policy


@async_only_middleware
def observe(view: View) -> View:
    async def observed(request: HttpRequest) -> HttpResponseBase:
        start = time.perf_counter()
        response = await view(request)
        seconds = time.perf_counter() - start
        # A client chooses the method, and each new label would be kept for ever.
        method = request.method if request.method in METHODS else "other"
        route, status = route_of(request), response.status_code
        metrics.REQUESTS.labels(method, route, status).observe(seconds)
        if route not in PROBES or status != 200:
            fields = {"method": method, "route": route, "status": status}
            log.info("request", extra=fields | {"ms": round(seconds * 1000, 1)})
        return response

    return observed


@async_only_middleware
def static_files(view: View) -> View:
    """WhiteNoise is synchronous, so only requests for files go through it."""
    files = WhiteNoiseMiddleware(lambda _: HttpResponseNotFound())

    @sync_to_async
    def whole_file(request: HttpRequest) -> HttpResponse:
        """Neither a stream nor a range, since Django would gzip each piece on its own."""
        request.META.pop("HTTP_RANGE", None)
        found = files(request)
        response = HttpResponse(found, status=found.status_code)
        response.headers = found.headers
        return response

    async def served(request: HttpRequest) -> HttpResponseBase:
        return await (whole_file if request.path.startswith(settings.STATIC_URL) else view)(request)

    return served
