"""Opening, undoing, seeking, exporting and importing, as a battle's history grows.

Also the speed of folding a whole stream with no snapshot, against the `eventsourcing` package.
"""

import json
import os
import statistics
import sys
import timeit
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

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


def measure(sizes: tuple[int, ...] = SIZES) -> dict[str, object]:
    """All figures, in a laptop's database of its own. Call it before Django is set up."""
    with TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(ECHELON_DATA=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        from benchmarks.long_battle import LongBattle  # noqa: PLC0415 - it needs Django set up

        battles = {size: LongBattle(size) for size in sizes}
        figures: dict[str, object] = {str(size): each.figures() for size, each in battles.items()}
        ours = battles[max(sizes)].events_folded_a_second()
        theirs = peer_events_a_second(Path(folder) / "peer.sqlite3", max(sizes))
        ratio = round(ours / theirs, 1)
        return figures | {"replay": {"echelon": ours, "eventsourcing": theirs, "ratio": ratio}}


if __name__ == "__main__":
    print(json.dumps(measure(tuple(map(int, sys.argv[1:])) or SIZES), indent=2))
