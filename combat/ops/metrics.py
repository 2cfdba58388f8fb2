"""Prometheus metrics, for whoever holds the operator's token."""

import os
from collections.abc import Iterator
from pathlib import Path

import psutil
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from combat.live.asgi import App, Receive, Scope, Send
from combat.ops import health

REQUESTS = Histogram(
    "echelon_http_request_seconds", "Time to answer a request", ["method", "route", "status"]
)
SOCKETS = Gauge("echelon_open_sockets", "Open websockets", multiprocess_mode="livesum")


def count_sockets(app: App) -> App:
    async def counted(scope: Scope, receive: Receive, send: Send) -> None:
        with SOCKETS.track_inprogress():
            await app(scope, receive, send)

    return counted


@require_safe
def scrape(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    text = generate_latest(_web_processes()) + generate_latest(Services())
    return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)


class Services(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        up = GaugeMetricFamily("echelon_service_up", "1 if it can be used", labels=["service"])
        for service, works in health.services().items():
            up.add_metric([service], works)
        yield up


def _web_processes() -> CollectorRegistry:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder:
        return REGISTRY
    for file in Path(folder).glob("gauge_livesum_*.db"):
        pid = int(file.stem.rpartition("_")[2])
        if not psutil.pid_exists(pid):
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return registry
