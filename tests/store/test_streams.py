import random

import pytest
from django.db import IntegrityError, connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from combat.engine.commands import Harm, Note, Resolve
from combat.engine.errors import Refused
from combat.engine.events import FORMAT_VERSION, Commit, Noted, OrdersGiven, evolve
from combat.engine.state import Action, State
from combat.formats import stored_events
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.store import erasing, heads, reading
from combat.store.appending import append
from combat.store.erasing import ABANDONED, erase, erase_leftovers, hide_for_deletion
from combat.store.reading import Lineage, Missing, load_head, records, state_at
from combat.store.tables.battles import Snapshot, StoredBattle, StoredCommit
from tests.support.skirmish import crowd, draft_of, order, shoots, skirmish, stored

pytestmark = pytest.mark.usefixtures("database")


def test_the_database_refuses_to_change_or_delete_a_commit():
    battle = stored()
    before = list(StoredCommit.objects.values())
    with pytest.raises(IntegrityError, match="append-only"):
        StoredCommit.objects.update(events="[]")
    with pytest.raises(IntegrityError, match="append-only"):
        StoredCommit.objects.filter(sequence=2).delete()
    with pytest.raises(IntegrityError):
        StoredBattle.objects.get(id=battle).delete()
    assert list(StoredCommit.objects.values()) == before


def test_erasing_a_battle_leaves_the_others():
    gone, kept = stored(), stored()
    write_now(gone, undo.undo_last)
    erase(gone)
    assert set(StoredCommit.objects.values_list("battle", flat=True)) == {kept}
    assert not Snapshot.objects.exists()
    with pytest.raises(Missing):
        load_head(gone)


@pytest.mark.parametrize("batch", [1, 2, 3, 5000])
def test_the_sweep_erases_what_a_crash_left_and_spares_an_import_under_way(batch, monkeypatch):
    monkeypatch.setattr(erasing, "BATCH", batch)
    deleted, abandoned, importing, kept = (stored() for _ in range(4))
    rows = StoredBattle.with_hidden
    hide_for_deletion(deleted)
    rows.filter(id__in=[abandoned, importing]).update(hidden=True)
    rows.filter(id__in=[abandoned, kept]).update(created=F("created") - ABANDONED)
    erase_leftovers()
    erase(deleted)
    assert set(rows.values_list("id", flat=True)) == {importing, kept}
    assert set(StoredCommit.objects.values_list("battle", flat=True)) == {importing, kept}


def test_the_latest_round_is_read_without_the_undos_before_it(monkeypatch):
    monkeypatch.setattr(reading, "JUMPS_A_QUERY", 2)
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", heads.JUMP_COST)

    def cost(undos):
        battle = stored()
        for _ in range(undos):
            write_now(battle, order(Note("kept")))
            write_now(battle, order(Resolve()))
            write_now(battle, undo.undo_last)
        write_now(battle, order(Resolve()))
        tip = write_now(battle, lambda draft: (draft.mark(""), order(Note("last"))(draft)))
        with CaptureQueriesContext(connection) as queries:
            lineage = Lineage(battle, tip.header.sequence)
            assert lineage.round_at(lineage.tip) == 2
            assert list(lineage.walk(lineage.opening(2)))[-1][1].state == tip.state
        return len(queries)

    assert cost(12) == cost(3)


def test_only_one_of_two_drafts_on_one_head_goes_in():
    battle = stored()
    first, second = draft_of(battle, "first"), draft_of(battle, "second")
    append([first])
    with pytest.raises(IntegrityError):
        append([second])
    assert load_head(battle) == first.head


def test_an_extra_that_fails_takes_the_commit_with_it():
    def refuse():
        raise Refused("no")

    battle = stored()
    draft = draft_of(battle)
    draft.also(refuse)
    with pytest.raises(Refused):
        append([draft])
    assert load_head(battle) == draft.base


