"""A private PostgreSQL, Redis and nginx, each on a free port with a folder of its own."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support.processes import Process, free_port, is_running, status_of, wait_until


def postgres_programs():
    """Debian keeps the server's programs off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert installed, "the tests need PostgreSQL: install it, or put initdb on the PATH"
    return installed[-1].parent


class Service(Process):
    """Its folder lasts through kills and restarts, until the end of its `with` block."""

    def __init__(self, command, **popen_options):
        self.folder = Path(tempfile.mkdtemp(prefix="echelon-service-"))
        super().__init__(command, self.folder / "log", cwd=self.folder, **popen_options)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGQUIT

    def __init__(self):
        self.port = free_port()
        self._numbers = itertools.count()
        programs = postgres_programs()
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        listen = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__([programs / "postgres", "-D", "data", *listen], user=user)
        if user:
            shutil.chown(self.folder, user)
        options = ["--username=echelon", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [programs / "initdb", "data", "--no-sync", *options],
            check=True,
            stdout=subprocess.DEVNULL,
            **self.popen_options,
        )

    def url(self, database="postgres"):
        return f"postgresql://echelon@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def create_database(self, template="template0"):
        name = f"echelon_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def drop_database(self, name):
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def kill(self):
        """kill -9 of the server and all its back ends, as in a crash of its machine."""
        children = []
        if self.running:
            self.popen.send_signal(signal.SIGSTOP)
            children = self.children()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        super().kill()
        wait_until(lambda: not any(map(is_running, children)), "PostgreSQL to end")


class Redis(Service):
    """It saves nothing, so a restart loses every queued message."""

    def __init__(self, *options):
        assert shutil.which("redis-server"), "the tests need redis-server on the PATH"
        self.port = free_port()
        listen = ["--bind", "127.0.0.1", "--port", self.port]
        super().__init__(["redis-server", *listen, "--save", "", *options])
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Nginx(Service):
    def __init__(self, port, blocks):
        """`blocks` go inside `http`, and listen on the port with TLS."""
        self.url = f"https://127.0.0.1:{port}"
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        super().__init__([program, "-p", ".", "-c", "nginx.conf", "-e", "stderr"])
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ {folders} {blocks} }}")

    def is_ready(self):
        return status_of(f"{self.url}/healthz") == 200


def self_signed(folder):
    """The files of a key and a certificate for 127.0.0.1."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    name = ["-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *name, *files], check=True, capture_output=True)
    return key, certificate
