"""Geometry is fair, on seeded random plans."""

import math
import random
from itertools import pairwise, product

import pytest
import shapely

from combat.engine.geometry import line_between
from combat.engine.state import DeckPlan, Door, NamedRoom, PlanParts, Terrain, Wall
from combat.engine.terrain.editing import as_known_to_all, changed, tidied
from combat.engine.terrain.ground import Ground, ground_with
from tests.support.decks import box, three_rooms, turned, walls

SEEDS = pytest.mark.parametrize("seed", range(12))


def ground(*parts, doors=()):
    return Ground.of_plan(tidied(DeckPlan(sum(parts, ()), tuple(doors))))


def places(land, low, high):
    return [p for p in product(range(low, high), repeat=2) if land.can_stand(p)]


def scattered(rng):
    def end():
        return tuple(rng.choice([rng.randrange(16), rng.uniform(0, 16)]) for _ in "xy")

    parts = tuple(Wall(end(), end(), rng.choice(["wall", "wall", "window"])) for _ in range(6))
    doors = tuple(Door(end(), end(), rng.choice(["open", "shut"])) for _ in range(2))
    return tidied(DeckPlan(parts, doors))


@SEEDS
def test_a_line_is_stopped_both_ways_or_neither(seed):
    rng = random.Random(seed)
    plan = scattered(rng)
    # Two plans, so that neither answer is kept from the other.
    one, other = Ground.of_plan(plan), Ground.of_plan(DeckPlan(plan.walls[::-1], plan.doors))
    pairs = [rng.sample(places(one, 0, 16), 2) for _ in range(60)]
    stopped = [one.line(a, b) == "wall" for a, b in pairs]
    assert stopped == [other.line(b, a) == "wall" for a, b in pairs]
    assert set(stopped) == {True, False}


@SEEDS
def test_nothing_leaks_out_of_a_room_whose_walls_only_nearly_meet(seed):
    rng = random.Random(seed)
    corners = [turned((rng.uniform(4, 7), 0), 60 * n + seed * 15) for n in range(6)]
    corners = [(round(x), round(y)) for x, y in corners] if seed % 2 else corners

    def nearly(point):
        return tuple(metres + rng.uniform(-0.015, 0.015) * (seed % 3 > 0) for metres in point)

    sides = [(nearly(a), nearly(b)) for a, b in pairwise([*corners, corners[0]])]
    land = ground(tuple(Wall(*ends) for ends in sides[1:]), doors=[Door(*sides[0], "secret")])
    room, free = shapely.Polygon(corners), places(land, -9, 10)
    inside = [point for point in free if room.contains(shapely.Point(point))]
    outside = sorted(set(free) - set(inside))
    assert land.seen_from(inside, set(outside)) == [set()] * len(inside)
    assert land.route(inside[0], outside[0]) is None
    assert {land.room_at(point) for point in inside} == {0}
    drawn = shapely.Polygon(land.outline_seen_from(inside[0]))
    assert room.buffer(0.1).contains(drawn)


@pytest.mark.parametrize("degrees", range(0, 180, 9))
def test_a_corridor_one_and_a_half_metres_wide_can_be_walked_at_any_angle(degrees):
    def at(x, y):
        return turned((x, y + degrees / 180), degrees)

    corners = [at(*p) for p in [(0, 0), (15, 0), (15, 15), (13.5, 15), (13.5, 1.5), (0, 1.5)]]
    land = ground(walls(*corners, corners[0]), doors=[Door(at(7, 0), at(7, 1.5))])
    here, goal = land.nearest_place(at(1.5, 0.75)), land.nearest_place(at(14.25, 13.5))
    corridor, opened = shapely.Polygon(corners).buffer(-0.19), []
    for _ in range(9):
        stops = land.stops(land.route(here, goal), 5) if here != goal else []
        assert all(corridor.contains(shapely.Point(stop.point)) for stop in stops)
        opened += [door for stop in stops for door in stop.doors]
        here = stops[-1].point if stops else here
    assert here == goal
    assert len(opened) == 1