@pytest.mark.parametrize("seed", range(3))
def test_what_is_stored_folds_to_what_was_played(seed, monkeypatch):
    """A list of states and a stack for redo are the model, with and without snapshots."""
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", 20)
    monkeypatch.setattr(reading, "JUMPS_A_QUERY", 2)
    choose = random.Random(seed).choice
    battle = stored(skirmish(*crowd(4)))
    done, undone, seen = [load_head(battle).state], [], {}
    for _ in range(50):
        step = choose(
            [shoots("ann"), Resolve(), Harm(("bob",), 3, "character"), "undo", "undo", "redo"]
        )
        if step == "undo" and len(done) > 1:
            head = write_now(battle, undo.undo_last)
            undone.append(done.pop())
        elif step == "redo" and undone:
            head = write_now(battle, undo.redo)
            done.append(undone.pop())
        elif step in ("undo", "redo"):
            continue
        elif (head := write_now(battle, order(step))).state != done[-1]:
            done.append(head.state)
            undone.clear()
        assert head.state == done[-1]
        assert (head.header.redo > 0) == bool(undone)
        seen[head.header.sequence] = head.state

    assert head.header.epoch > 3
    assert Snapshot.objects.exists()
    for tip, state in seen.items():
        assert state_at(battle, tip) == state
    lineage = Lineage(battle, head.header.sequence)
    walked = [commit for _, commit in lineage.walk()]
    assert evolve(State(), [event for commit in walked for event in commit.events]) == head.state
    assert [commit for _, commit in lineage.walk(first=9)][-1] == walked[-1]
    assert lineage.openings() == {n: lineage.opening(n) for n in range(head.state.round + 1)}
    Snapshot.objects.all().delete()
    for tip, state in seen.items():
        assert state_at(battle, tip) == state


def test_opening_and_undoing_read_no_more_as_history_grows(monkeypatch):
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", 40)

    def cost(notes):
        battle = stored()
        write_now(battle, lambda draft: [order(Note("n"))(draft) for _ in range(notes)])
        with CaptureQueriesContext(connection) as queries:
            assert load_head(battle).unsaved < 40
            write_now(battle, undo.undo_last)
        return len(queries)

    assert cost(5005) == cost(105)


def test_undoing_and_redoing_save_no_snapshots_and_undone_ones_are_dropped(monkeypatch):
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", 1)
    battle = stored()
    write_now(battle, order(Resolve()))
    before = Snapshot.objects.count()
    for change in [undo.undo_last, undo.redo] * 20:
        write_now(battle, change)
    assert Snapshot.objects.count() == before
    for change in [order(Note("again")), undo.undo_last] * 20:
        write_now(battle, change)
    assert Snapshot.objects.count() <= before + 1


def test_a_commit_that_could_not_be_read_back_is_not_stored():
    battle = stored()
    head = load_head(battle)
    past_the_edge = OrdersGiven("ann", (Action("move", to=(10**13 + 1, 0)),))
    with pytest.raises(Refused, match="past one of its limits"):
        write_now(battle, lambda draft: draft.command(Commit([past_the_edge], draft.state)))
    assert load_head(battle) == head


def test_an_order_past_the_edge_that_version_1_stored_is_read_as_one_to_the_edge():
    battle = stored()
    row = StoredCommit.objects.values().get(sequence=2) | {"opens_round": None, "sequence": 3}
    orders = (Action("move", to=(10**13 + 50, 0)),)
    text = stored_events.encode_events([OrdersGiven("ann", orders)])
    StoredCommit.objects.create(**row | {"version": 1, "events": text})
    assert load_head(battle).state.units["ann"].orders[0].to == (10**13, 0)


def test_a_snapshot_of_another_version_is_not_read():
    battle = stored()
    head = load_head(battle)
    Snapshot.objects.create(battle_id=battle, version=0, sequence=2, state=b"unreadable")
    assert load_head(battle) == head


def test_older_events_are_upgraded_and_newer_ones_refused(monkeypatch):
    def rename(events):
        return [{"type": "noted", "text": event["words"]} for event in events]

    monkeypatch.setitem(stored_events.UPGRADES, FORMAT_VERSION - 1, rename)
    battle = stored()
    row = StoredCommit.objects.values().get(sequence=2) | {"opens_round": None}
    old = {"sequence": 3, "version": FORMAT_VERSION - 1, "events": '[{"words": "hello"}]'}
    StoredCommit.objects.create(**row | old)
    assert next(records(battle, 3, 3)).events == [Noted("hello")]
    StoredCommit.objects.create(**row | {"sequence": 4, "version": FORMAT_VERSION + 1})
    with pytest.raises(Refused, match="newer Echelon"):
        load_head(battle)
