"""Routes for deck plans outside a battle's stream: stock plans, map files, edits and pictures."""

from functools import partial

from django.http import HttpResponse

from combat.api.downloads import picture_response
from combat.api.guards import any_gm, campaign_gm, seated
from combat.api.routing import Routes, body_over
from combat.engine.display import PlanView, Shown
from combat.engine.state import DeckPlan, Name, PlanParts, SquareSide, Value
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan
from combat.engine.views.decks import plan_view
from combat.formats.images import plan_image
from combat.formats.maps.universal_vtt import MAX_BYTES, USUAL_SQUARE, read_map
from combat.formats.scenario.outline import PlanEntry
from combat.formats.scenario.plans import plan_of
from combat.play.access.rights import Access, Caller
from combat.play.history.replaying import Past
from combat.play.messages.requests import Handle
from combat.play.messages.updates import Viewpoint
from combat.play.runtime.rooms import rooms
from combat.play.table.pictures import read_plan_picture
from combat.store import plan_files
from combat.store.reading import state_at
from combat.store.tables.battles import Campaign
from combat.store.threads import in_thread, slow_requests

routes = Routes()

_is_large = body_over(2**22)


class PlanChange(Value, frozen=True):
    """With no `plan`, it starts one."""

    plan: PlanEntry | None = None
    add: PlanParts = PlanParts()
    remove: PlanParts = PlanParts()


class MapQuery(Value, frozen=True):
    square: SquareSide = USUAL_SQUARE
    """The side of one of the map's squares, in metres."""
    name: Name | None = None


class ImportedMap(Shown, frozen=True):
    view: PlanView
    remarks: list[str]


class StoredPicture(Shown, frozen=True):
    id: str
    width: int
    height: int


class StoredPlan(Shown, frozen=True):
    id: str
    """For a library craft's `plan`."""


class PictureMoment(Viewpoint, frozen=True):
    at: Handle | None = None
    """In a replay, a moment at which the picture was shown."""


@routes.get("/api/stock-plans", allow=any_gm)
def list_stock_plans(_: Caller) -> dict[str, PlanView]:
    """The deck plans that come with Echelon, smallest first, with their secret doors."""
    return {name: plan_view(stock_plan(name), gm=True) for name in STOCK_NAMES}


@routes.post("/api/plans/change", allow=any_gm, slow=True)
def change_plan(_: Caller, body: PlanChange) -> PlanView:
    """Erases and draws parts of a plan, and finds its rooms. It stores nothing."""
    from combat.engine.terrain.editing import changed  # noqa: PLC0415 - slow to load

    return plan_view(changed(plan_of(body.plan or PlanEntry()), body.add, body.remove), gm=True)


@routes.post("/api/campaigns/{campaign}/plans", allow=campaign_gm, slow=True)
def store_plan(campaign: Campaign, body: DeckPlan) -> StoredPlan:
    """Stores a plan for craft in the library."""
    from combat.engine.terrain.editing import tidied  # noqa: PLC0415 - slow to load

    return StoredPlan(plan_files.store_plan(campaign.id, tidied(body)))


@routes.get("/api/campaigns/{campaign}/plans/{plan}", allow=campaign_gm, slow=True)
def read_plan(campaign: Campaign, plan: str) -> PlanView:
    """A library craft's plan."""
    return plan_view(plan_files.read_plan(campaign.id, plan), gm=True)


@routes.post(
    "/api/campaigns/{campaign}/maps",
    allow=campaign_gm,
    max_bytes=MAX_BYTES,
    slow="a picture",
    isolate_if=_is_large,
)
def import_map(campaign: Campaign, query: MapQuery, body: bytes) -> ImportedMap:
    """Reads a Universal VTT file into a plan, and stores its picture."""
    read = read_map(body, query.square, query.name)
    view = plan_view(read.plan, gm=True)
    if read.picture:
        plan_files.store(campaign.id, "picture", read.picture.id, read.picture.data)
    return ImportedMap(view, read.remarks)


@routes.post(
    "/api/campaigns/{campaign}/plan-pictures",
    allow=campaign_gm,
    max_bytes=MAX_BYTES,
    slow="a picture",
    isolate_if=_is_large,
)
def add_plan_picture(campaign: Campaign, body: bytes) -> StoredPicture:
    """Stores a picture for a plan."""
    image = plan_image(body)
    plan_files.store(campaign.id, "picture", image.id, image.data)
    return StoredPicture(image.id, image.width, image.height)


@routes.get("/api/campaigns/{campaign}/plan-pictures/{picture}", allow=campaign_gm)
def read_campaign_picture(campaign: Campaign, picture: str) -> HttpResponse:
    """A plan's picture, as WebP."""
    return picture_response(plan_files.read(campaign.id, "picture", picture))


@routes.get("/api/battles/{battle}/plan-pictures/{picture}", allow=seated)
async def read_fight_picture(access: Access, picture: str, query: PictureMoment) -> HttpResponse:
    """The picture of a plan in a fight that the caller can see, as WebP."""
    if query.at is not None:
        read = partial(_read_past, access, picture, query, query.at)
        return picture_response(await slow_requests.run(read, access.battle.id))
    state = (await rooms().open(access.battle.id)).head.state
    data = await in_thread(read_plan_picture, access, access.audience, state, picture)
    return picture_response(data)


def _read_past(access: Access, picture: str, viewpoint: Viewpoint, at: str) -> bytes:
    past = Past(access, viewpoint)
    state = state_at(access.battle.id, past.sequence(at))
    return read_plan_picture(access, past.audience, state, picture)
