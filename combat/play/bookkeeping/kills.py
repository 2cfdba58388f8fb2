"""Reads a stored battle's kills, with those of the side adventures that it has brought back."""

from collections.abc import Iterator
from heapq import merge
from operator import itemgetter

from combat.engine.events import Event
from combat.replay.kills import Kills
from combat.store.reading import Lineage
from combat.store.tables.battles import StoredBattle

_MARKS = ('"battle_copied"', '"unit_arrived"', '"side_changed"', '"status_changed"')


def kills_in(lineage: Lineage) -> Kills:
    return Kills(events for _, events in _commits(lineage))


def _commits(lineage: Lineage) -> Iterator[tuple[int, list[Event]]]:
    """An adventure's come just before the one that brings it back, and without its first."""
    children = StoredBattle.objects.filter(parent=lineage.battle).order_by("merged_at")
    adventures = (
        (child.merged_at or 0, events)
        for child in children
        if child.merged_at in lineage
        for sequence, events in _commits(Lineage(child.id, child.merged_from or 0))
        if sequence > 1
    )
    return merge(adventures, lineage.events(*_MARKS), key=itemgetter(0))
