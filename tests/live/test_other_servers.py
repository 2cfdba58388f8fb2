"""`config.asgi` under a server that is not ours."""

import asyncio
import json
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from combat.engine.commands import Note
from combat.live.plain_asgi import with_posting
from combat.live.sockets import Socket
from combat.live.wire import framed
from tests.support.cluster import Cluster, Web, sign_in
from tests.support.processes import ROOT, Client, free_port
from tests.support.seats import Watch, invite_path, new_battle, ok, open_socket
from tests.support.serving import serving
from tests.support.wars import job_when, unattended


def test_stock_uvicorn_serves_sockets_and_jobs_even_with_no_lifespan(tmp_path):
    with Cluster(tmp_path, webs=1, workers=1) as cluster:
        cluster.add_gm()
        cluster.webs[0].stop()
        web = Web(free_port(), tmp_path / "log", cluster.env)
        options = ["--app-dir", str(ROOT), "--port", str(web.port), "--lifespan", "off"]
        web.command = [sys.executable, "-m", "uvicorn", "config.asgi:application", *options]
        with web, Client(web.url) as gm, Client(web.url) as stranger:
            sign_in(gm, "gm")
            battle = new_battle(gm, unattended())["id"]
            with Watch(gm, battle) as watch:
                watch.do(Note("Grüße ⚓"))
                assert "Grüße ⚓" in " ".join(watch.story)
            job_when(gm, battle, "ready")
            with open_socket(stranger, f"/ws/battles/{battle}") as refused:
                assert json.loads(refused.recv(60))["code"] == "unknown_caller"
                with pytest.raises(ConnectionClosed, match="4403"):
                    refused.recv(60)
            secret = invite_path(gm, battle)
            ok(stranger.get(secret))
        assert "Traceback" not in web.output, web.output
        assert secret not in web.output


class Idle(Socket):
    async def connect(self):
        await self.accept()
        self.scope["opened"].put_nowait(self)
        self.gone = asyncio.Event()

    async def disconnect(self, code):
        self.gone.set()


@pytest.fixture
async def ends():
    """A client, and the server's end of its socket."""
    opened = asyncio.Queue()

    async def application(scope, receive, send):
        await with_posting(Idle.as_asgi())(scope | {"opened": opened}, receive, send)

    async with serving(application, ws="auto") as connect:
        yield await connect("/", max_size=None), await opened.get()


async def test_a_burst_of_any_sizes_arrives_whole_and_in_order(ends, settings):
    client, server = ends
    sizes = [2 * settings.MAX_SOCKET_BACKLOG_BYTES, 0, 125, 126, 2**16 - 1, 2**16]
    for size in sizes:
        server.post(framed(b"x" * size))
    assert [await client.recv() for _ in sizes] == ["x" * size for size in sizes]


async def test_a_patch_may_follow_a_view_that_is_longer_than_the_backlog(ends, settings):
    client, server = ends
    view = "x" * 3 * settings.MAX_SOCKET_BACKLOG_BYTES
    client.transport.pause_reading()
    for text in view, "patch":
        server.post(framed(text.encode()))
        await asyncio.sleep(0)
    client.transport.resume_reading()
    assert [len(await client.recv()), await client.recv()] == [len(view), "patch"]


async def test_a_client_that_stops_reading_is_let_go_at_the_limit(ends, settings):
    client, server = ends
    client.transport.pause_reading()
    posted = 0
    while not server.gone.is_set():
        assert posted < 4 * settings.MAX_SOCKET_BACKLOG_BYTES
        server.post(framed(b" " * 2**18))
        posted += 2**18
        await asyncio.sleep(0)
    assert posted > settings.MAX_SOCKET_BACKLOG_BYTES
