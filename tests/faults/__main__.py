"""The long run: python -m tests.faults [--minutes N] [--seed N]"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.faults import mishaps  # noqa: E402
from tests.faults.stages import on_a_laptop, on_a_server  # noqa: E402

PAST_THE_PING_SECONDS = 45
ON_DECK = 40
"""Enough for a round to take several writes."""
AT_THE_WORST_MOMENT = (mishaps.kill_webs_in_a_round, mishaps.kill_webs_in_a_day)


def shuffled_for(minutes, faults, random):
    """Each of the faults, over and over, for this long from the first."""
    deadline = time.monotonic() + 60 * minutes
    while time.monotonic() < deadline:
        yield from random.sample(faults, len(faults))


def server_faults(minutes, random):
    services = [mishaps.kill_workers, mishaps.kill_redis, mishaps.kill_postgres]
    services.append(mishaps.fill_postgres_disk)
    yield mishaps.idle_through(shuffled_for(minutes / 3, services, random))
    yield mishaps.stall(PAST_THE_PING_SECONDS)
    kills = [mishaps.kill_web, mishaps.kill_workers, mishaps.kill_postgres, *AT_THE_WORST_MOMENT]
    yield mishaps.at_war(shuffled_for(minutes * 5 / 12, kills, random))


def laptop_faults(minutes, random):
    faults = [mishaps.fill_laptop_disk, mishaps.kill_laptop_with_a_job, *AT_THE_WORST_MOMENT]
    return [mishaps.at_war(shuffled_for(minutes / 4, faults, random))]


def report(name, trial):
    print(f"\n{name}: {', '.join(f'{n:,} {what}' for what, n in trial.figures().items())}")
    for fault, seconds in trial.recoveries.items():
        times = f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s"
        print(f"  {len(seconds):3} × {fault}; play went on after: {times}")
    print(*trial.findings or ["  No guarantee was broken."], sep="\n", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m tests.faults", description="The long fault run.")
    parser.add_argument("--minutes", type=float, default=10, help="of faults; default: 10")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folder, random = Path(tempfile.mkdtemp(prefix="echelon-faults-")), Random(options.seed)
    print(f"Seed {options.seed}. If anything fails, the logs stay in {folder}.", flush=True)
    findings = []
    for name, stage, faults in (
        ("server", on_a_server, server_faults),
        ("laptop", on_a_laptop, laptop_faults),
    ):
        (folder / name).mkdir()
        trial = stage(folder / name, options.seed, faults(options.minutes, random), on_deck=ON_DECK)
        report(name, trial)
        findings += trial.findings
    if findings:
        sys.exit(1)
    shutil.rmtree(folder)


main()
