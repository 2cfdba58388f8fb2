"""Runs the ASGI application under uvicorn."""

import errno
import gc
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.utils.module_loading import import_string
from uvicorn.supervisors import Multiprocess

from combat.ops.errors import CannotProceed
from combat.store.threads import tune_interpreter

OPEN_FILES = 10240  # the most that macOS grants
UNREAD_SECONDS = 120


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotProceed(f"port {port} is in use. Choose another with --port.") from None
        raise CannotProceed(f"cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Closing waits for unsent bytes, which a client that has stopped reading never takes.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def load() -> uvicorn.Server:
    config = _config(processes=1)
    config.load()
    return uvicorn.Server(config)


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Serves until Ctrl+C or SIGTERM, and then returns."""
    # Having shut down, uvicorn raises the signal again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])


def run_many(listener: socket.socket, processes: int) -> None:
    """Keeps several processes serving one port; they pool their metrics in a folder."""
    with tempfile.TemporaryDirectory(prefix="echelon-metrics-") as metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics
        Multiprocess(_config(processes), sockets=[listener]).run()


def application() -> Any:
    """What uvicorn calls in each web process."""
    app = import_string(settings.ASGI_APPLICATION)
    _allow_many_sockets()
    # Code and settings live for ever, so no collection need look at them.
    gc.freeze()
    tune_interpreter(long_work=False)
    return app


def _config(processes: int) -> uvicorn.Config:
    return uvicorn.Config(
        f"{__name__}:application",
        factory=True,
        workers=processes,
        lifespan="on",
        loop="combat.ops.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="combat.live.wire:WireProtocol",
        ws_max_size=settings.MAX_SOCKET_READ_BYTES,
        # Compression would redo for each socket what is encoded once for its audience.
        ws_per_message_deflate=False,
        # A proxy should be the one to close an idle connection.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
