"""Child processes that can be started, killed and started again."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).resolve().parents[2]
ECHELON = (sys.executable, str(ROOT / "manage.py"))
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = range(20_000 + _WORKER, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
"""Each test process has its own, below those of outgoing connections. Otherwise another could take
a port before its server starts.
"""
_tries = count(os.getpid() * 101)


def free_port():
    while True:
        port = _PORTS[next(_tries) % len(_PORTS)]
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, what="the condition", timeout=90):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(0.02)
    return value


class Client(httpx.Client):
    """Keeps cookies, and may enter a `with` block after it has made requests."""

    def __init__(self, url="", **options):
        super().__init__(base_url=url, timeout=60, trust_env=False, verify=False, **options)

    def __enter__(self):
        return self


def status_of(url):
    """The HTTP status, or None while nothing answers."""
    try:
        with Client() as client:
            return client.get(url).status_code
    except httpx.TransportError:
        return None


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def environment(extra=None):
    """This process's, without what configures Echelon, plus `extra`, where None unsets."""
    ours = ("ECHELON_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    return {k: v for k, v in (kept | (extra or {})).items() if v is not None}


def echelon(*arguments, env=None, stdin="", program=ECHELON, cwd=None):
    """Runs a command to its end."""
    return subprocess.run(
        [*program, *map(str, arguments)],
        cwd=cwd,
        env=environment(env),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=180,
        check=False,
    )


class Process:
    """Use it in a `with` block, or call `start` and `stop`. Its output goes to a log file."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_file, env=None, **popen_options):
        self.command = [str(part) for part in command]
        self.log_file = Path(log_file)
        self.env = environment(env)
        self.popen_options = popen_options
        self.popen = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def pid(self):
        return self.popen.pid

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self.log_file.read_text()

    def is_ready(self):
        return True

    def launch(self):
        """Starts it without waiting."""
        self.log_file.parent.mkdir(parents=True, exist_ok=True)
        with self.log_file.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen_options,
            )

    def start(self):
        if not self.running:
            self.launch()
        try:
            wait_until(lambda: not self.running or self.is_ready(), f"{self.command} to be ready")
            assert self.running, f"{self.command} ended:\n{self.output}"
        except BaseException:
            self.stop()
            raise
        return self

    def children(self):
        return psutil.Process(self.pid).children(recursive=True)

    def kill(self):
        """kill -9, of this process alone."""
        self.popen.kill()
        self.popen.wait()

    def restart(self):
        """kill -9 if it still runs, then start."""
        if self.running:
            self.kill()
        return self.start()

    def stop(self):
        if self.running:
            self.popen.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(15)
            self.kill()
