"""Django looks for the app's models here; each is defined beside the code that uses it."""

from combat.store.chat import Remark
from combat.store.history import Disclosure, Fork, HouseChange
from combat.store.jobs import Deadline, Job, Lane, Study
from combat.store.library import Homecoming, LibraryBatch, LibraryUnit
from combat.store.models import Campaign, Encounter, Host, Place, Seat, Snapshot, StoredCommit
from combat.store.pictures import Picture
from combat.store.seats import Invite, SeatChange, TvCode
from combat.store.trend import Digest

__all__ = [
    "Campaign",
    "Deadline",
    "Digest",
    "Disclosure",
    "Encounter",
    "Fork",
    "Homecoming",
    "Host",
    "HouseChange",
    "Invite",
    "Job",
    "Lane",
    "LibraryBatch",
    "LibraryUnit",
    "Picture",
    "Place",
    "Remark",
    "Seat",
    "SeatChange",
    "Snapshot",
    "StoredCommit",
    "Study",
    "TvCode",
]
