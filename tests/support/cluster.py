"""Server mode as local processes, each of which can be killed and restarted."""

import secrets
from contextlib import ExitStack
from pathlib import Path

from tests.support.processes import ECHELON, Client, Process, echelon, free_port, status_of
from tests.support.services import Postgres, Redis

PASSWORD = "torpedoes in the water"
SIGN_IN = "/accounts/sign-in"


class Web(Process):
    def __init__(self, port, log_file, env, options=(), program=ECHELON):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.socket_url = f"ws://127.0.0.1:{port}"
        command = [*program, "serve", "--port", port, *options]
        super().__init__(command, log_file, env, cwd=Path(log_file).parent)

    def is_ready(self):
        return status_of(f"{self.url}/healthz") == 200


class Cluster:
    """PostgreSQL, Redis, web processes and workers, for the length of a `with` block.

    Each web process has its own port, so that a test chooses which one a client talks to.
    """

    gm_path = SIGN_IN

    def __init__(self, folder, webs=2, workers=2, env=None, program=ECHELON, host="127.0.0.1"):
        self.folder, self.program, self.host = Path(folder), program, host
        self._ports = [free_port() for _ in range(webs)]
        self.port = self._ports[0]
        self._worker_count = workers
        self._extra_env = env or {}

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            self.postgres = stack.enter_context(Postgres())
            self.redis = stack.enter_context(Redis())
            self.env = {
                "DATABASE_URL": self.postgres.url(self.postgres.create_database()),
                "REDIS_URL": self.redis.url,
                "ECHELON_URL": f"http://{self.host}:{self.port}",
                "ECHELON_SECRET_KEY": secrets.token_urlsafe(50),
                "ECHELON_METRICS_TOKEN": secrets.token_urlsafe(),
            } | self._extra_env
            self.run("migrate")
            self.webs = [
                Web(port, self.folder / f"web-{port}.log", self.env, program=self.program)
                for port in self._ports
            ]
            work = [*self.program, "worker"]
            self.workers = [
                Process(work, self.folder / f"worker-{number}.log", self.env, cwd=self.folder)
                for number in range(self._worker_count)
            ]
            for process in self.webs + self.workers:
                process.launch()
                stack.callback(process.stop)
            for web in self.webs:
                web.start()
            self.url = self.webs[0].url
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def output(self):
        return "".join(process.output for process in self.webs + self.workers)

    def run(self, *arguments, stdin=""):
        """Runs an operator's command that must succeed, and returns its output."""
        done = echelon(*arguments, env=self.env, stdin=stdin, program=self.program, cwd=self.folder)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def add_gm(self, name="gm"):
        self.run("gm", "add", name, stdin=PASSWORD)

    def metric(self, web, name):
        """The sum of those that begin so."""
        headers = {"Authorization": f"Bearer {self.env['ECHELON_METRICS_TOKEN']}"}
        with Client(web.url, headers=headers) as client:
            text = client.get("/metrics").raise_for_status().text
        lines = (line for line in text.splitlines() if line.startswith(f"echelon_{name}"))
        return sum(float(line.split()[-1]) for line in lines)

    def gm_client(self, name="gm", web=0):
        """An HTTP client signed in to an account that `add_gm` made."""
        client = Client(self.webs[web].url)
        assert sign_in(client, name).status_code == 302
        return client


def sign_in(client, name, password=PASSWORD):
    client.get(SIGN_IN)
    form = {
        "username": name,
        "password": password,
        "csrfmiddlewaretoken": client.cookies["csrftoken"],
    }
    return client.post(SIGN_IN, data=form)
