"""Django looks for the app's models here; each is defined beside the code that uses it."""

from combat.store.tables.battles import (
    BattleSeat,
    Campaign,
    Host,
    Seat,
    Snapshot,
    StoredBattle,
    StoredCommit,
)
from combat.store.tables.chat import Remark
from combat.store.tables.history import Disclosure, Fork, HouseChange
from combat.store.tables.jobs import Deadline, Estimate, Job, OddsChunk
from combat.store.tables.library import LibraryBatch, LibraryUnit, SurvivorReturn
from combat.store.tables.pictures import Picture
from combat.store.tables.seats import Invite, SeatChange, TvCode
from combat.store.tables.trend import SummaryTrend

__all__ = [
    "BattleSeat",
    "Campaign",
    "Deadline",
    "Disclosure",
    "Estimate",
    "Fork",
    "Host",
    "HouseChange",
    "Invite",
    "Job",
    "LibraryBatch",
    "LibraryUnit",
    "OddsChunk",
    "Picture",
    "Remark",
    "Seat",
    "SeatChange",
    "Snapshot",
    "StoredBattle",
    "StoredCommit",
    "SummaryTrend",
    "SurvivorReturn",
    "TvCode",
]
