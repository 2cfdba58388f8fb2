import pytest
from msgspec.structs import replace

from combat.engine.commands import Configure, Resolve, SetPlayer
from combat.engine.errors import Refused
from combat.engine.rounds.waiting import current_wait
from combat.engine.state import Options
from combat.play.background import timers
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.store.reading import load_head
from combat.store.tables.jobs import Deadline
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.skirmish import order, shoots, skirmish, stored

pytestmark = pytest.mark.usefixtures("database")
TIMED = replace(skirmish(), options=Options(timer=60))


def test_a_deadline_that_two_processes_fire_resolves_one_round():
    battle, deadline = stored(TIMED), Deadline.objects.get()
    write_now(battle, order(shoots("ann")))
    assert Deadline.objects.get().due == deadline.due
    timers.run_out(deadline)
    with pytest.raises(Refused, match="no longer holds"):
        timers.run_out(deadline)
    assert load_head(battle).state.round == Deadline.objects.get().round == 2


@pytest.mark.parametrize(
    "changes",
    [
        [order(Configure(options=Options()))],
        [order(Configure(options=Options(timer=600)))],
        [lambda draft: draft.mark("paused")],
        [lambda draft: draft.mark("paused"), lambda draft: draft.mark("")],
        [order(Resolve()), undo.undo_last],
    ],
    ids=["turned off", "lengthened", "paused", "resumed", "undone"],
)
def test_an_overtaken_deadline_resolves_nothing(changes):
    battle, deadline = stored(TIMED), Deadline.objects.get()
    for change in changes:
        write_now(battle, change)
    with pytest.raises(Refused, match="no longer holds"):
        timers.run_out(deadline)
    assert load_head(battle).state.round == 1


def run_out():
    """As the sweeper does, for as long as the deadline stays due."""
    first = Deadline.objects.get()
    while Deadline.objects.get().due == first.due:
        timers.run_out(first)


def test_each_turn_is_timed_but_not_a_hidden_units_own():
    lurker = spec("lurker", "red", RIFLEMAN, x=900, hidden=True)
    units, fights = (*TIMED.units, lurker), (fight(turn_by_turn=True),)
    battle, turns = stored(replace(TIMED, units=units, fights=fights)), []
    write_now(battle, order(Resolve()))
    while load_head(battle).state.round < 3:
        state = load_head(battle).state
        turns += [current_wait(state).unit] * (state.round == 2)
        run_out()
    assert sorted(filter(None, turns)) == ["ann", "bob"]


def test_real_dice_that_nobody_types_are_rolled_when_the_timer_ends():
    options = Options(timer=60, allow_real_dice=True)
    players = tuple(replace(part, real_dice=part.id == "ann") for part in TIMED.players)
    battle = stored(replace(TIMED, options=options))
    for command in (*map(SetPlayer, players), shoots("ann"), shoots("bob")):
        write_now(battle, order(command))
    assert load_head(battle).state.roll_request.unit == "ann"
    run_out()
    assert load_head(battle).state.round == 2
