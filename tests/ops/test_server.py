"""Server mode, as real processes."""

import json
import signal
from functools import partial

import httpx
import pytest
import redis
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.support.cluster import Cluster, Web, sign_in
from tests.support.processes import (
    ECHELON,
    Client,
    Process,
    echelon,
    free_port,
    status_of,
    wait_until,
)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), workers=0) as cluster:
        cluster.add_gm()
        yield cluster


def metrics(url, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.get(f"{url}/metrics", headers=headers, timeout=60, trust_env=False)


def is_signed_in(client, web):
    return client.get(f"{web.url}/api/me").json()["host"]


def test_a_gm_is_known_to_every_web_process_until_disabled(servers):
    servers.add_gm("second")
    with servers.gm_client("second") as gm:
        assert all(is_signed_in(gm, web) for web in servers.webs)
        servers.run("gm", "disable", "second")
        assert not any(is_signed_in(gm, web) for web in servers.webs)
        assert servers.run("gm", "list") == "gm\nsecond (disabled)\n"
        servers.run("gm", "password", "second", stdin="a new and longer one\n")
        assert sign_in(gm, "second", "a new and longer one").status_code == 302


@pytest.mark.parametrize(
    ("arguments", "password", "cause"),
    [
        (["add", "gm"], "long enough really", "already exists"),
        (["add", "third"], "short", "too short"),
        (["add", "two words"], "long enough really", "valid username"),
        (["password", "nobody"], "long enough really", "no GM called nobody"),
    ],
)
def test_a_bad_account_is_refused(servers, arguments, password, cause):
    done = echelon("gm", *arguments, env=servers.env, stdin=password)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("name", "down"), [("redis", {"redis", "jobs"}), ("postgres", {"database"})]
)
def test_readiness_follows_each_service_and_health_does_not(servers, name, down):
    service = getattr(servers, name)
    service.kill()
    answer = httpx.get(f"{servers.url}/readyz", timeout=60, trust_env=False)
    assert answer.status_code == 503
    assert answer.json() == {part: part not in down for part in ("database", "redis", "jobs")}
    assert status_of(f"{servers.url}/healthz") == 200
    service.start()
    for web in servers.webs:
        wait_until(lambda web=web: status_of(f"{web.url}/readyz") == 200, "readiness")


def test_readiness_tells_when_redis_answers_but_takes_no_job(servers):
    with redis.Redis.from_url(servers.redis.url) as admin, Client(servers.url) as probe:
        admin.config_set("maxmemory", 1)
        refused = probe.get("/readyz")
        admin.config_set("maxmemory", 0)
        assert refused.status_code == 503
        assert refused.json() == {"database": True, "redis": True, "jobs": False}
        assert probe.get("/readyz").status_code == 200
        assert admin.llen("readiness") == 0


def test_metrics_are_for_the_operator_only(servers):
    assert metrics(servers.url, "guess").status_code == 401
    text = metrics(servers.url, servers.env["ECHELON_METRICS_TOKEN"]).text
    assert 'echelon_service_up{service="database"} 1.0' in text
    assert 'route="/healthz",status="200"' in text


def test_sockets_are_counted_and_only_our_own_origin_opens_one(servers):
    count = partial(servers.metric, servers.webs[0], "open_sockets")
    with servers.gm_client() as gm:
        battle = gm.post("/api/samples/boarding-action", json={}).json()["id"]
        cookie = {"Cookie": f"sessionid={gm.cookies['sessionid']}"}
    address = f"{servers.webs[0].socket_url}/ws/battles/{battle}"
    open_from = partial(connect, address, additional_headers=cookie, proxy=None)
    with pytest.raises(InvalidStatus, match="403"), open_from(origin="http://other.test"):
        pass
    with open_from(origin=servers.url) as socket:
        socket.recv(60)
        assert count() == 1
    wait_until(lambda: count() == 0, "the socket to close")


def test_metrics_are_off_without_a_token(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_logs_are_json_and_hold_no_tokens(servers):
    for path in (
        "/gm/s3cret",
        "/seat/s3cret",
        "/join/s3cret",
        "/api/invites/s3cret",
        "/?token=s3cret",
    ):
        status_of(servers.url + path)
    with servers.gm_client() as gm:
        session = gm.cookies["sessionid"]
    log = servers.webs[0].output
    lines = [json.loads(line) for line in log.splitlines()]
    assert {"method": "POST", "route": "/accounts/sign-in", "status": 302}.items() <= lines[
        -1
    ].items()
    assert "s3cret" not in log
    assert session not in log


def test_processes_on_one_port_pool_their_metrics(servers, tmp_path):
    with Web(free_port(), tmp_path / "log", servers.env, ["--processes", 2]) as web:
        for _ in range(20):
            assert status_of(f"{web.url}/accounts/style.css") == 200
        text = metrics(web.url, servers.env["ECHELON_METRICS_TOKEN"]).text
    assert 'count{method="GET",route="/accounts/style.css",status="200"} 20.0' in text
    assert web.popen.returncode == 0


def test_behind_a_tls_proxy(servers, tmp_path):
    env = servers.env | {"ECHELON_URL": "https://Table.Example.org:443/"}
    host = {"Host": "table.example.org"}
    with (
        Web(free_port(), tmp_path / "log", env) as web,
        Client(web.url, headers=host) as proxy,
    ):
        assert proxy.get("/x").headers["Location"] == "https://table.example.org/x"
        proxy.headers["X-Forwarded-Proto"] = "https"
        page = proxy.get("/accounts/sign-in")
        assert page.status_code == 200
        assert "Secure" in page.headers["Set-Cookie"]
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert proxy.get("/accounts/sign-in", headers={"Host": "other.test"}).status_code == 400
        downgraded = proxy.post("/api/x", headers={"Origin": "http://table.example.org"})
        assert downgraded.json()["detail"] == "this request came from another site"


def test_a_worker_shows_that_it_lives_and_outlasts_redis(servers, tmp_path):
    heartbeat = tmp_path / "heartbeat"
    command = [*ECHELON, "worker", "--heartbeat", heartbeat]
    with Process(command, tmp_path / "log", servers.env) as worker:
        wait_until(heartbeat.exists, "the first heartbeat")
        servers.redis.kill()
        wait_until(lambda: "Trying again" in worker.output, "the worker to miss Redis")
        servers.redis.start()
        heartbeat.unlink()
        wait_until(heartbeat.exists, "another heartbeat")
        worker.popen.send_signal(signal.SIGTERM)
        assert worker.popen.wait(60) == 0
