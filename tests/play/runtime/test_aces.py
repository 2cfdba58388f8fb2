"""An ace looks ahead for too long to be played on the event loop."""

import asyncio
import threading
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from combat.api.routes.battles import list_proposals
from combat.engine.commands import Amend, DeclareByComputer, EditUnits, Resolve
from combat.engine.gm import battle_commands
from combat.engine.rounds import clock
from combat.engine.views import menu
from combat.play.background import timers
from combat.play.runtime import room as room_module
from combat.play.runtime.rooms import rooms
from combat.store.tables.jobs import Deadline
from combat.store.threads import in_thread
from tests.support.skirmish import crowd, order, shoots, skirmish, stored

pytestmark = pytest.mark.usefixtures("sqlite_database")
ACE = {"skill": "ace"}
ACES = {"side": Amend("side", {"conduct": ACE}, "red"), "unit": EditUnits(("u1",), conduct=ACE)}


@pytest.fixture
def on_the_loop(monkeypatch):
    """For each time that the computer chooses orders, whether it held the loop up."""
    found, declare = [], clock.declare_by_computer

    def noting(battle, units):
        if units:
            found.append(threading.current_thread() is threading.main_thread())
        declare(battle, units)

    for module in (clock, battle_commands):
        monkeypatch.setattr(module, "declare_by_computer", noting)
    # Otherwise a slow moment would take the battle off the loop, ace or no ace.
    monkeypatch.setattr(room_module, "WARY_RUNS", 0)
    return found


async def open_room(**options):
    setup = skirmish(*crowd(2))
    setup = replace(setup, options=replace(setup.options, **options))
    return await rooms().open(await in_thread(stored, setup))


@pytest.mark.parametrize("ace", [*ACES, None])
async def test_the_last_declaration_sets_off_the_computer_in_a_thread(on_the_loop, ace):
    room = await open_room(autopilot=True)
    if ace:
        await room.write(order(ACES[ace]))
    for player in ("ann", "bob"):
        await room.write(order(shoots(player)))
    assert on_the_loop == [ace is None]


@pytest.mark.parametrize("command", [Resolve(), DeclareByComputer()], ids=["resolve", "accept"])
async def test_so_do_the_gms_commands(on_the_loop, command):
    room = await open_room()
    for each in (ACES["unit"], command):
        await room.write(order(each))
    assert on_the_loop == [False]


async def test_so_does_a_timer(on_the_loop):
    room = await open_room(timer=60)
    await room.write(order(ACES["side"]))
    await in_thread(lambda: timers.run_out(Deadline.objects.get(battle=room.id)))
    assert on_the_loop == [False]


async def test_players_declare_while_the_proposals_are_worked_out(monkeypatch):
    room, loop = await open_room(), asyncio.get_running_loop()
    await room.write(order(ACES["side"]))

    def proposals(*_):
        assert threading.current_thread() is not threading.main_thread()
        asyncio.run_coroutine_threadsafe(room.write(order(shoots("ann"))), loop).result(30)
        return []

    monkeypatch.setattr(menu, "proposals", proposals)
    await list_proposals(SimpleNamespace(battle=room))
    assert room.head.state.units["ann"].orders
