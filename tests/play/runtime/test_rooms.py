"""Two `Room`s on one battle stand for two web processes."""

import asyncio
import math

import pytest
from django.db import OperationalError

from combat.engine.commands import Note, Resolve
from combat.play.bookkeeping import summary
from combat.play.campaign.battles import delete_battle
from combat.play.messages import notices
from combat.play.runtime import room as room_module
from combat.play.runtime import rooms as rooms_module
from combat.play.runtime import writing
from combat.play.runtime.room import Room
from combat.play.runtime.rooms import rooms
from combat.play.runtime.writing import prepare, write_now
from combat.store.appending import append
from combat.store.heads import Draft
from combat.store.reading import load_head, records
from combat.store.tables.battles import StoredBattle, StoredCommit
from combat.store.threads import in_thread
from combat.store.writer import Writer
from tests.support.skirmish import crowd, order, shoots, skirmish, stored
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("database")


async def own_room(battle):
    return Room(battle, await in_thread(load_head, battle), Writer())


async def test_two_declarations_in_one_instant_both_count():
    battle = await in_thread(stored)
    here, there = await own_room(battle), await own_room(battle)
    await asyncio.gather(here.write(order(shoots("ann"))), there.write(order(shoots("bob"))))
    await eventually(lambda: load_head(battle).state.round == 2)
    units = (await in_thread(load_head, battle)).state.units
    assert all(unit.previous_orders for unit in units.values())


async def test_a_repeat_does_nothing_in_any_process():
    battle = await in_thread(stored)
    here, there = await own_room(battle), await own_room(battle)
    note = order(Note("once"))
    await asyncio.gather(*(room.write(note, "gm:1") for room in (here, there, here, there)))
    await there.write(note, "ann:1")
    assert await in_thread(StoredCommit.objects.filter(events__contains="once").count) == 2


async def test_a_round_that_a_crash_cut_short_is_finished_with_nobody_watching(monkeypatch):
    battle = await in_thread(stored, skirmish(*crowd(6)))
    with monkeypatch.context() as patch:
        patch.setattr(writing, "SLICE_SECONDS", 0)
        draft = Draft(battle, await in_thread(load_head, battle))
        assert prepare(draft, order(Resolve()))
    await in_thread(append, [draft])
    assert draft.state.phase == "resolving"
    rooms()
    await eventually(lambda: StoredBattle.objects.get().summary["round"] == 2)
    await eventually(lambda: not StoredBattle.objects.get().resolving)


async def test_another_table_plays_during_a_huge_round(monkeypatch):
    monkeypatch.setattr(writing, "SLICE_SECONDS", 0)
    huge = await rooms().open(await in_thread(stored, skirmish(*crowd(room_module.LIGHT))))
    small = await rooms().open(await in_thread(stored))
    await huge.write(order(Resolve()))
    await small.write(order(Note("meanwhile")))
    assert huge.head.state.phase == "resolving"
    await eventually(lambda: huge.head.state.round == 2)


async def test_a_step_that_fails_pauses_the_battle_and_keeps_the_command(monkeypatch):
    room = await own_room(await in_thread(stored))
    monkeypatch.setattr(writing, "advance", lambda *_: 1 / 0)
    await room.write(order(shoots("ann")))
    head = await in_thread(load_head, room.id)
    assert head.header.hold == "paused"
    assert head.state.units["ann"].orders


async def test_a_write_with_no_notice_is_found_and_an_idle_battle_leaves_memory(monkeypatch):
    monkeypatch.setattr(notices, "CHECK_SECONDS", 0)
    battle = await in_thread(stored)
    room = await rooms().open(battle)
    monkeypatch.setattr(writing, "announce", lambda *_: None)
    head = await in_thread(write_now, battle, order(Resolve()))
    await eventually(lambda: room.head.state == head.state)
    monkeypatch.setattr(rooms_module, "IDLE_SECONDS", 0)
    held = rooms().open_rooms
    await eventually(lambda: not held)


async def test_a_battle_that_only_others_play_leaves_memory():
    room = await rooms().open(await in_thread(stored))
    used = room.used
    head = await in_thread(write_now, room.id, order(Note("from elsewhere")))
    await eventually(lambda: room.head == head)
    assert room.used == used


async def test_a_read_that_an_outage_cut_off_is_made_again(monkeypatch):
    monkeypatch.setattr(notices, "CHECK_SECONDS", math.inf)
    room = await rooms().open(await in_thread(stored))
    read, outages = room_module.read_header, [OperationalError()] * 2

    def read_unless_out(battle):
        if outages:
            raise outages.pop()
        return read(battle)

    monkeypatch.setattr(room_module, "read_header", read_unless_out)
    head = await in_thread(write_now, room.id, order(Note("from elsewhere")))
    await eventually(lambda: room.head == head)


async def test_a_deleted_battle_leaves_memory_with_nobody_watching(monkeypatch):
    monkeypatch.setattr(notices, "CHECK_SECONDS", math.inf)
    await rooms().open(await in_thread(stored))
    await in_thread(lambda: delete_battle(StoredBattle.objects.get()))
    held = rooms().open_rooms
    await eventually(lambda: not held)


@pytest.mark.parametrize("ticks", [False, True])
async def test_a_busy_room_asks_the_database_only_if_it_stays_behind(ticks):
    room = await own_room(await in_thread(stored))
    head = await in_thread(write_now, room.id, order(Note("from elsewhere")))
    async with room.lock:
        room.compare(head.header.sequence, 0)
        if ticks:
            room.tick()
    await asyncio.sleep(0)
    async with room.lock:
        assert (room.head == head) == ticks


async def test_the_summary_follows_each_command():
    room = await rooms().open(await in_thread(stored))
    await room.write(order(shoots("ann")))
    await eventually(lambda: StoredBattle.objects.get().summary["waiting_for"] == ["bob"])


async def test_a_summary_that_an_outage_kept_out_is_saved_later(monkeypatch):
    room = await rooms().open(await in_thread(stored))
    await room.write(order(Note("settles the room")))
    save, outages = summary.save_summary, [OperationalError()] * 2

    def save_unless_out(*arguments):
        if outages:
            raise outages.pop()
        save(*arguments)

    monkeypatch.setattr(summary, "save_summary", save_unless_out)
    await room.write(order(shoots("ann")))
    await eventually(lambda: StoredBattle.objects.get().summary["waiting_for"] == ["bob"])


def test_jobs_are_updated_inside_the_transaction_of_a_new_round(database, monkeypatch):
    heard = []

    def listen(_battle, _before, after):
        heard.append((after.state.round, database.in_atomic_block))

    monkeypatch.setattr(writing, "update_jobs", listen)
    battle = stored()
    write_now(battle, order(Note("no milestone")))
    assert heard == [(1, True)]
    write_now(battle, order(Resolve()))
    assert heard[-1] == (2, True)


def test_a_worker_that_loses_a_race_decides_again_on_what_won(database):
    battle, rivals = stored(), [order(Note("first"))]

    def overtaken(draft):
        if rivals:
            write_now(battle, rivals.pop())
        order(Note("second"))(draft)

    last = write_now(battle, overtaken).header.sequence
    assert [each.events[0].text for each in records(battle, last - 1, last)] == ["first", "second"]
