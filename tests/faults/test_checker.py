"""A note that a redo carries over is stored twice, and has still taken effect once."""

import contextlib
from random import Random

import pytest

from combat.engine.commands import Harm, Note
from combat.engine.errors import Refused
from combat.engine.events import Commit, Noted
from combat.play.commands import _redo_and_keep_asides
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from tests.faults.checker import Stream
from tests.support.skirmish import order, stored

pytestmark = pytest.mark.usefixtures("database")


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_undos_and_redos_repeats_a_note(seed):
    battle, choose = stored(), Random(seed).choice
    harm = order(Harm(("ann",), 1, "character"))
    changes = [harm, harm, *[undo.undo_last, _redo_and_keep_asides, None] * 3]
    for number in range(150):
        with contextlib.suppress(Refused):
            write_now(battle, choose(changes) or order(Note(f"note {number}")))
    stream = Stream(battle)
    copies = sum(type(event) is Noted for record in stream.records for event in record.events)
    assert copies > len(stream.notes())
    assert set(stream.notes().values()) == {1}


def test_a_copy_within_one_history_counts():
    battle = stored()
    write_now(battle, order(Note("once")))
    write_now(battle, lambda draft: draft.add("step", Commit([Noted("once")], draft.state)))
    assert Stream(battle).notes() == {"once": 2}
