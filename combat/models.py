"""Django looks for the app's models here; each is defined beside the code that uses it."""

from combat.store.library import Homecoming, LibraryUnit
from combat.store.models import Campaign, Encounter, Host, Place, Seat, Snapshot, StoredCommit

__all__ = [
    "Campaign",
    "Encounter",
    "Homecoming",
    "Host",
    "LibraryUnit",
    "Place",
    "Seat",
    "Snapshot",
    "StoredCommit",
]
