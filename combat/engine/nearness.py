"""Finding the nearest units in a crowd without measuring the way to each."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import hypot
from operator import itemgetter
from typing import Protocol

Spot = tuple[int, int]
_SPOTS_IN_A_BOX = 12


class Placed(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def status(self) -> str: ...


class _Box:
    """A k-d tree: the bounds of some spots, and either those spots or two boxes that share them."""

    __slots__ = ("east", "halves", "north", "south", "spots", "west")

    def __init__(self, spots: list[Spot]) -> None:
        xs, ys = zip(*spots, strict=True)
        self.west, self.east, self.north, self.south = min(xs), max(xs), min(ys), max(ys)
        self.spots = spots
        self.halves: tuple[_Box, ...] = ()
        if len(spots) > _SPOTS_IN_A_BOX:
            spots.sort(key=itemgetter(self.east - self.west < self.south - self.north))
            middle = len(spots) // 2
            self.spots, self.halves = [], (_Box(spots[:middle]), _Box(spots[middle:]))

    def gap(self, x: int, y: int) -> float:
        across = self.west - x if x < self.west else x - self.east if x > self.east else 0
        down = self.north - y if y < self.north else y - self.south if y > self.south else 0
        return hypot(across, down)

    def add(self, x: int, y: int) -> None:
        if not self.west <= x <= self.east:
            self.west, self.east = min(self.west, x), max(self.east, x)
        if not self.north <= y <= self.south:
            self.north, self.south = min(self.north, y), max(self.south, y)
        if self.halves:
            first, second = self.halves
            (first if first.gap(x, y) <= second.gap(x, y) else second).add(x, y)
        else:
            self.spots.append((x, y))


class Crowd:
    """One side's units in one fight, by the spots on which they have stood.

    Entries are only ever added, and each is checked against its unit when it is read. So copies of
    a state can share a crowd, whichever of them moves a unit.
    """

    __slots__ = ("_arrival", "_box", "_stood_on")

    def __init__(self, units: Sequence[Placed]) -> None:
        self._arrival = {unit.id: place for place, unit in enumerate(units)}
        self._stood_on: dict[Spot, list[str]] = {}
        for unit in units:
            self._stood_on.setdefault((unit.x, unit.y), []).append(unit.id)
        self._box = _Box(list(self._stood_on))

    def note(self, unit: Placed) -> None:
        spot = unit.x, unit.y
        there = self._stood_on.get(spot, [])
        place = bisect_left(there, self._arrival[unit.id], key=self._arrival.__getitem__)
        if there[place : place + 1] != [unit.id]:
            self._stood_on[spot] = there = there.copy()  # someone may be reading it
            there.insert(place, unit.id)
            if len(there) == 1:
                self._box.add(*spot)

    def nearest_to(
        self, x: int, y: int, units: Mapping[str, Placed]
    ) -> Iterator[tuple[float, str]]:
        """The distance and id of each active unit, nearest first."""
        # An entry with no spot is a whole box, at its nearest edge: it opens before any in it.
        heap: list[tuple[float, Spot | tuple[()], int, _Box]] = [(0, (), 0, self._box)]
        while heap:
            gap, spot, _, box = heappop(heap)
            if not spot:
                for half in box.halves:
                    heappush(heap, (half.gap(x, y), (), id(half), half))
                for inner in box.spots:
                    heappush(heap, (hypot(inner[0] - x, inner[1] - y), inner, id(box), box))
                continue
            for key in self._stood_on[spot]:
                unit = units[key]
                if unit.status == "active" and (unit.x, unit.y) == spot:
                    yield gap, key
