"""The manual's own nginx settings, in front of two web processes."""

import re
import ssl
from contextlib import ExitStack

import pytest

from combat.engine.commands import Note
from tests.support.cluster import Cluster, sign_in
from tests.support.processes import ROOT, Client, free_port
from tests.support.seats import Watch, join, new_battle, ok, send
from tests.support.services import Nginx, self_signed
from tests.support.skirmish import skirmish

COMMANDS = 'http_request_seconds_count{method="POST",route="/api/battles/<slug:battle>/commands"'


def manuals_blocks(changes):
    manual = (ROOT / "docs/server.md").read_text("utf-8")
    blocks = "".join(re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL))
    for written, ours in changes.items():
        assert written in blocks
        blocks = blocks.replace(written, str(ours))
    return blocks


@pytest.fixture
def proxied(tmp_path):
    """The servers, a GM who comes through nginx, and a way to open sockets through it."""
    port, (key, certificate) = free_port(), self_signed(tmp_path)
    address = f"https://127.0.0.1:{port}"
    with Cluster(tmp_path, workers=0, env={"ECHELON_URL": address}) as servers:
        changes = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/table.pem": certificate,
            "/etc/ssl/table.key": key,
            "proxy_pass http://127.0.0.1:8000": "proxy_pass http://echelon",
            **{f":{8000 + n};": f":{web.port};" for n, web in enumerate(servers.webs)},
        }
        trust = {"ssl": ssl.create_default_context(cafile=certificate), "max_queue": None}
        servers.add_gm()
        gm = Client(address, headers={"Origin": address})
        with Nginx(port, manuals_blocks(changes)), gm, ExitStack() as sockets:
            assert sign_in(gm, "gm").status_code == 302
            yield servers, gm, lambda who, battle: sockets.enter_context(Watch(who, battle, trust))


def test_each_battle_stays_on_one_process_and_moves_when_that_dies(proxied):
    servers, gm, watch = proxied

    def of_each(metric):
        return [servers.metric(web, metric) for web in servers.webs]

    tables = {}
    while len(tables) < 6 or 0 in of_each("open_sockets"):
        battle, before = new_battle(gm, skirmish())["id"], of_each("open_sockets")
        with join(gm, battle, "ann") as ann:
            tables[battle] = [watch(who, battle) for who in (gm, ann, ann, gm)]
        opened = [now - was for now, was in zip(of_each("open_sockets"), before, strict=True)]
        assert sorted(opened) == [0, 4]

    for battle, watches in tables.items():
        before = of_each(COMMANDS)
        for _ in range(5):
            ok(send(gm, battle, Note("over HTTP")))
        watches[1].until(lambda ann=watches[1]: len(ann.story) == 5)
        served = [now - was for now, was in zip(of_each(COMMANDS), before, strict=True)]
        assert sorted(served) == [0, 5]

    servers.webs[0].kill()
    for battle in tables:
        again = watch(gm, battle)
        ok(send(gm, battle, Note("moved")))
        again.until(lambda again=again: any("moved" in line for line in again.story))
