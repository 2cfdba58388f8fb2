"""Laptop mode, started as a GM starts it."""

import re
from pathlib import Path

from tests.support.processes import ECHELON, Client, Process, free_port, status_of


class Laptop(Process):
    """A real `echelon play`, with its data and its log in `folder`."""

    def __init__(self, folder, env=None, program=ECHELON, more=()):
        self.data = Path(folder) / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}"
        options = ["--data", self.data, "--host", "127.0.0.1", "--port", self.port, "--no-browser"]
        command = [*program, "play", *options, *more]
        super().__init__(command, Path(folder) / "play.log", env, cwd=folder)

    def is_ready(self):
        return status_of(f"{self.url}/healthz") == 200

    @property
    def gm_link(self):
        return re.findall(r"GM's link.*?(http://\S+)", self.output)[-1]

    @property
    def gm_path(self):
        return self.gm_link.removeprefix(self.url)

    def gm_client(self):
        """An HTTP client that has followed the GM's link, and holds its cookie."""
        client = Client(self.url)
        client.get(self.gm_path)
        return client
