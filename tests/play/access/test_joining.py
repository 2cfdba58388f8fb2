from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.test import Client as DjangoClient
from websockets.exceptions import ConnectionClosed

from combat.engine.commands import SetPlayer
from combat.engine.state import Part
from combat.play.access.seats import laptop_gm_link
from config import network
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
    assert [part.get("taken_by") for part in ok(first.get(invite))["parts"]] == [None]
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
    monkeypatch.setattr(network, "addresses_for_players", lambda: ["192.168.1.9", "10.0.0.2"])
    gm = DjangoClient(headers={"Host": own})
    gm.get(laptop_gm_link())
    link = gm.get(f"/api/battles/{stored()}/invite").json()
    assert urlsplit(link["url"]).netloc == shown
    assert link["qr"].startswith("data:image/svg+xml")


def test_the_gm_chooses_among_the_laptops_addresses(sqlite_database, monkeypatch):
    monkeypatch.setattr(network, "addresses_for_players", lambda: ["10.0.0.23", "192.168.56.1"])
    gm = DjangoClient(headers={"Host": "localhost:8000"})
    gm.get(laptop_gm_link())
    path = f"/api/battles/{stored()}/invites"

    def hosts(address):
        links = gm.get(path, {"address": address}).json()["links"]
        return {urlsplit(each["link"]["url"]).hostname for each in links}

    assert gm.get(path).json()["addresses"] == ["10.0.0.23", "192.168.56.1"]
    assert hosts("192.168.56.1") == {"192.168.56.1"}
    assert hosts("") == hosts("192.168.0.7") == {"10.0.0.23"}, "one of another day is passed over"


@pytest.mark.parametrize("player", ["ann", None])
def test_a_claim_whose_answer_was_lost_takes_one_seat(host, made, browser, player):
    invite, claim = invite_path(host, made["id"]), {"player": player, "id": uuid4().hex}
    clients = [browser() for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda client: ok(client.post(invite, json=claim)), clients))
    assert len(ok(host.get(f"/api/campaigns/{made['campaign']}/seats"))) == 1
    assert [you(client, made["id"]).get("player") for client in clients] == [player] * 3


def test_those_with_no_name_are_called_by_todays_part(host, made):
    first, second = join(host, made["id"], "ann"), join(host, made["id"], "bob", name="Zoë")
    battle = new_battle(host, skirmish(), made["campaign"])["id"]
    for client, part in ((first, "bob"), (second, "ann")):
        ok(client.post(invite_path(host, battle, part), json={"player": part}))
    assert [you(first, each)["name"] for each in (made["id"], battle)] == ["ann", "bob"]
    seats = ok(host.get(f"/api/campaigns/{made['campaign']}/seats"))
    assert [seat["name"] for seat in seats] == ["bob", "Zoë"]
    whisper = {"text": "psst", "to_player": "bob"}
    assert ok(host.post(f"/api/battles/{battle}/chat", json=whisper))["whispered_to"] == "bob"

    def called(watch):
        return {part: each["name"] for part, each in watch.presence["players"].items()}

    with Watch(host, battle) as gm:
        gm.expect("presence")
        assert called(gm) == {"ann": "Zoë", "bob": "bob"}
        gm.do(SetPlayer(Part("bob", "Gunner", "red")))
        gm.until(lambda: called(gm)["bob"] == "Gunner")


def test_a_player_whose_part_the_gm_takes_is_told_until_they_have_another(host, made):
    battle, seating = made["id"], f"/api/battles/{made['id']}/seating"
    ann, cy = join(host, battle, "ann"), join(host, battle, name="Cy")
    seat = ok(cy.get(f"/api/campaigns/{made['campaign']}/my-seat"))["id"]
    with Watch(ann, battle) as watch:
        ok(host.post(seating, json={"player": "ann", "seat": seat}))
        notice = watch.expect("view")["you"]["notice"]
    assert notice == "The GM has given ann to Cy. You are watching."
    ok(host.post(seating, json={"player": "ann"}))
    assert you(cy, battle)["notice"] == "The GM has freed your part, ann. You are watching."
    ok(ann.post(invite_path(host, battle), json={"player": "ann"}))
    assert "notice" not in you(ann, battle)
