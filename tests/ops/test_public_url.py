"""`echelon play --public-url`, behind an HTTPS tunnel on loopback."""

import json
import ssl

import pytest
import segno
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.laptop import Laptop
from tests.support.processes import Client, echelon
from tests.support.seats import invite_path, new_battle, ok, send
from tests.support.skirmish import shoots, skirmish
from tests.support.stand_ins import Tunnel


@pytest.fixture(scope="module")
def tunnelled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tunnel")
    with Tunnel(folder) as tunnel:
        public = f"https://127.0.0.1:{tunnel.port}"
        with Laptop(folder, more=["--public-url", f"{public}/"]) as laptop:
            tunnel.to = laptop.port
            yield laptop, tunnel, public


@pytest.fixture(params=[False, True], ids=["as it came", "rewritten"])
def table(request, tunnelled):
    """The GM at the laptop, a battle, and a browser that comes through the tunnel."""
    laptop, tunnel, public = tunnelled
    tunnel.rewrites = request.param
    with laptop.gm_client() as gm, Client(public, headers={"Origin": public}) as visitor:
        yield gm, new_battle(gm, skirmish())["id"], visitor


async def first_message(visitor, battle, origin=None):
    """The blocking client would use one TLS socket from two threads."""
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())}
    url = f"wss://{visitor.base_url.netloc.decode()}/ws/battles/{battle}"
    origin = origin or visitor.headers["Origin"]
    async with connect(url, ssl=tls, origin=origin, additional_headers=headers, proxy=None) as ws:
        return json.loads(await ws.recv())


async def test_a_visitor_from_loopback_is_not_the_gm(table):
    _, battle, visitor = table
    me = ok(visitor.get("/api/me"))
    assert (me["host"], me["campaigns"]) == (False, [])
    assert visitor.post("/api/campaigns", json={"name": "Mine"}).status_code == 401
    assert visitor.get(f"/api/battles/{battle}").status_code == 401
    assert (await first_message(visitor, battle))["code"] == "unknown_caller"


async def test_a_player_joins_and_plays_by_the_public_link(table):
    gm, battle, visitor = table
    link = ok(gm.get(f"/api/battles/{battle}/invite"))
    assert link["url"].startswith(f"{visitor.headers['Origin']}/join/")
    assert link["qr"] == segno.make_qr(link["url"]).svg_data_uri(light="white", omitsize=True)
    joined = visitor.post(invite_path(gm, battle), json={"player": "ann"})
    assert {"Secure", "HttpOnly"} <= set(joined.headers["Set-Cookie"].split("; "))
    ok(send(visitor, battle, shoots("ann")))
    assert (await first_message(visitor, battle))["you"]["role"] == "player"

    foreign = "https://elsewhere.test"
    assert (
        visitor.delete(f"/api/battles/{battle}/missed", headers={"Origin": foreign}).status_code
        == 403
    )
    with pytest.raises(InvalidStatus, match="403"):
        await first_message(visitor, battle, foreign)


def test_the_gm_still_plays_on_plain_http_and_may_use_the_tunnel_too(tunnelled, table):
    laptop, visitor = tunnelled[0], table[2]
    with Client(laptop.url) as at_home:
        assert "Secure" not in at_home.get(laptop.gm_path).headers["Set-Cookie"]
    answer = visitor.get(laptop.gm_path)
    assert (answer.headers["Location"], "Secure" in answer.headers["Set-Cookie"]) == ("/", True)
    assert ok(visitor.get("/api/me"))["host"]


@pytest.mark.parametrize("address", ["table.test", "https://table.test/echelon"])
def test_an_address_that_links_could_not_use_is_refused(tmp_path, address):
    done = echelon("play", "--data", tmp_path, "--public-url", address)
    assert (done.returncode, "--public-url must look like" in done.stderr) == (2, True)
