"""What reaches a battle's sockets from outside its stream."""

import asyncio
import json

import msgspec
import pytest
from django.db.models import Q

from combat.engine.commands import Note
from combat.live import broadcaster
from combat.live.presence import Report
from combat.play.access.seats import BattleSeats, add_seat
from combat.play.messages.notices import Notice, bus, tell, touch
from combat.play.messages.requests import Done
from combat.play.runtime import writing
from combat.play.runtime.rooms import rooms
from combat.store.tables.battles import StoredBattle
from combat.store.threads import in_thread
from config.asgi import application
from tests.support.serving import serving
from tests.support.skirmish import order, stored
from tests.support.waiting import eventually


def seated():
    """A battle, a GM's seat and a player's."""
    battle = StoredBattle.objects.get(id=stored())
    gm, ann = add_seat(battle.campaign, "GM", gm=True), add_seat(battle.campaign, "Ann")
    BattleSeats(battle).assign(ann, "ann")
    return battle.id, gm, ann


@pytest.fixture
async def connect(sqlite_database):
    async with serving(application) as open_socket:

        async def take_seat(battle, seat, query=""):
            headers = {"Authorization": f"Bearer {seat.token}"}
            socket = await open_socket(f"/ws/battles/{battle}?{query}", additional_headers=headers)
            await next_of(socket, "view")
            return socket

        yield take_seat


async def next_of(socket, kind="done"):
    async with asyncio.timeout(60):
        while (message := json.loads(await socket.recv()))["type"] != kind:
            pass
    return message.get("id")


async def test_a_message_reaches_only_those_it_is_for(connect):
    battle, gm, ann = await in_thread(seated)
    sockets = [
        await connect(battle, gm),
        await connect(battle, ann),
        await connect(battle, gm, "spectator=true"),
    ]
    tell(battle, Done("for the GM"), ("gm",))
    tell(battle, Done("for Ann"), (ann.id,))
    tell(battle, Done("for all"))
    assert [await next_of(each) for each in sockets] == ["for the GM", "for Ann", "for all"]


async def test_a_status_is_sent_on_connecting_and_when_a_touch_finds_it_changed(
    connect, monkeypatch
):
    battle, gm, _ = await in_thread(seated)
    text = ["first"]
    bulletins = [lambda *_: Done("constant"), lambda *_: Done(text[0])]
    monkeypatch.setattr(broadcaster, "STATUS_READERS", bulletins)
    socket = await connect(battle, gm)
    assert [await next_of(socket), await next_of(socket)] == ["constant", "first"]
    text[0] = "second"
    await in_thread(touch, Q(id=battle))
    assert await next_of(socket) == "second"


async def test_commits_are_told_only_while_another_process_has_a_socket(connect, monkeypatch):
    battle, gm, _ = await in_thread(seated)
    told = []
    monkeypatch.setattr(bus(), "tell_others", told.append)
    await connect(battle, gm)
    room = await rooms().open(battle)
    for authors, is_told in [((), False), (("ann",), True), ((), False)]:
        report = msgspec.json.encode(Report("other", frozenset(authors), asks=False))
        room.watcher.heard(Notice(battle, "present", report.decode()))
        told.clear()
        await room.write(order(Note("news")))
        assert (Notice(battle, "commits") in told) == is_told


async def test_a_process_that_finds_commits_untold_makes_itself_known_again(connect, monkeypatch):
    battle, gm, _ = await in_thread(seated)
    told = []
    monkeypatch.setattr(bus(), "tell_others", told.append)
    monkeypatch.setattr(writing, "announce", lambda *_: None)
    socket = await connect(battle, gm)
    await next_of(socket, "presence")
    told.clear()
    await in_thread(writing.write_now, battle, order(Note("untold")))
    monkeypatch.setattr(bus(), "_check_at", 0)
    await next_of(socket, "patch")
    await eventually(lambda: any(notice.kind == "present" for notice in told))
