"""Routes that show the GM a theatre, today or on a past day, and take commands for it."""

from typing import Annotated

from django.http import HttpResponse
from msgspec import Meta
from msgspec.structs import replace

from combat.api.downloads import picture_response
from combat.api.guards import campaign_gm
from combat.api.routing import Routes
from combat.engine.display import Shown
from combat.engine.state import Name, Value
from combat.formats.scenario import MAX_BYTES
from combat.play.war_commands import WarSubmission, submit
from combat.store import plan_files
from combat.store.games import games_of
from combat.store.reading import Lineage, Missing
from combat.store.tables.battles import Campaign
from combat.store.wars import load_war, stream_of
from combat.war.files import read_war
from combat.war.state import Key
from combat.war.views import THE_GM, TheatreView, Viewer, theatre_view

routes = Routes()


class Theatre(Shown, frozen=True):
    view: TheatreView
    today: int
    version: int
    """It rises with every change."""
    can_undo: bool
    can_redo: bool
    note: str = ""
    """In the answer to an undo or a redo, what it has changed."""


class TheatreQuery(Value, frozen=True):
    day: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    """As that day ended."""
    side: Name | None = None
    """As that side knows it."""


class WarFile(Value, frozen=True):
    id: Key
    text: str


@routes.get("/api/campaigns/{campaign}/theatre", allow=campaign_gm)
def read_theatre(campaign: Campaign, query: TheatreQuery) -> Theatre:
    """The map, with its forces and battles."""
    now = load_war(campaign.id)
    header, war, today = now.header, now.state, now.state.day
    if query.day not in (None, today) and query.day is not None:
        lineage = Lineage(stream_of(campaign.id), header.sequence)
        if (next_day := lineage.opening(query.day + 1)) is None:
            raise Missing(f"there has been no day {query.day}")
        war = load_war(campaign.id, next_day - 1).state
    viewer = THE_GM if query.side is None else Viewer(sides=frozenset([query.side]))
    view = theatre_view(war, viewer)
    return Theatre(view, today, header.sequence, bool(header.last_command), bool(header.redo))


@routes.post(
    "/api/campaigns/{campaign}/theatre/commands", allow=campaign_gm, max_bytes=MAX_BYTES, slow=True
)
def command_war(campaign: Campaign, body: WarSubmission) -> Theatre:
    """Carries out a command, and answers once it is on disk with any battles that it made."""
    note = submit(campaign, body)
    return replace(read_theatre(campaign, TheatreQuery()), note=note)


@routes.post(
    "/api/campaigns/{campaign}/theatre/file", allow=campaign_gm, max_bytes=2 * MAX_BYTES, slow=True
)
def add_war_file(campaign: Campaign, body: WarFile) -> Theatre:
    """Adds the places, routes and forces of a war file, as one step to undo."""
    command = read_war(body.text.encode(), games_of(campaign.id))
    return command_war(campaign, WarSubmission(body.id, command))


@routes.get("/api/campaigns/{campaign}/theatre/picture", allow=campaign_gm)
def read_theatre_picture(campaign: Campaign) -> HttpResponse:
    """The picture under the map, as WebP."""
    picture = load_war(campaign.id).state.settings.picture
    response = picture_response(plan_files.read(campaign.id, "picture", picture or ""))
    response["Cache-Control"] = "no-cache"
    return response