@SEEDS
def test_a_route_crosses_no_wall_and_a_move_keeps_to_its_length(seed):
    rng = random.Random(seed)
    plan = scattered(rng)
    land = Ground.of_plan(plan)
    fence = shapely.MultiLineString([(wall.start, wall.end) for wall in plan.walls])
    pairs = [rng.sample(places(land, 0, 16), 2) for _ in range(12)]
    routes = [(a, b, route) for a, b in pairs if (route := land.route(a, b))]
    assert any(len(route) > 2 for _, _, route in routes)
    for start, goal, route in routes:
        assert (route[0], route[-1]) == (start, goal)
        stops = land.stops(route, 7)
        walked = [start, *(stop.point for stop in stops[:-1] if stop.is_corner), stops[-1].point]
        assert not fence.intersects(shapely.LineString(route))
        assert not fence.intersects(shapely.LineString(walked))
        assert shapely.LineString(walked).length <= 7 + 1e-9
        assert all(fence.distance(shapely.Point(stop.point)) >= 0.2 for stop in stops)


def test_a_route_round_a_wall_is_nearly_the_shortest_at_any_scale():
    for scale in (1, 1000, 10**7):
        land = ground_with((Terrain("wall", (10 * scale, -20 * scale), (11 * scale, 5 * scale)),))
        route = land.route((0, 0), (20 * scale, 0))
        shortest = (math.hypot(10, 5) + 1 + math.hypot(9, 5)) * scale
        assert shortest < sum(math.dist(*leg) for leg in pairwise(route)) < 1.07 * shortest


def test_nobody_shoots_from_the_face_of_a_rectangle():
    wall = (Terrain("wall", (10, -5), (11, 5)),)
    assert line_between((10, 0), (20, 0), wall) == line_between((20, 0), (10, 0), wall) == "wall"
    assert ground_with(wall).nearest_place((10, 0)) == (9, 0)


def test_a_place_too_near_a_wall_gives_way_to_one_on_the_same_side():
    land = ground(box(-0.1, -0.1, 5.1, 5.1), walls((2.9, -0.1), (2.9, 5.1)))
    assert land.nearest_place((3, 2)) == (4, 2)
    assert land.nearest_place((0, 2)) == (1, 2)


@pytest.mark.parametrize("kind", ["cover", "window"])
def test_cover_and_windows_hinder_all_but_one_who_is_right_behind_them(kind):
    land = ground(walls((5.5, -3), (5.5, 3), kind=kind))
    assert (land.line((0, 0), (6, 0)), land.line((6, 0), (0, 0))) == ("cover", "clear")
    assert land.allows_straight((0, 0), (6, 0)) == (kind == "cover")


def test_a_route_goes_round_a_locked_door_if_it_can_and_to_it_if_not():
    locked = Door((5.5, 1.25), (5.5, 2.75), "locked")
    room = box(-0.5, -0.5, 10.5, 9.5)
    with_a_gap = ground(room, walls((5.5, -0.5), (5.5, 7.5)), doors=[locked])
    assert max(y for _, y in with_a_gap.route((2, 2), (9, 2))) == 8
    sealed = ground(room, walls((5.5, -0.5), (5.5, 9.5)), doors=[locked])
    doors = [stop.doors for stop in sealed.stops(sealed.route((2, 2), (9, 2)), 20) if stop.doors]
    assert doors == [(locked.key,)]


def test_a_secret_door_leaves_no_trace_in_what_all_know():
    without = DeckPlan(three_rooms().walls, three_rooms().doors[:1], three_rooms().rooms, 1.5)
    assert as_known_to_all(tidied(three_rooms("locked", "secret"))) == as_known_to_all(
        tidied(without)
    )


def test_a_window_takes_the_place_of_a_wall_and_a_name_that_of_the_old_one():
    add = PlanParts(walls((8.5, 5), (8.5, 7), kind="window"), rooms=(NamedRoom((5, 5), "hangar"),))
    plan = changed(tidied(three_rooms()), add, PlanParts())
    assert Ground.of_plan(plan).line((4, 6), (13, 6)) == "cover"
    assert [room.kind for room in plan.rooms] == ["engineering", "bridge", "hangar"]
    assert tidied(plan) == plan
