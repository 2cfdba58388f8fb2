"""What lists and the war room show of a battle without loading it. It is the GM's view."""

import msgspec
from django.db import connection

from combat.engine.display import Shown
from combat.engine.state import Phase
from combat.store.heads import Hold
from combat.store.tables.battles import StoredBattle

VERSION = 3
"""Raise it when a summary gains a field or a meaning: older ones are then made again."""
MANY_UNITS = 250
MANY_COMMITS = 5000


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
    coming: dict[str, int] = {}
    """Likewise, the reinforcements on their way."""
    forces: tuple[tuple[str, int], ...] = ()
    """Each side's name and strength against its enemies, in the sides' order."""
    scale: str = ""
    """The largest among its fights."""
    players: int = 0
    units: int = 0
    live: bool = False
    """Whether any fight is played live."""
    background: dict[str, str] = {}
    """By id, the names of the fights that workers settle."""
    epoch: int = 0
    step: str = ""
    """The turn or the roll that it stands at, as the GM's clock names it."""
    roll: str = ""
    """The real dice that it waits for, and whose they are."""
    rulings: tuple[str, ...] = ()
    """The names of the units that have tried something."""
    fates: tuple[str, ...] = ()
    """The names of the players' characters who are down."""
    fate_records: tuple[str | None, ...] = ()
    """The record of each of those, once the battle has ended."""
    result: str = ""
    """How its main fight came out, once the battle has ended."""
    version: int = 0


def has_large_past(battle: StoredBattle) -> bool:
    """Whether reading all of its history may take more than a moment."""
    return battle.summary_at > MANY_COMMITS or battle.summary.get("units", 0) > MANY_UNITS


def save_summary(battle: str, summary: Summary, sequence: int, resolving: bool) -> None:
    """Never puts an older one over a newer. Plain SQL, since every live round comes here."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE combat_storedbattle SET summary = %s, summary_at = %s, resolving = %s"
            " WHERE id = %s AND summary_at <= %s",
            [msgspec.json.encode(summary).decode(), sequence, resolving, battle, sequence],
        )


def read_parts(
    battle: str, sequence: int
) -> list[tuple[str, str | None, dict[str, str], list[str]]]:
    """Its `campaign`, `parent`, `part_names` and `seen_by`, unless its summary is newer."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT campaign_id, parent_id, part_names, seen_by FROM combat_storedbattle"
            " WHERE id = %s AND summary_at = %s",
            [battle, sequence],
        )
        return [(*row[:2], *map(msgspec.json.decode, row[2:])) for row in cursor.fetchall()]
