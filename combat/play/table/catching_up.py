"""What has happened in a battle since a seat last looked at it."""

from datetime import datetime

from combat.engine.display import Entry, Shown
from combat.engine.log import narrate
from combat.play.access.rights import Access
from combat.store.reading import Lineage, read_header
from combat.store.tables.battles import Seat
from combat.store.tables.seats import Visit

MOST_ROUNDS = 5


class Missed(Shown, frozen=True):
    """Empty on a first visit. Each line is as the seat could see it when it was written."""

    since: datetime | None = None
    entries: list[Entry] = []
    rewound: bool = False
    """An undo or a redo has changed what the seat last saw."""
    has_earlier: bool = False
    """It missed more rounds than are given here."""


def missed(access: Access) -> Missed:
    battle = access.battle.id
    visit = Visit.objects.filter(seat=access.author, battle=battle).first()
    if visit is None:
        return Missed()
    now = Lineage(battle, read_header(battle).sequence)
    seen = Lineage(battle, visit.sequence).between(1, visit.sequence)
    still_there = (now.between(span.start, span[-1]) for span in reversed(seen))
    last_seen = next(spans[-1][-1] for spans in still_there if spans)
    first = max(last_seen + 1, now.opening(now.round_at(now.tip) - MOST_ROUNDS) or 0)
    entries = [line for _, commit in now.walk(first) for line in narrate(commit, access.audience)]
    return Missed(visit.time, entries, last_seen < visit.sequence, first > last_seen + 1)


def note_visit(access: Access) -> None:
    """The campaign's owner has no seat, and so no visits."""
    if seat := Seat.objects.filter(id=access.author).first():
        battle = access.battle.id
        seen = {"sequence": read_header(battle).sequence}
        Visit.objects.update_or_create(seat=seat, battle_id=battle, defaults=seen)
