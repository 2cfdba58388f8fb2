"""Opening, undoing, seeking, exporting and importing, as a battle's history grows.

Also the speed of folding a whole stream with no snapshot, against the `eventsourcing` package.
"""

import os
import statistics
import timeit
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import django
from django.core.management import call_command
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.runs import Line, Run, alone

SIZES = (1_000, 10_000, 100_000)


class PeerBattle(Aggregate):
    def __init__(self) -> None:
        self.wounds: dict[str, int] = {}

    @event("Damaged")
    def damage(self, unit: str, amount: int) -> None:
        self.wounds[unit] = self.wounds.get(unit, 0) + amount


def peer_events_a_second(file: Path, events: int) -> int:
    """Loads and folds one aggregate of small events from SQLite."""
    app = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(file)})
    battle = PeerBattle()
    for number in range(events):
        battle.damage(f"u{number % 40}", 1)
    app.save(battle)
    seconds = timeit.repeat(
        lambda: app.repository.get(battle.id), "gc.enable()", repeat=3, number=1
    )
    app.close()
    return round(events / statistics.median(seconds))


@cache
def _data_folder() -> TemporaryDirectory[str]:
    """Sets Django up in this process, once, on a laptop's database that goes when it exits."""
    folder = TemporaryDirectory()
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ.update(ECHELON_DATA=folder.name, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    return folder


def _long_battle(events: int) -> Any:
    _data_folder()
    from benchmarks.long_battle import LongBattle  # noqa: PLC0415 - it needs Django set up

    return LongBattle(events)


def growth(run: Run) -> Line:
    figures = {size: _long_battle(size).figures() for size in SIZES[: 2 if run.quick else 3]}
    steps = ("open", "seek", "undo_and_redo")
    slowest = max(each[step]["median_ms"] for each in figures.values() for step in steps)
    return alone(
        slowest, "ms for the slowest of opening, seeking and undo with redo", by_events=figures
    )


def replay(run: Run) -> Line:
    events, numbers = SIZES[1 if run.quick else 2], count()
    battle, folder = _long_battle(events), Path(_data_folder().name)
    return run.side_by_side(
        "events a second",
        battle.events_folded_a_second,
        lambda _: peer_events_a_second(folder / f"peer-{next(numbers)}.sqlite3", events),
    ) | {"against": "eventsourcing"}
