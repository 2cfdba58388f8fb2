"""Universal VTT maps of our own."""

import base64
import json
from math import cos, sin, tau

from tests.support.images import image_file


def map_file(walls=(), doors=(), windows=(), size=(8, 4), origin=(0, 0), picture=None, **fields):
    """Lines are lists of points, in squares from the picture's top left corner."""

    def points(line):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]

    portals = [(ends, True) for ends in doors] + [(ends, False) for ends in windows]
    whole = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": origin[0], "y": origin[1]},
            "map_size": {"x": size[0], "y": size[1]},
            "pixels_per_grid": 10,
        },
        "line_of_sight": [points(line) for line in walls],
        "portals": [{"bounds": points(ends), "closed": closed} for ends, closed in portals],
        "lights": [],
        "image": base64.b64encode(picture or image_file((80, 40), "tan")).decode(),
    }
    return json.dumps(whole | fields).encode()


def tomb(**fields):
    """A wall at x = 4 with a door, whose ends miss it a little, and a window. It is a cropped
    export, so the wall runs on beyond the picture, to the rest of the building.

        +-------+-------+
        |       D       |
        |       W       |
        +-------+-------+
    """
    walls = [[(4, -6), (4, 1)], [(4, 2), (4, 2.5)], [(4, 3.5), (4, 9), (30, 9)]]
    doors = [[(4.01, 1.01), (3.99, 1.99)], [(4, -8), (4, -7)]]
    return map_file(walls, doors, [[(4, 2.5), (4, 3.5)]], origin=(10, 20), **fields)


def ring(segments, radius, centre):
    turns = (tau * (step % segments) / segments for step in range(segments + 1))
    return [(centre[0] + radius * cos(turn), centre[1] + radius * sin(turn)) for turn in turns]


def warren(segments, **fields):
    """Square cells, each with a crooked wall and a door, in about that many segments."""
    side = max(1, round((segments / 5) ** 0.5))
    cells = [(3 * column, 3 * row) for column in range(side) for row in range(side)]
    shape = (0, 1), (0, 0), (1, 0.2), (2, -0.2), (3, 0)
    walls = [[(x + east, y + south) for east, south in shape] for x, y in cells]
    walls += [[(x, y + 2), (x, y + 3)] for x, y in cells]
    doors = [[(x, y + 1), (x, y + 2)] for x, y in cells if x]
    return map_file(walls, doors, size=(3 * side, 3 * side), **fields)
