"""Makes a deck plan of the lines that another program drew over a picture."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import shapely
from msgspec import Struct

from combat.engine.errors import Refused
from combat.engine.state import MAX_DOORS, MAX_WALLS, DeckPlan, Door, FinePoint, Wall
from combat.engine.terrain.editing import tidied
from combat.engine.terrain.layout import Shapes, lines_of

_SMOOTHING = 0.015
"""Metres that a wall may move, so that a cave takes fewer segments."""
_EDGE = 0.2
"""Metres from the picture's edge within which a door leads off the map."""

Lines = Iterable[Sequence[FinePoint]]
Segment = tuple[FinePoint, FinePoint]


class Traced(Struct, frozen=True):
    plan: DeckPlan
    is_bare: bool
    """It has nothing but its frame."""
    was_cropped: bool


def trace(walls: Lines, windows: Lines, doors: Lines, corner: FinePoint, square: float) -> Traced:
    """The picture reaches from (0, 0) to the `corner`. A cropped export lists more than that."""
    picture = shapely.box(0, 0, *corner)
    drawn = [_distinct(lines) for lines in (walls, windows, doors)]
    solid, panes, leaves = (shapely.clip_by_rect(each, 0, 0, *corner) for each in drawn)
    kept = [Wall(*ends) for ends in _segments(_smoothed(solid))]
    kept += [Wall(*ends, "window") for ends in _segments(panes)]
    leaves = leaves[~shapely.is_empty(leaves)]
    leads_nowhere = shapely.dwithin(picture.exterior, shapely.centroid(leaves), _EDGE)
    kept += [Wall(*ends) for ends in _segments(leaves[leads_nowhere])]
    ways = tuple(Door(*ends) for ends in _segments(leaves[~leads_nowhere]))
    framed = (*kept, *(Wall(*ends) for ends in _segments(picture.exterior)))
    for parts, most, what in (framed, MAX_WALLS, "wall segments"), (ways, MAX_DOORS, "doors"):
        if len(parts) > most:
            raise Refused(f"the map has {len(parts):,} {what}; the most is {most:,}")
    was_cropped = not all(shapely.covers(picture, each).all() for each in drawn)
    return Traced(tidied(DeckPlan(framed, ways, square=square)), not (kept or ways), was_cropped)


def _distinct(lines: Lines) -> Shapes:
    pairs = (pair for line in lines for pair in pairwise(line))
    ends = dict.fromkeys((a, b) if a < b else (b, a) for a, b in pairs if a != b)
    return lines_of(np.array(list(ends), float).reshape(-1, 2, 2))


def _smoothed(segments: Shapes) -> object:
    """Where three walls meet, or one ends, stays where it is."""
    runs = shapely.line_merge(shapely.multilinestrings(segments[~shapely.is_empty(segments)]))
    return shapely.simplify(runs, _SMOOTHING, preserve_topology=False)


def _segments(lines: object) -> list[Segment]:
    points, owners = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    steps = pairwise(zip(map(tuple, points.tolist()), owners.tolist(), strict=True))
    return [(start, end) for (start, one), (end, other) in steps if one == other]
