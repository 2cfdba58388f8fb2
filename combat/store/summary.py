"""What lists and the dashboard show of a battle without loading it. It is the GM's view."""

import msgspec
from django.db import connection

from combat.engine.display import Shown
from combat.engine.state import Phase
from combat.store.heads import Hold


class Summary(Shown, frozen=True):
    name: str
    round: int
    phase: Phase
    hold: Hold = ""
    waiting_for: tuple[str, ...] = ()
    """The names of the players."""
    waiting_for_gm: bool = False
    open_fights: int = 0
    standing: dict[str, int] = {}
    """By side's name, the units that hold their ground."""
    forces: tuple[tuple[str, int], ...] = ()
    """Each side's name and Strength Index, in the sides' order."""
    scale: str = ""
    """The largest among its fights."""
    players: int = 0
    live: bool = False
    """Whether any fight is played live."""
    background: dict[str, str] = {}
    """By id, the names of the fights that workers settle."""
    epoch: int = 0


def save_summary(battle: str, summary: Summary, sequence: int, resolving: bool) -> None:
    """Never puts an older one over a newer. Plain SQL, since every live round comes here."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE combat_encounter SET summary = %s, summary_at = %s, resolving = %s"
            " WHERE id = %s AND summary_at <= %s",
            [msgspec.json.encode(summary).decode(), sequence, resolving, battle, sequence],
        )
