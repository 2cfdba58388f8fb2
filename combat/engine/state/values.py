"""Limits, and the small types of which a state is made."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

MAX_UNITS = 10_000
MAX_FIGHTS = 500
MAX_DEPTH = 32
MAX_CONDITIONS = 30
MAX_TERRAIN = 500
MAX_WALLS = 50_000
MAX_DOORS = 10_000
MAX_NAMED_ROOMS = 500
MAX_ATTEMPTS = 10
MAX_EXTRAS = 100
MAX_LABEL = 60
MAX_ABILITIES = 30
MAX_COORDINATE = 10**13

ONE_LINE = r"^(?![\s\S]*[\x00-\x1f])"
"""Not anchored with `$`, which would let a final line break through."""
Id = Annotated[str, Meta(min_length=1, max_length=80, pattern=ONE_LINE)]
Name = Annotated[str, Meta(min_length=1, max_length=120, pattern=ONE_LINE)]
Label = Annotated[str, Meta(min_length=1, max_length=MAX_LABEL, pattern=ONE_LINE)]
Text = Annotated[str, Meta(max_length=2000, pattern=r"^[^\x00]*$")]
Metres = Annotated[int, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Amount = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Round = Annotated[int, Meta(ge=1, le=1000)]
Facing = Annotated[int, Meta(ge=0, lt=360, multiple_of=45)]
"""Degrees clockwise from north. North is toward smaller y."""
Point = tuple[Metres, Metres]
"""Where a unit can be: on whole metres."""
FineMetres = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
FinePoint = tuple[FineMetres, FineMetres]
"""Where a wall can end."""

Form = Literal["person", "craft", "ordnance"]
Status = Literal[
    "active",
    "down",
    "dead",
    "destroyed",
    "withdrawn",
    "surrendered",
    "spent",
    "away",
    "removed",
    "coming",
]
LIVING: tuple[Status, ...] = ("active", "down", "surrendered", "withdrawn")
LOST: tuple[Status, ...] = ("down", "dead", "destroyed", "surrendered")
Method = Literal["live", "simple", "computer"]
Phase = Literal["setup", "declaring", "resolving", "ended"]
Detail = Literal["exact", "rough", "none"]
GoalKind = Literal[
    "drive_off", "destroy", "hold", "escape", "protect", "eliminate", "capture", "disable"
]
Skill = Literal["green", "regular", "ace"]
Stance = Literal["hold", "advance", "guard", "hunt", "flee"]
DoorState = Literal["open", "shut", "locked", "secret", "broken"]
RoomKind = Literal["airlock", "hangar", "bridge", "engineering", "gun_deck", "other"]

T = TypeVar("T")


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The base of everything that is stored or sent in."""
