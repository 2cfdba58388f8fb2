"""What reaches a battle's sockets from outside its stream."""

import json

import pytest
from asgiref.testing import ApplicationCommunicator
from django.db.models import Q

from combat.live import gallery
from combat.play.news import tell, touch
from combat.play.requests import Done
from combat.play.seats import add_seat, assign
from combat.store.models import Encounter
from combat.store.threads import in_thread
from config.asgi import application
from tests.support.skirmish import stored

pytestmark = pytest.mark.usefixtures("sqlite_database")


def seated():
    """A battle, a GM's seat and a player's."""
    encounter = Encounter.objects.get(id=stored())
    gm, ann = add_seat(encounter.campaign, "GM", gm=True), add_seat(encounter.campaign, "Ann")
    assign(encounter, ann, "ann")
    return encounter.id, gm, ann


async def connect(battle, seat, query=b""):
    headers = [(b"authorization", f"Bearer {seat.token}".encode())]
    scope = {"type": "websocket", "path": f"/ws/battles/{battle}", "query_string": query}
    socket = ApplicationCommunicator(application, scope | {"headers": headers})
    await socket.send_input({"type": "websocket.connect"})
    await socket.receive_output(60)
    await next_of(socket, "view")
    return socket


async def next_of(socket, kind="done"):
    while (message := json.loads((await socket.receive_output(60))["text"]))["type"] != kind:
        pass
    return message.get("id")


async def test_a_message_reaches_only_those_it_is_for():
    battle, gm, ann = await in_thread(seated)
    sockets = [
        await connect(battle, gm),
        await connect(battle, ann),
        await connect(battle, gm, b"spectator=true"),
    ]
    tell(battle, Done("for the GM"), ("gm",))
    tell(battle, Done("for Ann"), (ann.id,))
    tell(battle, Done("for all"))
    assert [await next_of(each) for each in sockets] == ["for the GM", "for Ann", "for all"]


async def test_a_bulletin_is_sent_on_connecting_and_when_a_touch_finds_it_changed(monkeypatch):
    battle, gm, _ = await in_thread(seated)
    text = ["first"]
    bulletins = [lambda *_: Done("constant"), lambda *_: Done(text[0])]
    monkeypatch.setattr(gallery, "BULLETINS", bulletins)
    socket = await connect(battle, gm)
    assert [await next_of(socket), await next_of(socket)] == ["constant", "first"]
    text[0] = "second"
    await in_thread(touch, Q(id=battle))
    assert await next_of(socket) == "second"
