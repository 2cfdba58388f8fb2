import pytest
from msgspec.structs import replace

from combat.engine.commands import Configure, Resolve
from combat.engine.errors import Refused
from combat.engine.state import Options
from combat.play.background import timers
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.store.reading import load_head
from combat.store.tables.jobs import Deadline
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
