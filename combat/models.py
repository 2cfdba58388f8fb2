"""Django looks for the app's models here."""

from combat.store.tables import (
    battles,
    chat,
    games,
    history,
    jobs,
    library,
    pictures,
    plans,
    reminders,
    seats,
    trend,
)

__all__ = [
    "battles",
    "chat",
    "games",
    "history",
    "jobs",
    "library",
    "pictures",
    "plans",
    "reminders",
    "seats",
    "trend",
]
