"""Two web processes on PostgreSQL and Redis."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
from websockets.exceptions import ConnectionClosed

from combat.engine.commands import Note
from combat.play.messages.requests import Undo
from tests.support.cluster import Cluster
from tests.support.processes import wait_until
from tests.support.seats import (
    WAIT_SECONDS,
    Watch,
    join,
    new_battle,
    ok,
    open_socket,
    submission,
    view_of,
)
from tests.support.skirmish import shoots, skirmish


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), workers=0) as cluster:
        cluster.add_gm()
        yield cluster


@pytest.fixture
def table(servers):
    """The GM and Ann are on one process, and Bob on the other."""
    with servers.gm_client() as host:
        made = new_battle(host, skirmish())
        battle = made["id"]
        clients = (
            host,
            join(host, battle, "ann"),
            join(host, battle, "bob", url=servers.webs[1].url),
        )
        gm, ann, bob = (Watch(client, battle) for client in clients)
        with gm, ann, bob:
            yield made, clients, gm, ann, bob


def test_players_on_different_processes_share_rounds_presence_and_undo(table):
    made, clients, gm, ann, bob = table
    for number in range(2, 6):
        ann.post(shoots("ann"))
        bob.post(shoots("bob"))
        for watch in (ann, bob):
            assert watch.answer()["type"] == "done"
        for watch in (gm, ann, bob):
            watch.until(lambda watch=watch, number=number: watch.view.clock.round == number)
    assert bob.story == ann.story
    assert bob.view == view_of(clients[2], made["id"])
    gm.do(Undo())
    bob.until(lambda: bob.history["epoch"] == 1)
    assert bob.view.clock.round == 4
    for watch in (gm, bob):
        watch.until(lambda watch=watch: online(watch) == {"ann", "bob"})
    assert bob.presence["gm_online"]


def test_more_requests_at_once_than_the_pool_has_connections(table):
    made, (host, *_), _, _, bob = table
    commands = f"/api/battles/{made['id']}/commands"
    with ThreadPoolExecutor(40) as pool:
        sent = [submission(Note(f"note {number}"), 1, 0) for number in range(40)]
        answers = list(pool.map(lambda body: host.post(commands, json=body), sent))
    assert [answer.status_code for answer in answers] == [200] * 40
    bob.until(lambda: len(bob.story) == 40)


def online(watch):
    players = watch.presence["players"] if watch.presence else {}
    return {part for part, attendee in players.items() if attendee["online"]}


def test_a_process_hears_only_of_the_battles_and_war_rooms_that_it_holds(servers):
    with servers.gm_client() as host, servers.gm_client(web=1) as there:
        ours, theirs = (new_battle(host, skirmish()) for _ in range(2))
        war_room = open_socket(there, f"/ws/campaigns/{theirs['campaign']}/dashboard")
        with Watch(host, ours["id"]) as gm, war_room, redis.from_url(servers.redis.url) as probe:
            assert json.loads(war_room.recv(WAIT_SECONDS))["whole"]
            topics = ours["id"], theirs["campaign"], ours["campaign"], theirs["id"]

            def followers():
                groups = (f"echelon/0__group__{topic}" for topic in topics)
                return [number for _, number in probe.pubsub_numsub(*groups)]

            wait_until(lambda: followers() == [1, 1, 0, 0])
            gm.do(Note("before the other came"))
            with Watch(there, ours["id"]) as late:
                gm.do(Note("after"))
                late.until(lambda: any("after" in line for line in late.story))
                assert followers() == [2, 1, 0, 0]
            ok(host.delete(f"/api/battles/{theirs['id']}"))
            while json.loads(war_room.recv(WAIT_SECONDS))["battles"] != {theirs["id"]: None}:
                pass


def test_play_chat_and_revoking_go_on_by_polling_while_redis_is_down(servers, table):
    made, (host, *_), gm, _, bob = table
    seats = f"/api/campaigns/{made['campaign']}/seats"
    servers.redis.kill()
    try:
        gm.do(Note("no Redis"))
        bob.until(lambda: any("no Redis" in line for line in bob.story))
        for saying in ({"text": "for Ann", "to_player": "ann"}, {"text": "one"}, {"text": "two"}):
            ok(host.post(f"/api/battles/{made['id']}/chat", json=saying))
        assert [bob.expect("said")["text"] for _ in range(2)] == ["one", "two"]
        seat = next(each for each in ok(host.get(seats)) if each["name"] == "bob")
        ok(host.delete(f"{seats}/{seat['id']}"))
        assert bob.expect("problem")["code"] == "forbidden"
        with pytest.raises(ConnectionClosed, match="4403"):
            bob.read()
    finally:
        servers.redis.restart()


def test_a_command_that_met_a_database_outage_can_be_sent_again(servers, table):
    *_, gm, _, bob = table
    servers.postgres.stop()
    try:
        assert gm.ask(Note("once"), "same")["code"] == "unavailable"
    finally:
        servers.postgres.start()
    wait_until(lambda: gm.ask(Note("once"), "same")["type"] == "done")
    gm.do(Note("last"))
    bob.until(lambda: any("last" in line for line in bob.story))
    assert sum("once" in line for line in bob.story) == 1


def test_a_gm_sees_only_their_own_campaigns_and_is_cut_off_when_disabled(servers, table):
    servers.add_gm("rival")
    with servers.gm_client("rival") as rival:
        assert ok(rival.get("/api/me"))["campaigns"] == ok(rival.get("/api/battles")) == []
        assert rival.get(f"/api/battles/{table[0]['id']}").status_code == 403
        with Watch(rival, new_battle(rival, skirmish())["id"]) as watch:
            servers.run("gm", "disable", "rival")
            assert watch.expect("problem")["code"] == "unknown_caller"


def test_signing_out_closes_that_browsers_sockets_and_a_new_password_closes_all(servers):
    servers.add_gm("leaver")
    with servers.gm_client("leaver") as club, servers.gm_client("leaver", web=1) as home:
        battle = new_battle(home, skirmish())["id"]
        with Watch(club, battle) as left_open, Watch(home, battle) as at_home:
            club.post("/accounts/sign-out", headers={"X-CSRFToken": club.cookies["csrftoken"]})
            assert left_open.expect("problem")["code"] == "unknown_caller"
            at_home.do(Note("still here"))
            servers.run("gm", "password", "leaver", stdin="a wholly new phrase")
            assert at_home.expect("problem")["code"] == "unknown_caller"
