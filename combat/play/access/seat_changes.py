"""The GM's log of who took or left which part. No undo changes it."""

from datetime import datetime
from typing import cast

from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.store.tables.battles import Seat, StoredBattle
from combat.store.tables.seats import ChangeKind, SeatChange

PAGE = 50
MOST_CLAIMS = 200
"""Parts that one seat takes in one battle."""


class SeatChanged(Shown, frozen=True):
    id: int
    seat: str
    name: str
    kind: ChangeKind
    time: datetime
    part: str = ""
    side: str = ""
    """These two are names."""


class SeatChanges(Shown, frozen=True):
    """Newest first."""

    changes: list[SeatChanged]
    has_earlier: bool = False


def check_claims_left(battle: StoredBattle, seat: Seat) -> None:
    own = SeatChange.objects.filter(battle=battle.seating_id, seat=seat.id, kind="took")
    if own.count() >= MOST_CLAIMS:
        raise Refused(f"a seat may take a part {MOST_CLAIMS} times in one battle: ask the GM")


def page(battle: StoredBattle, before: int | None) -> SeatChanges:
    rows = SeatChange.objects.filter(battle=battle.seating_id).order_by("-id")
    latest = list((rows if before is None else rows.filter(id__lt=before))[: PAGE + 1])
    changes = [
        SeatChanged(c.id, c.seat, c.name, cast(ChangeKind, c.kind), c.time, c.part, c.side)
        for c in latest[:PAGE]
    ]
    return SeatChanges(changes, len(latest) > PAGE)
