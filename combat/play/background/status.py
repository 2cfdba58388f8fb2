"""What a battle's sockets are told of its jobs and its timer."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet

from combat.engine.audience import Audience
from combat.engine.display import Shown
from combat.play.messages.requests import Message
from combat.store.tables.jobs import Deadline, Job, JobStatus, Span


class JobView(Shown, frozen=True):
    id: str
    fight: str
    span: Span
    status: JobStatus
    rounds: int
    """Played so far."""
    note: str
    """The result in a line, or why there is none."""


class Jobs(Message, frozen=True, tag="jobs"):
    """The latest job of each background fight. Only the GM is sent it."""

    jobs: list[JobView]


class Countdown(Message, frozen=True, tag="countdown"):
    """When the round resolves by itself, by the server's clock; `null` once no timer runs."""

    due: datetime | None


def jobs_by_battle(jobs: QuerySet[Job]) -> dict[str, list[JobView]]:
    found: dict[str, list[JobView]] = {}
    rows: Iterable[tuple[str, ...]] = jobs.order_by("fight").values_list(
        "battle", *JobView.__struct_fields__
    )
    for battle, *fields in rows:
        found.setdefault(battle, []).append(JobView(*fields))  # type: ignore[arg-type]
    return found


def read_jobs(battle: str, audience: Audience) -> Jobs | None:
    found = jobs_by_battle(Job.objects.filter(battle=battle)) if audience.gm else None
    return Jobs(found[battle]) if found else None


def read_countdown(battle: str, _audience: Audience) -> Countdown | None:
    deadline = Deadline.objects.filter(battle=battle).first()
    return Countdown(deadline.due) if deadline else None
