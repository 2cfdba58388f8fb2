from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from django.test import Client as DjangoClient
from websockets.exceptions import ConnectionClosed

from combat.api import seats as seat_routes
from combat.play.seats import laptop_gm_link
from tests.support.processes import Client
from tests.support.seats import Watch, invite_path, join, new_battle, ok
from tests.support.skirmish import shoots, skirmish, stored


@pytest.fixture
def made(host):
    return new_battle(host, skirmish())


@pytest.fixture
def browser(host):
    return lambda: Client(str(host.base_url))


def you(client, battle):
    return ok(client.get(f"/api/battles/{battle}"))["you"]


def test_a_part_is_taken_once(host, made, browser):
    invite, first = invite_path(host, made["id"]), browser()
    assert [part.get("taken_by") for part in ok(first.get(invite))["parts"]] == [None, None]
    for _ in range(2):
        ok(first.post(invite, json={"player": "ann", "name": "<b>Zoë</b>"}))
    assert you(first, made["id"]) == {"role": "player", "name": "<b>Zoë</b>", "player": "ann"}
    assert ok(first.get(invite))["parts"][0]["yours"]
    late = browser().post(invite, json={"player": "ann"})
    assert late.json()["detail"] == "<b>Zoë</b> has already taken ann"
    assert browser().post(invite, json={"player": "cy"}).status_code == 422
    assert len(ok(host.get(f"/api/campaigns/{made['campaign']}/seats"))) == 1


def test_of_many_who_tap_at_once_one_gets_the_part(host, made, browser):
    invite = invite_path(host, made["id"])
    with ThreadPoolExecutor(5) as pool:
        taps = pool.map(lambda _: browser().post(invite, json={"player": "ann"}), range(5))
    assert sorted(tap.status_code for tap in taps) == [200, 422, 422, 422, 422]


def test_the_gm_stays_gm_whatever_link_they_open(host, made):
    battle, ann = made["id"], join(host, made["id"], "ann")
    assert ok(host.post(invite_path(host, battle), json={"player": "bob"}))["role"] == "gm"
    host.get(ok(ann.get(f"/api/campaigns/{made['campaign']}/my-seat"))["link"]["url"])
    assert you(host, battle)["role"] == "gm"
    assert you(join(host, battle, "bob"), battle)["player"] == "bob"


def test_one_browser_holds_seats_in_several_campaigns(host, made):
    other, unshared = new_battle(host, skirmish()), new_battle(host, skirmish(), made["campaign"])
    client = join(host, made["id"], "ann")
    ok(client.post(invite_path(host, other["id"])))
    listed = ok(client.get("/api/battles"))
    assert {each["id"]: each["role"] for each in listed} == {
        made["id"]: "player",
        other["id"]: "spectator",
    }
    assert not any("summary" in each for each in listed)
    assert client.get(f"/api/battles/{unshared['id']}").status_code == 403


def test_a_seat_moves_to_another_device_by_its_link(host, made, browser):
    key = ok(join(host, made["id"], "ann").get(f"/api/campaigns/{made['campaign']}/my-seat"))
    phone = browser()
    landing = phone.get(key["link"]["url"])
    assert (landing.status_code, landing.headers["Location"]) == (302, "/")
    assert "HttpOnly" in landing.headers["Set-Cookie"]
    assert you(phone, made["id"])["player"] == "ann"


def test_freeing_a_part_and_revoking_a_seat_reach_its_open_socket(host, made):
    battle, seats = made["id"], f"/api/campaigns/{made['campaign']}/seats"
    client = join(host, battle, "ann")
    with Watch(client, battle) as ann:
        ok(host.post(f"/api/battles/{battle}/seating", json={"player": "ann"}))
        assert ann.expect("view")["you"]["role"] == "spectator"
        assert ann.ask(shoots("ann"))["detail"] == "a spectator can only watch"
        ok(host.delete(f"{seats}/{ok(host.get(seats))[0]['id']}"))
        assert ann.expect("problem")["code"] == "forbidden"
        with pytest.raises(ConnectionClosed, match="4403"):
            ann.read()
    assert client.get(f"/api/battles/{battle}").status_code == 401


def test_a_bot_plays_by_its_token(host, made, browser):
    battle, bot = made["id"], browser()
    key = ok(host.post(f"/api/campaigns/{made['campaign']}/seats", json={"name": "Bot"}))
    ok(host.post(f"/api/battles/{battle}/seating", json={"player": "bob", "seat": key["id"]}))
    bot.headers["Authorization"] = f"Bearer {key['token']}"
    with Watch(bot, battle) as watch:
        watch.do(shoots("bob"))
    assert bot.get(f"/api/battles/{battle}?player=ann").status_code == 403
    assert "bob" not in ok(bot.get(f"/api/battles/{battle}?spectator=true"))["view"]["orders"]


def test_a_new_invitation_ends_the_old_one(host, made, browser):
    old, ann = invite_path(host, made["id"]), join(host, made["id"], "ann")
    ok(host.post(f"/api/battles/{made['id']}/invite"))
    assert browser().get(old).status_code == 404
    assert you(ann, made["id"])["player"] == "ann"


@pytest.mark.parametrize("path", ["/gm/wrong", "/seat/wrong"])
def test_a_wrong_link_lets_nobody_in(browser, path):
    client = browser()
    assert client.get(path).status_code == 404
    assert not ok(client.get("/api/me"))["host"]


@pytest.mark.parametrize(
    ("own", "shown"), [("localhost:8000", "192.168.1.9:8000"), ("table.local:81", "table.local:81")]
)
def test_an_invitation_names_an_address_that_a_phone_can_reach(
    sqlite_database, monkeypatch, own, shown
):
    monkeypatch.setattr(seat_routes, "address_for_players", lambda: "192.168.1.9")
    gm = DjangoClient(headers={"Host": own})
    gm.get(laptop_gm_link())
    link = gm.get(f"/api/battles/{stored()}/invite").json()
    assert urlsplit(link["url"]).netloc == shown
    assert link["qr"].startswith("data:image/svg+xml")
