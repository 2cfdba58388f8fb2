"""Routes that upload, place and serve portraits and backdrops."""

from django.http import HttpResponse

from combat.api.downloads import picture_response
from combat.api.guards import battle_gm, seated
from combat.api.routing import Routes
from combat.engine.state import Id, Value
from combat.formats.images import MAX_BYTES, PictureKind
from combat.play.access.rights import Access
from combat.play.runtime.rooms import rooms
from combat.play.table import pictures
from combat.play.table.pictures import PictureInfo, PicturePlacement
from combat.store.threads import in_thread

routes = Routes()


class Subject(Value, frozen=True):
    kind: PictureKind
    subject: Id
    """A unit for a portrait, or a fight for a backdrop."""


@routes.get("/api/battles/{battle}/pictures", allow=seated)
async def list_pictures(access: Access) -> list[PictureInfo]:
    """The pictures of the units and fights that the caller can see."""
    room = await rooms().open(access.battle.id)
    return await in_thread(pictures.list_visible, access, room.head.state)


# One at a time for all tables together, since a large one takes hundreds of megabytes.
@routes.post(
    "/api/battles/{battle}/pictures", allow=battle_gm, max_bytes=MAX_BYTES, slow="a picture"
)
def add_picture(access: Access, query: Subject, body: bytes) -> PictureInfo:
    """Gives a unit or a fight a picture, in place of any that it had."""
    return pictures.add(access.battle, query.kind, query.subject, body)


@routes.get("/api/battles/{battle}/pictures/{picture}", allow=seated)
async def read_picture(access: Access, picture: str) -> HttpResponse:
    """A picture, as WebP."""
    room = await rooms().open(access.battle.id)
    data = await in_thread(pictures.read_visible, access, room.head.state, picture)
    return picture_response(data)


@routes.put("/api/battles/{battle}/pictures/{picture}", allow=battle_gm)
def place_picture(access: Access, picture: str, body: PicturePlacement) -> None:
    """Shares a picture among units, lays it on the map, or deletes it."""
    pictures.place(access.battle, picture, body)
