"""Echelon with its guarantees broken on purpose, each in the battle that is named after it."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from config import cli


def sabotage():
    from combat.live.broadcaster import Broadcaster  # noqa: PLC0415
    from combat.play.bookkeeping import job_queue  # noqa: PLC0415
    from combat.play.runtime.room import Room  # noqa: PLC0415
    from combat.store.reading import load_head  # noqa: PLC0415
    from combat.store.writer import Writer  # noqa: PLC0415

    marker = Path(os.environ["ECHELON_DATA"], "has-run")
    first_run = not marker.exists()
    marker.touch()
    store, write, tell, queue = Writer.write, Room.write, Broadcaster.advanced, job_queue.queue

    async def acknowledge_before_the_disk(writer, draft):
        if not (first_run and draft.state.name == "forgetful"):
            await store(writer, draft)

    async def ignore_ids(room, change, receipt=None, **options):
        await write(room, change, None if room.head.state.name == "eager" else receipt, **options)

    async def skip_patches(broadcaster, before, commits):
        if before.state.name != "silent" or _has_note(commits):
            await tell(broadcaster, before, commits)

    def lose_jobs(battle, *arguments):
        if load_head(battle).state.name != "lost":
            queue(battle, *arguments)

    Writer.write, Room.write = acknowledge_before_the_disk, ignore_ids
    Broadcaster.advanced, job_queue.queue = skip_patches, lose_jobs


def _has_note(commits):
    return any(getattr(e, "text", "").startswith("note") for c in commits for e in c.events)


if __name__ == "__main__":
    from django.core.management import ManagementUtility

    execute = ManagementUtility.execute
    ManagementUtility.execute = lambda utility: (sabotage(), execute(utility))
    cli.main()
