"""While one table's work is stuck in a thread, another's goes through."""

import asyncio
import os
import threading
import time
from contextlib import asynccontextmanager

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test import RequestFactory
from msgspec.structs import replace

from combat.api.guards import anyone, seated
from combat.api.one_at_a_time import one_reader_at_a_time
from combat.api.routing import Call, Routes, body_over
from combat.engine.commands import Note, Resolve
from combat.engine.errors import Refused
from combat.engine.state import Terrain, Value
from combat.play.access.rights import COOKIE_PREFIX
from combat.play.runtime import room as room_module
from combat.play.runtime.rooms import rooms
from combat.store import reading
from combat.store.summary import MANY_UNITS
from combat.store.tables.battles import Host
from combat.store.threads import HELPERS, FairQueue, in_thread
from tests.support.battles import fight
from tests.support.skirmish import crowd, order, skirmish, stored

PATIENCE_SECONDS = 60
routes = Routes()


class Stuck:
    """Work that blocks its thread until the end of a `with` block."""

    def __init__(self):
        self.begun, self.freed = [], threading.Event()

    def __call__(self, *_):
        assert threading.current_thread() is not threading.main_thread(), "it is on the loop"
        self.begun.append(self)
        self.freed.wait(PATIENCE_SECONDS)

    @asynccontextmanager
    async def during(self, *calls):
        tasks = [asyncio.ensure_future(call) for call in calls]
        try:
            async with asyncio.timeout(PATIENCE_SECONDS / 2):
                while not self.begun and not tasks[0].done():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                yield tasks
        finally:
            self.freed.set()
            await asyncio.gather(*(task for task in tasks if not task.cancelled()))


async def open_room(setup=None):
    return await rooms().open(await in_thread(stored, setup))


async def plays_a_round(room):
    """With a write that reads, so it needs a helper and a connection."""
    await room.write(order(Note("still here")), reads=True)
    await room.write(order(Resolve()))
    return room.head.state.round == 2


def call(body=b"", **parts):
    request = RequestFactory().post("/", body, "application/json")
    request.user = AnonymousUser()
    return Call(request, parts)


def on_a_plan():
    return replace(skirmish(), fights=(replace(fight(), plan="shuttle"),))


def walled():
    walls = tuple(Terrain("wall", (n, 50), (n, 51)) for n in range(500))
    return replace(skirmish(), fights=(fight(terrain=walls),))


@pytest.mark.usefixtures("sqlite_database")
@pytest.mark.parametrize(
    "setup", [walled(), on_a_plan(), skirmish(*crowd(200))], ids=["walls", "a plan", "units"]
)
async def test_a_heavy_battles_work_leaves_the_loop_and_the_helpers_free(setup):
    heavy, small, stuck = await open_room(setup), await open_room(), Stuck()
    async with stuck.during(*(heavy.run(stuck) for _ in range(2 * HELPERS))):
        assert await plays_a_round(small)
        assert len(stuck.begun) == 1


@pytest.mark.usefixtures("sqlite_database")
async def test_a_light_battle_leaves_the_loop_for_as_long_as_it_proves_slow(monkeypatch):
    monkeypatch.setattr(room_module, "WARY_RUNS", 2)
    room = await open_room()
    async with room.lock:

        def toil():
            until = time.thread_time() + 2 * room_module.SLOW_SECONDS
            while time.thread_time() < until:
                pass

        async def is_on_the_loop():
            return await room.run(threading.current_thread) is threading.main_thread()

        await room.run(toil)
        assert [await is_on_the_loop() for _ in range(3)] == [False, False, True]


@pytest.mark.usefixtures("sqlite_database")
async def test_a_crowd_loads_a_battle_once(monkeypatch):
    battle, loads, load = await in_thread(stored), [], reading.load_head
    monkeypatch.setattr(reading, "load_head", lambda key: loads.append(key) or load(key))
    opened = await asyncio.gather(*(rooms().open(battle) for _ in range(20)))
    assert (len(set(opened)), loads) == (1, [battle])


@pytest.mark.usefixtures("database")
async def test_twenty_slow_readers_hold_one_thread_and_one_connection():
    own, stuck = Routes(), Stuck()

    @own.get("/{battle}", allow=anyone, slow=True)
    def read(_: object, battle: str) -> str:
        connection.ensure_connection()
        if battle == "large":
            stuck()
        return battle

    small = await open_room()
    async with stuck.during(*(own[0].answer(call(battle="large")) for _ in range(20))) as readers:
        assert await plays_a_round(small)
        assert (await own[0].answer(call(battle="small"))).content == b'"small"'
        assert len(stuck.begun) == 1
    assert {reader.result().content for reader in readers} == {b'"large"'}


async def test_hanging_up_gives_up_a_place_in_the_queue_but_not_a_running_turn():
    queue, stuck = FairQueue("test", threads=3), Stuck()
    async with stuck.during(*(queue.run(stuck, "one") for _ in range(3))) as (first, second, _):
        first.cancel()
        second.cancel()
        assert await queue.run(lambda: "done", "other") == "done"
        assert len(stuck.begun) == 1
    assert len(stuck.begun) == 2


@pytest.mark.usefixtures("sqlite_database")
async def test_large_battles_take_turns_at_being_read_and_a_small_one_does_not_wait():
    own, stuck, read = Routes(), Stuck(), []
    large = skirmish(*crowd(MANY_UNITS))
    first, second, small = [await in_thread(stored, each) for each in (large, large, None)]
    host = await in_thread(Host.objects.create)

    @own.get("/{battle}", allow=seated, slow=True)
    def report(_: object, battle: str) -> None:
        read.append(battle)
        if battle == first:
            stuck()

    def ask(battle):
        asking = call(battle=battle)
        asking.request.COOKIES[f"{COOKIE_PREFIX}host"] = host.token
        return own[0].answer(asking)

    async with stuck.during(*(ask(first) for _ in range(3))) as readers:
        readers.append(asyncio.ensure_future(ask(second)))
        for _ in range(5):
            await ask(small)
        assert read == [first, *[small] * 5]
    assert second in read


async def test_a_crowd_reads_one_thing_singly_and_keeps_nothing_else_waiting():
    report, inside, freed = "/api/battles/large/report", [], asyncio.Event()

    async def view(request):
        inside.append(request.path)
        if request.path == report:
            await freed.wait()

    gate, requests = one_reader_at_a_time(view), RequestFactory()
    others = [requests.get("/api/battles/large/log"), requests.get("/api/battles/small/report")]
    readers = asyncio.gather(*(gate(requests.get(report)) for _ in range(20)))
    await asyncio.gather(*map(gate, others))
    assert inside == [report, *(each.path for each in others)]
    freed.set()
    await readers
    assert inside.count(report) == 20


class Word(Value, frozen=True):
    text: str


@routes.post("/process", allow=anyone, isolate_if=body_over(30))
def name_the_process(_: object, body: Word) -> int:
    if "refuse" in body.text:
        raise Refused("as asked")
    return os.getpid()


@pytest.mark.usefixtures("sqlite_database")
async def test_only_a_large_request_gets_a_process_and_its_refusal_comes_back():
    small, large, refused = [
        await routes[0].answer(call(f'{{"text": "{text}"}}'))
        for text in ("short", "long" * 9, "refuse" * 9)
    ]
    assert int(small.content) == os.getpid() != int(large.content)
    assert (refused.status_code, b"as asked" in refused.content) == (422, True)
