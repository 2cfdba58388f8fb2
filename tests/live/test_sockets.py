import asyncio
import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from combat.engine.commands import AddUnits, EditUnits, Harm, Note, Resolve
from combat.live.sockets import Socket
from combat.live.wire import framed
from combat.play.messages.requests import Undo
from tests.support.battles import spec
from tests.support.laptop import Laptop
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import Client, wait_until
from tests.support.seats import Watch, join, new_battle, ok, open_socket, send, submission, view_of
from tests.support.serving import serving
from tests.support.skirmish import crowd, shoots, skirmish


@pytest.fixture
def battle(host):
    return new_battle(host, skirmish())["id"]


def story(client, battle, **query):
    page = ok(client.get(f"/api/battles/{battle}/log", params=query))
    return [entry["text"] for passage in page["passages"] for entry in passage["entries"]]


def test_every_screen_follows_a_round_declared_in_one_instant(host, battle):
    clients = [join(host, battle, "ann"), join(host, battle, "bob"), join(host, battle), host]
    ann, bob, *_ = watches = [Watch(client, battle) for client in clients]
    ann.post(shoots("ann"))
    bob.post(shoots("bob"))
    assert (ann.answer()["type"], bob.answer()["type"]) == ("done", "done")
    for client, watch in zip(clients, watches, strict=True):
        with watch:
            watch.until(lambda watch=watch: watch.view.clock.round == 2)
        assert watch.view == view_of(client, battle)
        told = story(client, battle, round=1, until=watch.screen["at"]) + watch.story
        assert told == story(client, battle, round=1) + story(client, battle, round=2)


def test_a_declaration_is_secret_from_the_other_player(host, battle):
    with (
        Watch(join(host, battle, "ann"), battle) as ann,
        Watch(join(host, battle, "bob"), battle) as bob,
    ):
        ann.do(shoots("ann"))
        bob.drain()
    assert ann.view.orders["ann"].actions
    assert bob.view.clock.waiting_for == ("bob",)
    assert "attack" not in json.dumps(bob.messages).lower()


def test_what_happens_to_a_hidden_unit_sends_a_player_nothing(host, battle):
    ok(send(host, battle, AddUnits((spec("lurker", "red", RIFLEMAN, hidden=True),))))
    client = join(host, battle, "ann")
    with Watch(client, battle) as ann, Watch(host, battle, player="ann") as as_ann:
        ok(send(host, battle, Harm(("lurker",), 5, "character")))
        ann.drain()
        as_ann.drain()
    assert ann.passages == as_ann.passages == []
    assert as_ann.view == ann.view
    assert "lurker" not in json.dumps([ann.messages, story(client, battle)])
    assert "lurker" in json.dumps(story(host, battle))


def test_a_repeat_gets_the_same_answer_on_any_connection_even_after_an_undo(host, battle):
    with Watch(host, battle) as gm:
        sent = gm.post(Harm(("ann",), 5, "character"))
        first, hurt = gm.answer(), gm.view
        assert ok(host.post(f"/api/battles/{battle}/commands", json=sent)) == first
        assert view_of(host, battle) == hurt
        gm.do(Undo())
    with Watch(host, battle) as gm:
        gm.socket.send(json.dumps(sent))
        assert gm.answer() == first
        assert gm.view == view_of(host, battle) != hurt


def test_a_player_who_was_away_catches_up(host, battle):
    client = join(host, battle, "ann")
    Watch(client, battle).socket.close()
    ok(send(host, battle, Resolve("computer")))
    with Watch(client, battle) as ann:
        ann.until(lambda: ann.view.clock.round == 2)
        assert ann.view == view_of(client, battle)
    assert ok(client.get(f"/api/battles/{battle}/log"))["earlier"] == 1


