"""What the computer asks of a layout: what is left to search, and where there is cover."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from combat.engine.state import Point
from combat.engine.terrain.lattice import Doors
from combat.engine.terrain.layout import Layout, ends_of

Places = int
"""A set of the lattice's nodes, with a bit for each."""


def _as_bits(mask: NDArray[np.bool_]) -> Places:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


class Survey:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._all_doors = layout, frozenset(layout.doors)
        self._seen: dict[Point, Places] = {}
        self._part = lru_cache(1024)(self._find_part)

    def _find_part(self, number: int, barred: Doors) -> Places:
        return _as_bits(self._layout.lattice.parts(barred) == number)

    def within_reach(self, point: Point, barred: Doors) -> Places:
        lattice = self._layout.lattice
        node = lattice.node(point)
        return 0 if node is None else self._part(lattice.parts(barred).item(node), barred)

    def room_of(self, point: Point) -> Places:
        """All that can be reached without a door."""
        return self.within_reach(point, self._all_doors)

    def seen_from(self, points: Iterable[Point]) -> Places:
        """In their own rooms, so that it holds whatever state the doors were in."""
        seen = self._seen
        return reduce(or_, [seen.get(point) or self._look_from(point) for point in points], 0)

    def includes(self, places: Places, point: Point) -> bool:
        node = self._layout.lattice.node(point)
        return node is not None and bool(places >> node & 1)

    def _look_from(self, point: Point) -> Places:
        lattice = self._layout.lattice
        if (own := lattice.node(point)) is None:
            return 0
        rooms = lattice.parts(self._all_doors)
        seen = rooms == rooms[own]
        seen[seen] = self._layout.surroundings(point).shows(lattice.points[seen])
        seen[own] = True
        self._seen[point] = _as_bits(seen)
        Layout.kept += 1 + len(seen) // 600
        return self._seen[point]

    def nearest(self, start: Point, places: Places, locked: Doors, barred: Doors) -> Point | None:
        """By the shortest way."""
        lattice, places = self._layout.lattice, places & self.within_reach(start, barred)
        if not places or (node := lattice.node(start)) is None:
            return None
        packed = np.frombuffer(places.to_bytes(len(lattice.points) // 8 + 1, "little"), np.uint8)
        nodes = np.flatnonzero(np.unpackbits(packed, bitorder="little"))
        for limit in (32, np.inf):
            metres = lattice.field((node,), locked, barred, limit)[0][nodes]
            if metres.min() < np.inf:
                break
        return lattice.point(nodes.item(metres.argmin()))

    @cached_property
    def _shelters(self) -> NDArray[np.int64]:
        """A metre to either side of the middle of each line of cover."""
        ends = ends_of([wall for wall in self._layout.plan.walls if wall.kind == "cover"])
        run = ends[:, 1] - ends[:, 0]
        across = run[:, ::-1] * (1, -1) / np.maximum(np.hypot(*run.T), 1e-9)[:, None]
        spots = np.concatenate([ends.mean(axis=1) + across * way for way in (1, -1)]).round()
        return np.unique(spots[self._layout.are_free(spots)].astype(np.int64), axis=0)

    def beside_cover(self, point: Point, metres: float) -> list[Point]:
        """The nearest first."""
        gaps = np.hypot(*(self._shelters - point).T)
        near = np.flatnonzero(gaps <= metres)
        return list(map(tuple, self._shelters[near[gaps[near].argsort(kind="stable")]].tolist()))
