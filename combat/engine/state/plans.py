"""Terrain and deck plans."""

import hashlib
from functools import cached_property
from itertools import filterfalse
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from combat.engine.state.values import (
    MAX_DOORS,
    MAX_NAMED_ROOMS,
    MAX_WALLS,
    DoorState,
    FinePoint,
    Name,
    Point,
    RoomKind,
    T,
    Value,
)


class Terrain(Value, frozen=True):
    """A rectangle between two corners. Cover hinders shots across it; a wall stops all."""

    kind: Literal["cover", "wall"]
    start: Point
    end: Point


class Wall(Value, frozen=True, array_like=True):
    """A thin line. A window stops moves and hinders shots; cover only hinders shots."""

    start: FinePoint
    end: FinePoint
    kind: Literal["wall", "window", "cover"] = "wall"


class Door(Value, frozen=True):
    """A secret door is a wall to every side, until the GM gives it another state."""

    start: FinePoint
    end: FinePoint
    state: DoorState = "shut"
    """As a fight begins."""

    @property
    def middle(self) -> FinePoint:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2

    @property
    def key(self) -> str:
        """Its id, which says nothing of what other doors there are."""
        return "{:.2f},{:.2f}".format(*self.middle)


class NamedRoom(Value, frozen=True):
    """The room that walls and doors make around a point."""

    at: FinePoint
    kind: RoomKind = "other"
    name: Name | None = None

    @property
    def label(self) -> str:
        return self.name or self.kind.replace("other", "room").replace("_", " ").capitalize()


class PlanPicture(Value, frozen=True):
    """It is stored outside the stream, under the SHA-256 of its bytes."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]
    top_left: FinePoint
    bottom_right: FinePoint


SquareSide = Annotated[float, Meta(ge=0.01, le=10**7)]
Walls = Annotated[tuple[Wall, ...], Meta(max_length=MAX_WALLS)]
Doors = Annotated[tuple[Door, ...], Meta(max_length=MAX_DOORS)]
NamedRooms = Annotated[tuple[NamedRoom, ...], Meta(max_length=MAX_NAMED_ROOMS)]


class PlanParts(Value, frozen=True):
    walls: Walls = ()
    doors: Doors = ()
    rooms: NamedRooms = ()


class DeckPlan(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """Walls, doors and rooms, in metres."""

    walls: Walls = ()
    doors: Doors = ()
    rooms: NamedRooms = ()
    square: SquareSide | None = None
    """The side of the squares that it was drawn on. Walls drawn on open ground have none."""
    picture: PlanPicture | None = None
    name: Name | None = None

    @cached_property
    def key(self) -> str:
        """The same for plans that say the same."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:32]

    def edited(self, add: PlanParts, remove: PlanParts) -> "DeckPlan":
        def after(parts: tuple[T, ...], new: tuple[T, ...], gone: tuple[T, ...]) -> tuple[T, ...]:
            return (*(filterfalse(set(gone).__contains__, parts) if gone else parts), *new)

        return msgspec.structs.replace(
            self,
            walls=after(self.walls, add.walls, remove.walls),
            doors=after(self.doors, add.doors, remove.doors),
            rooms=after(self.rooms, add.rooms, remove.rooms),
        )
