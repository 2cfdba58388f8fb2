"""The deck plans that come with Echelon.

Their files count in squares, and write a line as its points: "0,0 4,0 4,3".
"""

from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import dist, isclose

import msgspec

from combat.engine.errors import Refused
from combat.engine.state import (
    DeckPlan,
    Door,
    DoorState,
    FinePoint,
    NamedRoom,
    RoomKind,
    Value,
    Wall,
)

STOCK_NAMES = ("shuttle", "freighter", "cruiser", "station")
"""The smallest first."""
SQUARE = 1.5

Segment = tuple[FinePoint, FinePoint]


class _Room(Value, frozen=True):
    at: str
    outline: str
    kind: RoomKind = "other"


class _Drawing(Value, frozen=True):
    rooms: dict[str, _Room]
    doors: dict[DoorState, list[str]]
    windows: list[str]
    cover: list[str]
    furniture: list[str]
    """Outlines, with cover on every side."""


@cache
def stock_plan(name: str) -> DeckPlan:
    if name not in STOCK_NAMES:
        raise Refused(f"There is no stock plan {name!r}. Choose from {', '.join(STOCK_NAMES)}.")
    file = files(__package__) / "stock_plans" / f"{name}.yaml"
    drawing = msgspec.yaml.decode(file.read_bytes(), type=_Drawing)
    doors = [
        Door(*ends, state) for state, lines in drawing.doors.items() for ends in _segments(lines)
    ]
    windows = _segments(drawing.windows)
    cover = _segments(drawing.cover) + _segments(drawing.furniture, closed=True)
    sides = _segments([room.outline for room in drawing.rooms.values()], closed=True)
    openings = windows + [(door.start, door.end) for door in doors]
    return DeckPlan(
        walls=(
            *(Wall(*ends) for ends in _walls(sides, openings)),
            *(Wall(*ends, "window") for ends in windows),
            *(Wall(*ends, "cover") for ends in cover),
        ),
        doors=tuple(doors),
        rooms=tuple(
            NamedRoom(_point(room.at), room.kind, label) for label, room in drawing.rooms.items()
        ),
        square=SQUARE,
        name=name.capitalize(),
    )


def _point(text: str) -> FinePoint:
    x, y = (round(float(squares) * SQUARE, 3) for squares in text.split(","))
    return x, y


def _segments(lines: list[str], closed: bool = False) -> list[Segment]:
    paths = [[_point(text) for text in line.split()] for line in lines]
    return [ends for path in paths for ends in pairwise(path + path[:1] if closed else path)]


def _walls(sides: list[Segment], openings: list[Segment]) -> list[Segment]:
    """Cuts the rooms' sides at every corner, so that neighbours share one wall around its doors."""
    corners = sorted({end for ends in sides + openings for end in ends})
    pieces = {
        piece
        for start, end in sides
        for piece in pairwise(
            at for at in corners if isclose(dist(start, at) + dist(at, end), dist(start, end))
        )
    }
    return sorted(pieces - {(min(ends), max(ends)) for ends in openings})
