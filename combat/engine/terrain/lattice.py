"""The graph of whole metres on which routes are found."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from combat.engine.state import MAX_COORDINATE, Point
from combat.engine.terrain.layout import Layout, lines_of

_MOST_LINES = 600
"""Each way. A wider map has lines only by the ends of its walls, and a few between."""
_FILLING = 48
_MARGIN = 2
_NEIGHBOURS = ((1, 0), (0, 1), (1, 1), (1, -1))
_HOPS = ((2, 0), (0, 2), (2, 1), (2, -1), (1, 2), (1, -2), (2, 2), (2, -2))
"""Over a place where nobody can stand, such as a doorway."""
_LOCKED = 500.0
"""Metres that a route goes round, sooner than to a locked door."""
_FIELDS_KEPT = 24
_NODES_KEPT = 4096

Doors = frozenset[str]


def _axis(ends: NDArray[np.float64]) -> NDArray[np.int64]:
    whole = np.unique(np.round(ends)).astype(np.int64) if ends.size else np.zeros(1, np.int64)
    low, high = whole[0] - _MARGIN, whole[-1] + _MARGIN
    if high - low < _MOST_LINES:
        return np.arange(low, high + 1)
    lines = np.unique(whole[:, None] + np.arange(-_MARGIN, _MARGIN + 1))
    lines = np.union1d(lines, np.linspace(low, high, _FILLING).astype(np.int64))
    chosen = np.linspace(0, len(lines) - 1, min(len(lines), _MOST_LINES)).round().astype(int)
    return np.unique(lines[chosen].clip(-MAX_COORDINATE, MAX_COORDINATE))


def _followed(start: int, onward: NDArray[np.int32]) -> list[int]:
    nodes = [start]
    while (following := onward.item(nodes[-1])) >= 0:
        nodes.append(following)
    return nodes


class Lattice:
    """Its nodes are numbered row by row."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        ends = np.concatenate([layout.fence_ends, layout.door_ends])
        self._xs, self._ys = _axis(ends[..., 0]), _axis(ends[..., 1])
        self.points = np.stack(np.meshgrid(self._xs, self._ys), axis=2).reshape(-1, 2)
        self.free = layout.are_free(self.points.astype(float))
        edges = np.concatenate(list(self._edges()))
        fence = shapely.multilinestrings(lines_of(layout.fence_ends))
        shapely.prepare(fence)
        lines = lines_of(self.points[edges].astype(float))
        passable = ~shapely.intersects(fence, lines)
        edges, doors = edges[passable], shapely.STRtree(lines_of(layout.door_ends))
        self._edge, self._door = doors.query(lines[passable], predicate="intersects")
        self._both_ways = np.concatenate([edges, edges[:, ::-1]]).astype(np.int32)
        self._lengths = np.hypot(*(self.points[edges[:, 0]] - self.points[edges[:, 1]]).T)
        self._graph = lru_cache(4)(self._make_graph)
        self.parts = lru_cache(4)(self._find_parts)
        self.node = lru_cache(_NODES_KEPT)(self._find_node)
        self.field = lru_cache(_FIELDS_KEPT)(self._find_field)
        Layout.kept += 12 * len(self.points)

    def _edges(self) -> Iterator[NDArray[np.intp]]:
        width, height, free = len(self._xs), len(self._ys), self.free
        nodes = np.flatnonzero(free)
        row, column = np.divmod(nodes, width)
        for east, south in _NEIGHBOURS + _HOPS:
            start = nodes[(column + east < width) & (row + south >= 0) & (row + south < height)]
            wanted = free[start + south * width + east]
            if (east, south) in _HOPS:
                wanted &= ~(
                    free[start + math.floor(south / 2) * width + math.floor(east / 2)]
                    & free[start + math.ceil(south / 2) * width + math.ceil(east / 2)]
                )
            yield np.column_stack([start[wanted], start[wanted] + south * width + east])

    def _edges_through(self, doors: Doors) -> NDArray[np.intp]:
        among = np.array([key in doors for key in self._layout.door_keys], bool)
        edges: NDArray[np.intp] = self._edge[among[self._door]]
        return edges

    def _make_graph(self, locked: Doors, barred: Doors) -> csr_array:
        lengths, size = self._lengths.copy(), len(self.points)
        lengths[self._edges_through(locked)] += _LOCKED
        lengths[self._edges_through(barred)] = 0
        graph = csr_array((np.tile(lengths, 2), self._both_ways.T), shape=(size, size))
        graph.eliminate_zeros()
        return graph

    def _find_parts(self, barred: Doors) -> NDArray[np.int32]:
        parts: NDArray[np.int32] = connected_components(self._graph(frozenset(), barred))[1]
        return parts

    def _find_field(
        self, goals: tuple[int, ...], locked: Doors, barred: Doors, limit: float = math.inf
    ) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
        """For each node, the metres to the nearest goal and the next node on the way."""
        graph = self._graph(locked, barred)
        found = dijkstra(graph, indices=goals, return_predecessors=True, limit=limit, min_only=True)
        return found[0], found[1]

    def point(self, node: int) -> Point:
        return self.points.item(node, 0), self.points.item(node, 1)

    def nearest_point(self, point: Point) -> Point:
        gaps = np.hypot(*(self.points - point).T.astype(float))
        return self.point(int(np.where(self.free, gaps, np.inf).argmin()))

    def _find_node(self, point: Point) -> int | None:
        """Its own, or else the nearest to which nothing bars the way."""
        width, height = len(self._xs), len(self._ys)
        column, row = int(self._xs.searchsorted(point[0])), int(self._ys.searchsorted(point[1]))
        own = min(row, height - 1) * width + min(column, width - 1)
        if self.free[own] and self.point(own) == point:
            return own
        around = {
            self.point(node): node
            for y in range(max(0, row - 3), min(height, row + 3))
            for x in range(max(0, column - 3), min(width, column + 3))
            if self.free[node := y * width + x]
        }
        lines = self._layout.lines_from(point, set(around)).to
        reached = [p for p in around if not (lines[p].wall or lines[p].window or lines[p].doors)]
        return around[min(reached, key=lambda p: math.dist(p, point))] if reached else None

    def are_joined(self, one: int, other: int, barred: Doors) -> bool:
        parts = self.parts(barred)
        return bool(parts[one] == parts[other])

    def corners(self, start: int, goal: int, locked: Doors, barred: Doors) -> list[Point]:
        """Of the shortest way between two joined nodes, with both of them."""
        straight = math.dist(self.point(start), self.point(goal))
        # Near places are the usual case, and a search that is cut short is much quicker.
        for limit in 2 ** math.ceil(math.log2(1.5 * straight + 12)), math.inf:
            metres, onward = self.field((goal,), locked, barred, limit)
            if metres[start] < math.inf:
                break
        nodes = _followed(start, onward)
        turns = [b for a, b, c in zip(nodes, nodes[1:], nodes[2:], strict=False) if b - a != c - b]
        return [self.point(node) for node in (start, *turns, goal)]

    def way(self, start: int, goals: tuple[int, ...], locked: Doors, barred: Doors) -> list[int]:
        """Each node to the nearest goal, if one can be reached."""
        metres, onward = self.field(goals, locked, barred)
        return _followed(start, onward) if metres[start] < math.inf else []

    def by_distance(self, starts: Sequence[int], barred: Doors) -> NDArray[np.int64]:
        """Every place that can be reached, the nearest first."""
        metres, _ = self.field(tuple(starts), frozenset(), barred)
        reached = np.flatnonzero(metres < math.inf)
        places: NDArray[np.int64] = self.points[reached[metres[reached].argsort(kind="stable")]]
        return places

    @cached_property
    def way_in(self) -> Point:
        """The westernmost place in a room, in the part of the plan that has the most doors."""
        parts, shapes = self.parts(self._layout.secret), shapely.points(self.points.astype(float))
        inside = np.unique(self._layout.rooms.query(shapes, predicate="intersects")[0])
        if not len(nodes := inside[self.free[inside]]):
            nodes = np.flatnonzero(self.free)
        sizes = np.bincount(parts[nodes], minlength=len(parts))
        doorways = np.bincount(parts[self._both_ways[self._edge, 0]], minlength=len(parts))
        nodes = nodes[parts[nodes] == (sizes + (sizes > 0) * doorways * len(parts)).argmax()]
        return self.point(int(nodes[self.points[nodes, 0].argmin()]))
