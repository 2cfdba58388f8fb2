"""How far one can see all round a point: which doors are in view, and the outline to draw."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from combat.engine.state import FinePoint, Point

_RAYS = 480
_STEP = 2 * np.pi / _RAYS
_ANGLES = (np.arange(_RAYS) + 0.5) * _STEP
_EAST, _SOUTH = np.cos(_ANGLES), np.sin(_ANGLES)
_SEARCHED = (18, 40, 160, 10**14)
"""Metres around the point. Most rooms end within the first, whatever the size of the plan."""
_DOOR_FRAME = 0.15
"""This much of each end of a door may reach through a wall."""
_ROUGHNESS = 0.08
_OPEN_GROUND = 1000


class Surroundings:
    """`ends` are those of the lines in `tree`: the doors, then the walls."""

    def __init__(
        self, point: Point, tree: shapely.STRtree, ends: NDArray[np.float64], doors: Sequence[str]
    ) -> None:
        x, y = self._point = point
        for radius in _SEARCHED:
            near = tree.query(shapely.box(x - radius, y - radius, x + radius, y + radius))
            line, ray, depth, inside = _hits(ends[near] - point)
            is_door = near[line] < len(doors)
            walls = np.full(_RAYS, np.inf)
            np.minimum.at(walls, ray[~is_door], depth[~is_door])
            if walls.max() <= radius:
                break
        else:
            walls = np.minimum(walls, _OPEN_GROUND + 4 * np.abs(ends - point).max(initial=0))
        kept = is_door & (depth < walls[ray])
        numbers, self._door = np.unique(near[line[kept]], return_inverse=True)
        self.doors = [doors[number] for number in numbers.tolist()]
        """Those in view if all are open."""
        self._walls, self._ray, self._depth = walls, ray[kept], depth[kept]
        self._inside = inside[kept]
        self._seen: dict[tuple[bool, ...], list[str]] = {}
        self._outlines: dict[tuple[bool, ...], tuple[FinePoint, ...]] = {}

    def _depths(self, closed: tuple[bool, ...]) -> NDArray[np.float64]:
        depths, stops = self._walls.copy(), np.array(closed, bool)[self._door]
        np.minimum.at(depths, self._ray[stops], self._depth[stops])
        return depths

    def shows(self, points: NDArray[np.int64]) -> NDArray[np.bool_]:
        """With every door closed. Between two rays, it goes by the shorter."""
        east, south = (points - self._point).T
        depths = self._depths((True,) * len(self.doors))
        before = np.floor(np.arctan2(south, east) / _STEP - 0.5).astype(np.intp)
        shown: NDArray[np.bool_] = np.hypot(east, south) < np.minimum(
            depths[before], depths[before + 1]
        )
        return shown

    def doors_seen(self, closed: tuple[bool, ...]) -> list[str]:
        """`closed` is for each of `doors`."""
        if closed not in self._seen:
            reached = self._inside & (self._depth <= self._depths(closed)[self._ray])
            self._seen[closed] = [self.doors[n] for n in sorted(set(self._door[reached].tolist()))]
        return self._seen[closed]

    def outline(self, closed: tuple[bool, ...]) -> tuple[FinePoint, ...]:
        if closed not in self._outlines:
            depths = self._depths(closed)
            ring = shapely.linestrings(np.column_stack([depths * _EAST, depths * _SOUTH]))
            rough = shapely.simplify(ring, _ROUGHNESS, preserve_topology=False)
            corners = (shapely.get_coordinates(rough) + self._point).round(2).tolist()
            self._outlines[closed] = tuple(map(tuple, corners))
        return self._outlines[closed]


def _hits(
    ends: NDArray[np.float64],
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64], NDArray[np.bool_]]:
    """Each meeting of a ray from the origin with a line: how far out, and if well within it."""
    (x, y), (east, south) = ends[:, 0].T, (ends[:, 1] - ends[:, 0]).T
    angles = np.arctan2(ends[..., 1], ends[..., 0])
    turn = (angles[:, 1] - angles[:, 0] + np.pi) % (2 * np.pi) - np.pi
    low = (angles[:, 0] + np.minimum(turn, 0)) / _STEP - 0.5
    first = np.ceil(low).astype(np.intp)
    counts = np.floor(low + np.abs(turn) / _STEP).astype(np.intp) - first + 1
    line = np.repeat(np.arange(len(ends)), counts)
    ray = (np.arange(len(line)) + (first - counts.cumsum() + counts)[line]) % _RAYS
    length = np.hypot(east, south)[line]
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = _EAST[ray] * south[line] - _SOUTH[ray] * east[line]
        depth = np.fmin(np.abs((x * south - y * east)[line] / slant), np.inf)
        along = (x[line] * _SOUTH[ray] - y[line] * _EAST[ray]) / slant * length
    return line, ray, depth, (along > _DOOR_FRAME) & (along < length - _DOOR_FRAME)
