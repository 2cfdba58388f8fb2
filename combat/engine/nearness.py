"""Finding the nearest units in a crowd without measuring the way to each."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import hypot, isqrt
from typing import Protocol

Spot = tuple[int, int]
_UNITS_IN_A_CELL = 16


class Placed(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def status(self) -> str: ...


class Crowd:
    """One side's units in one fight, by the spots on which they have stood, in coarse cells.

    Entries are only ever added, and each is checked against its unit when it is read. So copies of
    a state can share a crowd, whichever of them moves a unit.
    """

    __slots__ = ("_arrival", "_cells", "_size")

    def __init__(self, units: Sequence[Placed]) -> None:
        xs, ys = [unit.x for unit in units], [unit.y for unit in units]
        extent = max(max(xs) - min(xs), max(ys) - min(ys))
        self._size = size = extent // isqrt(len(units) // _UNITS_IN_A_CELL + 1) + 1
        self._arrival = {unit.id: place for place, unit in enumerate(units)}
        self._cells: dict[Spot, dict[Spot, list[str]]] = {}
        for unit, x, y in zip(units, xs, ys, strict=True):
            cell = self._cells.setdefault((x // size, y // size), {})
            cell.setdefault((x, y), []).append(unit.id)

    def note(self, unit: Placed) -> None:
        cell = self._cells.setdefault((unit.x // self._size, unit.y // self._size), {})
        there = cell.get((unit.x, unit.y), [])
        if unit.id not in there:
            cell[unit.x, unit.y] = sorted([*there, unit.id], key=self._arrival.__getitem__)

    def nearest_to(
        self, x: int, y: int, units: Mapping[str, Placed]
    ) -> Iterator[tuple[float, str]]:
        """The distance and id of each active unit, nearest first."""
        size, cells = self._size, self._cells
        # An entry with no spot is a whole cell, at its nearest edge: it opens before any in it.
        heap: list[tuple[float, Spot | tuple[()], Spot]] = []
        for cell in list(cells):
            west, north = cell[0] * size - x, cell[1] * size - y
            across = west if west > 0 else min(0, west + size - 1)
            down = north if north > 0 else min(0, north + size - 1)
            heap.append((hypot(across, down), (), cell))
        heapify(heap)
        while heap:
            gap, spot, cell = heappop(heap)
            if not spot:
                for inner in list(cells[cell]):
                    heappush(heap, (hypot(inner[0] - x, inner[1] - y), inner, cell))
                continue
            for key in cells[cell][spot]:
                unit = units[key]
                if unit.status == "active" and (unit.x, unit.y) == spot:
                    yield gap, key
