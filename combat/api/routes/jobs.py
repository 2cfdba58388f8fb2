"""Routes that read a battle's jobs and timer. Running, stopping and accepting are commands."""

from functools import partial

from django.utils import timezone

from combat.api.guards import battle_gm, seated
from combat.api.routing import Routes
from combat.engine.display import Shown
from combat.engine.state import Value
from combat.play.access.rights import Access
from combat.play.background import result_preview
from combat.play.background.status import JobView, read_countdown, read_jobs
from combat.play.messages.requests import Edits
from combat.play.runtime.rooms import rooms
from combat.store.threads import slow_requests

routes = Routes()


class ResultEdits(Value, frozen=True):
    edits: Edits = ()


class TimeLeft(Shown, frozen=True):
    seconds: float | None


@routes.get("/api/battles/{battle}/jobs", allow=battle_gm)
def list_jobs(access: Access) -> list[JobView]:
    """The latest job of each background fight."""
    found = read_jobs(access.battle.id, access.audience)
    return found.jobs if found else []


@routes.post("/api/battles/{battle}/jobs/{job}/preview", allow=battle_gm)
async def preview_result(
    access: Access, job: str, body: ResultEdits
) -> result_preview.ResultPreview:
    """What accepting a result with these edits would leave. It changes nothing."""
    room = await rooms().open(access.battle.id)
    preview = partial(result_preview.preview, room.id, job, room.head, body.edits)
    return await slow_requests.run(preview, room.id)


@routes.get("/api/battles/{battle}/timer", allow=seated)
def read_timer(access: Access) -> TimeLeft:
    """The time left for declarations, for a device whose clock may be wrong."""
    countdown = read_countdown(access.battle.id, access.audience)
    if countdown is None or countdown.due is None:
        return TimeLeft(None)
    return TimeLeft(max(0, (countdown.due - timezone.now()).total_seconds()))
