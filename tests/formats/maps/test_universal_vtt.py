import base64
import json
from hashlib import sha256
from itertools import pairwise
from math import dist

import pytest

from combat.engine.errors import Refused
from combat.engine.state import MAX_DOORS
from combat.engine.terrain.editing import tidied
from combat.engine.terrain.ground import Ground
from combat.formats.maps.universal_vtt import MAX_POINTS, read_map
from tests.support.images import image_file
from tests.support.map_files import map_file, ring, tomb


def test_a_cropped_map_is_measured_from_its_pictures_corner_and_cut_to_it():
    read = read_map(tomb(), 2)
    plan = read.plan
    assert (plan.picture.top_left, plan.picture.bottom_right, plan.square) == ((0, 0), (16, 8), 2)
    assert plan.picture.id == sha256(read.picture.data).hexdigest()
    assert all(0 <= x <= 16 and 0 <= y <= 8 for w in plan.walls for x, y in (w.start, w.end))
    assert [door.middle for door in plan.doors] == [(8, 3)]
    assert any("outside the picture" in remark for remark in read.remarks)
    assert tidied(plan) == plan


def test_nothing_is_seen_past_a_doors_ends_but_an_open_portal_is_a_window():
    ground = Ground.of_plan(read_map(tomb(), 2).plan)
    lines = [ground.line((6, y), (10, y)) for y in range(1, 8)]
    assert lines == ["wall", "wall", "wall", "wall", "wall", "cover", "wall"]
    assert not ground.allows_straight((6, 6), (10, 6))
    assert ground.allows_straight((6, 3), (10, 3))


def test_nobody_walks_round_the_outside_even_through_a_door_in_the_edge():
    doors = [[(1, 0), (2, 0)], [(6, 0), (7, 0)], [(4, 3.95), (4, 4.95)]]
    plan = read_map(map_file([[(4, 0), (4, 3.95)]], doors), 2).plan
    assert plan.doors == ()
    assert Ground.of_plan(plan).route((3, 3), (13, 3)) is None


def test_a_pillar_stops_sight():
    pillar = [{"x": x, "y": y} for x, y in ring(8, 0.5, (4, 2))]
    ground = Ground.of_plan(read_map(map_file(objects_line_of_sight=[pillar]), 2).plan)
    assert [ground.line((2, y), (14, y)) for y in (1, 4)] == ["clear", "wall"]


def test_a_cave_of_tiny_separate_segments_keeps_its_shape_in_few():
    cave = list(pairwise(ring(5000, 10, (15, 15))))
    plan = read_map(map_file(cave, size=(30, 30)), 1).plan
    rock = [wall for wall in plan.walls if dist(wall.start, (15, 15)) < 11]
    assert 20 < len(rock) < 150
    middles = [[(a + b) / 2 for a, b in zip(w.start, w.end, strict=True)] for w in rock]
    assert min(dist(middle, (15, 15)) for middle in middles) > 9.98
    assert Ground.of_plan(plan).route((15, 15), (2, 2)) is None


@pytest.mark.parametrize(
    ("data", "has_picture", "remark"),
    [
        (map_file(), True, "has no walls"),
        (map_file(line_of_sight=None, portals=None), True, "has no walls"),
        (map_file([[(1, 1)], [], [(2, 2), (2, 2)], [(20, 1), (20, 3)]]), True, "has no walls"),
        (map_file([[(4, 0), (4, 4)]], image=""), False, "has no picture"),
    ],
    ids=["empty lists", "nulls", "none within it", "walls alone"],
)
def test_a_map_that_lacks_a_part_imports_and_says_so(data, has_picture, remark):
    read = read_map(data)
    assert remark in read.remarks[0]
    assert (read.plan.picture is not None) == has_picture


def test_other_ways_to_write_the_same_map_give_the_same_plan():
    whole = json.loads(tomb())
    lines = base64.encodebytes(base64.b64decode(whole["image"])).decode()
    for data in (
        b"\xef\xbb\xbf" + json.dumps(whole, indent="\t").replace("\n", "\r\n").encode(),
        tomb(image="data:image/png;base64," + whole["image"], format=1),
        tomb(image=lines).replace(b"/", rb"\/"),
    ):
        assert read_map(data).plan == read_map(tomb()).plan


def too_many_doors():
    corners = (divmod(number, 101) for number in range(MAX_DOORS + 1))
    return map_file(doors=[[(x + 1, y + 1), (x + 2, y + 1)] for x, y in corners], size=(110, 110))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "empty"),
        (image_file, "not a Universal VTT map"),
        (lambda: b'{"name": "A scene"}', "not a Universal VTT map: resolution is missing"),
        (lambda: tomb()[:-50], "cut off or damaged"),
        (lambda: map_file(size=(0, 4)), "map_size, x: it must be at least 1"),
        (lambda: map_file([[(0, 0), (1e300, 0)]]), "it must be at most 1000000"),
        (lambda: map_file(portals=[{"bounds": []}]), "portal 1, bounds"),
        (lambda: map_file(image="A"), "picture is damaged"),
        (lambda: map_file(picture=image_file((900, 900))[:200]), "picture is damaged"),
        (lambda: map_file(image=None), "neither walls nor a picture"),
        (lambda: b'{"line_of_sight": [' + b"[]," * MAX_POINTS, "more than 1,000,000 points"),
        (too_many_doors, "10,001 doors; the most is 10,000"),
    ],
)
def test_a_bad_map_gets_a_clear_answer(make, reason):
    with pytest.raises(Refused, match=reason):
        read_map(make())
