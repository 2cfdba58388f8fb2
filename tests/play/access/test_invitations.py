"""An invitation opens one side."""

from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from combat.engine.commands import AddUnits, Declare, EditUnits, RollDice, SetPlayer
from combat.engine.errors import Refused
from combat.engine.state import Part
from combat.play.access import seat_changes
from combat.play.access.invitations import Invitations
from combat.play.access.seats import BattleSeats
from combat.play.campaign.battles import start_battle
from combat.play.messages.requests import BringBack, SendAway, Undo
from combat.store.tables.battles import StoredBattle
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import Client, wait_until
from tests.support.seats import Watch, invite_path, join, new_battle, ok, send
from tests.support.skirmish import skirmish, stored

CAVE = [spec(side, side, RIFLEMAN, fight="cave") for side in ("blue", "green")]


@pytest.fixture
def battle(host):
    return new_battle(host, skirmish(spec("amy", "blue", RIFLEMAN, player="amy")))["id"]


@pytest.fixture
def stranger(host):
    with Client(str(host.base_url)) as client:
        yield client


def links(host, battle):
    """By side's name, the path of its invitation."""
    return {
        each.get("side", {}).get("name"): api_path(each["link"]["url"])
        for each in ok(host.get(f"/api/battles/{battle}/invites"))["links"]
    }


def api_path(url):
    return urlsplit(url).path.replace("/join/", "/api/invites/")


def offered(client, link):
    return [part["id"] for part in ok(client.get(link))["parts"]]


def part_of(client, battle):
    return ok(client.get(f"/api/battles/{battle}"))["you"].get("player")


def test_opposed_players_get_different_links_and_spectators_one_with_no_parts(
    host, battle, stranger
):
    found = links(host, battle)
    assert {side: offered(stranger, link) for side, link in found.items()} == {
        "Blue": ["ann", "amy"],
        "Red": ["bob"],
        None: [],
    }
    assert invite_path(host, battle) == found["Blue"]
    assert "Red" not in stranger.get(found["Blue"]).text
    for link in (found["Blue"], found[None]):
        assert stranger.post(link, json={"player": "bob"}).status_code == 422
    assert ok(stranger.post(found[None]))["role"] == "spectator"


def test_a_party_has_one_link_which_stays_its_own_when_an_earlier_side_gains_a_part(host, stranger):
    setup = skirmish()
    setup = replace(setup, players=(), units=tuple(replace(u, player=None) for u in setup.units))
    battle = new_battle(host, setup)["id"]
    (link,) = links(host, battle).values()
    ok(send(host, battle, SetPlayer(Part("bob", "bob", "red"))))
    assert links(host, battle) == {"Red": link}
    ok(send(host, battle, SetPlayer(Part("ann", "ann", "blue"))))
    assert offered(stranger, link) == ["bob"]
    assert links(host, battle)["Red"] == link


def test_the_other_sides_link_is_no_use_to_a_player_even_by_way_of_watching(host, battle):
    ann, found = join(host, battle, "ann"), links(host, battle)
    for _ in range(2):
        assert ann.post(found["Red"], json={"player": "bob"}).status_code == 403
        page = ok(ann.get(found["Red"]))
        assert (page["parts"], "another side" in page["refusal"]) == ([], True)
        ok(ann.post(found["Red"]))
    ok(ann.post(found["Blue"], json={"player": "amy"}))
    assert part_of(ann, battle) == "amy"


def test_only_the_gm_moves_a_seat_to_another_side(host, battle):
    ann, found = join(host, battle, "ann"), links(host, battle)
    seating = f"/api/battles/{battle}/seating"
    seat = ok(host.get(seating))["changes"][0]["seat"]
    ok(host.post(seating, json={"player": "ann"}))
    assert offered(ann, found["Red"]) == []
    ok(host.post(seating, json={"player": "bob", "seat": seat}))
    assert (offered(ann, found["Red"]), offered(ann, found["Blue"])) == (["bob"], [])


def test_a_part_that_changes_side_goes_to_that_sides_link_with_its_holder(host, battle, stranger):
    ok(send(host, battle, SetPlayer(Part("cy", "Cy", "blue"))))
    cy, found = join(host, battle, "cy"), links(host, battle)
    ok(send(host, battle, SetPlayer(Part("cy", "Cy", "red"))))
    assert offered(stranger, found["Blue"]) == ["ann", "amy"]
    assert offered(cy, found["Red"]) == ["bob", "cy"]
    assert cy.post(found["Blue"], json={"player": "ann"}).status_code == 403


def test_replacing_one_sides_link_leaves_the_others(host, battle, stranger):
    old = links(host, battle)
    ok(host.post(f"/api/battles/{battle}/invite?side=red"))
    assert [stranger.get(link).status_code for link in old.values()] == [200, 404, 200]
    assert host.get(f"/api/battles/{battle}/invite?side=green").status_code == 422