def command(body, round_number=1, epoch=0):
    return json.dumps(submission(body, round_number, epoch, "mine"))


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "malformed", "truncated"),
        (b"\xff\xfe", "malformed", "malformed"),
        ("[]", "malformed", "it must be a set of fields"),
        (command({"type": "dance"}), "malformed", "dance"),
        (command({"type": "note", "text": "\0"}), "malformed", "command, text: it holds"),
        (command({"type": "note", "text": "\ud800 with no pair"}), "malformed", "surrogate"),
        (command(shoots("ann"), round_number=7), "stale", "for round 7, and it is round 1"),
        (command(shoots("ann"), epoch=1), "stale", "undid or redid"),
        (command(shoots("bob")), "refused", "you do not command bob"),
        (command(Resolve()), "refused", "only the GM"),
        (command(Undo()), "forbidden", "only the GM"),
        (
            command(EditUnits(("ann",), sheet={"a": "DEEP"})).replace('"DEEP"', "[" * 100_000),
            "malformed",
            "nested too deeply",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause_and_changes_nothing(host, battle, text, code, cause):
    client, before = join(host, battle, "ann"), view_of(host, battle)
    with Watch(client, battle) as ann:
        ann.socket.send(text)
        problem = ann.answer()
        over_http = client.post(f"/api/battles/{battle}/commands", content=text).json()
        assert problem["code"] == over_http["code"] == code
        assert cause in problem["detail"]
        assert code == "malformed" or problem["id"] == "mine"
        assert view_of(host, battle) == before
        ann.do(shoots("ann"))


@pytest.mark.parametrize("path", ["/ws/battles/{}", "/ws/battles/nothing", "/ws/elsewhere"])
def test_a_socket_with_no_access_is_told_why_and_closed(host, battle, path):
    with open_socket(Client(str(host.base_url)), path.format(battle)) as stranger:
        assert json.loads(stranger.recv(60))["code"] in ("unknown_caller", "not_found")
        with pytest.raises(ConnectionClosed, match="4403"):
            stranger.recv(60)


def test_deleting_a_battle_closes_its_sockets(host, battle):
    with Watch(host, battle) as gm:
        ok(host.delete(f"/api/battles/{battle}"))
        with pytest.raises(ConnectionClosed):
            gm.until(lambda: False)
    assert host.get(f"/api/battles/{battle}").status_code == 404


def test_presence_follows_people_in_and_out(host, battle):
    def ann_is(online):
        return lambda: (
            (gm.presence or {}).get("players") == {"ann": {"name": "A", "online": online}}
        )

    with Watch(host, battle) as gm:
        client = join(host, battle, "ann", "A")
        gm.until(ann_is(False))
        with Watch(client, battle), Watch(join(host, battle), battle):
            gm.until(lambda: ann_is(True)() and gm.presence["spectators"] == 1)
        gm.until(ann_is(False))
        assert gm.presence["gm_online"]


def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_back(host):
    battle = new_battle(host, skirmish(*crowd(400)))["id"]
    narrow = socket.create_connection((host.base_url.host, host.base_url.port))
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    path = f"/ws/battles/{battle}"
    with (
        Watch(host, battle) as gm,
        open_socket(join(host, battle), path, sock=narrow, max_queue=1, close_timeout=0),
    ):
        gm.until(lambda: gm.presence and gm.presence["spectators"] == 1)
        for _ in range(300):
            gm.do(Note("note"))
            gm.do(Undo())  # sends everyone a whole view
            gm.messages.clear()
            if gm.presence["spectators"] == 0:
                break
        assert gm.presence["spectators"] == 0


def test_a_slow_client_that_catches_up_misses_nothing(host):
    battle = new_battle(host, skirmish(*crowd(400)))["id"]
    client = join(host, battle)
    with Watch(host, battle) as gm, Watch(client, battle, options={"max_queue": 1}) as slow:
        while len(json.dumps(slow.screen)) * gm.history["epoch"] < 7 * 2**20:
            gm.do(Note("note"))
            gm.do(Undo())
        gm.do(Harm(("ann",), 5, "character"))
        slow.drain()
    epochs = [each["history"]["epoch"] for each in slow.messages if each["type"] == "view"]
    assert epochs == list(range(gm.history["epoch"] + 1))
    assert slow.view == view_of(client, battle)


async def test_a_client_that_answers_no_ping_is_let_go_although_bytes_wait_for_it():
    gone = asyncio.Event()

    class Flooding(Socket):
        async def connect(self):
            await self.accept()
            self.post(framed(b" " * 2**25))

        async def disconnect(self, code):
            gone.set()

    async with serving(Flooding.as_asgi(), ws_ping_interval=0.05, ws_ping_timeout=0.05) as connect:
        (await connect("/")).transport.pause_reading()
        await asyncio.wait_for(gone.wait(), 60)


def test_limits_and_a_crash(tmp_path):
    with Laptop(tmp_path, {"ECHELON_COMMANDS_PER_SECOND": "1"}) as laptop, laptop.gm_client() as gm:
        battle = new_battle(gm, skirmish(*crowd(1000)))["id"]
        huge = gm.post(f"/api/battles/{battle}/commands", content=b" " * (4 * 2**20 + 1))
        assert (huge.status_code, huge.json()["code"]) == (413, "too_large")
        with Watch(join(gm, battle, "ann"), battle) as ann:
            refusal = wait_until(lambda: ann.ask({"type": "roll_dice", "dice": "d6"}).get("detail"))
            assert refusal == "too many commands: the limit is 1 a second"
            ok(send(gm, battle, Resolve()))
            laptop.restart()
        with Watch(gm, battle) as watch:
            watch.until(lambda: watch.view.clock.round == 2)
        attackers = [line.split()[0] for line in story(gm, battle, round=1) if "Rifle" in line]
        assert attackers
        assert max(map(attackers.count, set(attackers))) <= 2