def test_the_gm_sees_every_claim_through_an_undo_and_a_revoked_seat(host, battle):
    zoe, link = join(host, battle, "ann", name="Zoë"), invite_path(host, battle)
    for player in ("ann", "amy", None):
        ok(zoe.post(link, json={"player": player}))
    join(host, battle)
    seating = f"/api/battles/{battle}/seating"
    seat = ok(host.get(seating))["changes"][0]["seat"]
    ok(host.post(seating, json={"player": "bob", "seat": seat}))
    campaign = ok(host.get(f"/api/battles/{battle}"))["campaign"]
    ok(host.delete(f"/api/campaigns/{campaign}/seats/{seat}"))
    ok(send(host, battle, Undo()))
    changes = ok(host.get(seating))["changes"]
    assert [(c["name"], c["kind"], c.get("part")) for c in reversed(changes)] == [
        ("Zoë", "took", "ann"),
        ("Zoë", "left", "ann"),
        ("Zoë", "took", "amy"),
        ("Zoë", "left", "amy"),
        ("Guest 1", "watched", None),
        ("Guest 1", "given", "bob"),
        ("Guest 1", "revoked", "bob"),
    ]


def test_claims_come_in_pages_and_a_seat_has_only_so_many(sqlite_database, monkeypatch):
    monkeypatch.setattr(seat_changes, "PAGE", 3)
    monkeypatch.setattr(seat_changes, "MOST_CLAIMS", 2)
    places, seat = BattleSeats(StoredBattle.objects.get(id=stored())), None
    for part in (places.parts["ann"], None) * 2:
        seat = places.claim(seat, part, None, "")
    with pytest.raises(Refused, match="2 times"):
        places.claim(seat, places.parts["ann"], None, "")
    latest = seat_changes.page(places.battle, None)
    earlier = seat_changes.page(places.battle, latest.changes[-1].id)
    assert (latest.has_earlier, earlier.has_earlier) == (True, False)
    assert [each.kind for each in latest.changes + earlier.changes] == ["left", "took"] * 2


def test_a_fork_has_its_own_links_and_its_seats_keep_to_their_sides(sqlite_database):
    source = StoredBattle.objects.get(id=stored())
    fork, places = start_battle(source.campaign, skirmish()), BattleSeats(source)
    seat = places.claim(None, places.parts["ann"], None, "")
    places.claim(seat, None, None, "")
    places.copy_to(fork)
    assert Invitations(fork).to_play().token != Invitations(source).to_play().token
    assert [bool(BattleSeats(fork).refusal(seat, side)) for side in ("blue", "red")] == [
        False,
        True,
    ]


def test_the_tv_keeps_its_code_follows_a_new_link_and_shows_no_sides_unasked(host, battle):
    def shown(tv):
        return api_path(tv.expect("join_code").get("url", ""))

    switch = f"/api/battles/{battle}/join-code"
    with Watch(host, battle, spectator="true") as tv:
        ok(host.post(switch, json={"shown": True}))
        assert shown(tv) == links(host, battle)[None]
        ok(host.post(switch, json={"shown": True, "side": "red"}))
        assert shown(tv) == links(host, battle)["Red"]
        new = api_path(ok(host.post(f"/api/battles/{battle}/invite?side=red"))["url"])
        assert shown(tv) == new
    with Watch(host, battle, spectator="true") as reloaded:
        assert shown(reloaded) == new
        ok(host.post(switch, json={"shown": False}))
        assert shown(reloaded) == ""


def side_adventure(host, **setup):
    battle = new_battle(host, skirmish(*CAVE, fights=[fight("cave", **setup)]))["id"]
    return battle, ok(send(host, battle, SendAway("cave")))["battle"]


@pytest.mark.parametrize("way", ["invitation", "seating"])
def test_a_part_added_in_a_side_adventure_plays_there_and_after_it(host, stranger, way):
    battle, away = side_adventure(host, hidden=True)
    ok(send(host, away, SetPlayer(Part("cy", "Cy", "green"))))
    if way == "invitation":
        joined = ok(stranger.post(links(host, away)["Green"], json={"player": "cy"}))
        assert joined["battle"] == away
    else:
        ok(stranger.post(invite_path(host, battle)))
        seat = ok(host.get(f"/api/battles/{away}/seating"))["changes"][0]["seat"]
        ok(host.post(f"/api/battles/{away}/seating", json={"player": "cy", "seat": seat}))
    assert ok(stranger.get(f"/api/battles/{away}"))["you"]["name"] == "Cy"
    assert send(stranger, battle, RollDice("d6")).status_code < 500
    ok(send(host, away, EditUnits(("green",), player="cy")))
    ok(send(stranger, away, Declare({"green": ()})))
    ok(send(host, battle, BringBack("cave")))
    ok(send(stranger, battle, Declare({"green": ()})))


def test_a_player_who_is_given_a_unit_in_a_secret_side_adventure_is_let_in(host):
    battle, away = side_adventure(host, hidden=True)
    bob = join(host, battle, "bob")
    assert bob.get(f"/api/battles/{away}").status_code == 403
    ok(send(host, away, AddUnits((spec("spy", "red", RIFLEMAN, fight="cave", player="bob"),))))
    wait_until(lambda: bob.get(f"/api/battles/{away}").is_success)
    ok(send(bob, away, Declare({"spy": ()})))
