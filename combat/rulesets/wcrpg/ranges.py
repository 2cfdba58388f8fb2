"""Range increments, and what a weapon can reach."""

import math
from collections.abc import Sequence

from combat.engine.geometry import bearing, length_text, square, toward, turn_between
from combat.engine.state import Fight, Grid, Point, State, Unit
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.walking import BEHIND_GLASS, BLOCKED
from combat.rulesets.wcrpg.stats import ARCS, Arc, Medium, Mount, stats_of

SHORT_RANGE = 5
INCREMENTS: dict[Medium, int] = {
    "foot": 25,
    "land": 1_000,
    "sea": 10_000,
    "air": 20_000,
    "space": 10_000_000,
}
_NAMES: dict[Medium, str] = {"foot": "long range"}


def grid(fight: Fight, present: Sequence[Unit]) -> Grid:
    """A fight uses the largest increment present."""
    media = {stats_of(unit).travels for unit in present} or {"foot"}
    if media == {"foot"} and fight.setup.close_quarters:
        return Grid(SHORT_RANGE, f"{length_text(SHORT_RANGE)} (short range)")
    if "space" in media and len(media) > 1:
        media = media - {"space"} | {"air"}
    largest = max(media, key=INCREMENTS.__getitem__)
    increment, finest = INCREMENTS[largest], min(INCREMENTS[medium] for medium in media)
    label = f"{length_text(increment)} ({_NAMES.get(largest, largest)})"
    return Grid(increment, label, fine=finest if finest < increment else None)


def own_increment(medium: Medium, fight: Fight) -> int:
    """The metres in which a speed or a range of this medium is read in this fight."""
    increment = fight.now.grid.increment
    if medium == "space" and increment != INCREMENTS["space"]:
        return INCREMENTS["air"]
    if medium == "foot" and increment == SHORT_RANGE:
        return SHORT_RANGE
    return INCREMENTS[medium]


def move_length(body: Unit, fight: Fight) -> int:
    """The metres of one move action."""
    if body.tracks.get("engines out"):
        return 0
    stats = stats_of(body)
    increment, longest = own_increment(stats.travels, fight), fight.now.grid.longest_move
    metres = stats.speed * increment
    return min(metres, longest) if longest and increment > SHORT_RANGE else metres


def step_toward(start: Point, goal: Point, length: int, gap: float) -> Point | None:
    """Where one move ends on the way to standing `gap` metres from the goal, if it gains any."""
    end = toward(start, goal, max(0, min(length, math.dist(start, goal) - gap)))
    return None if end == start else end


def squares_to(body: Unit, target: Unit, medium: Medium, fight: Fight) -> int:
    metres = math.hypot(body.x - target.x, body.y - target.y)
    return math.ceil(metres / own_increment(medium, fight))


def share_square(one: Unit, other: Unit, fight: Fight) -> bool:
    increment = fight.now.grid.increment
    return square((one.x, one.y), increment) == square((other.x, other.y), increment)


def off_the_bow(unit: Unit, other: Unit) -> float:
    """Degrees clockwise from the unit's facing. What is on top of it counts as dead ahead."""
    if unit.x == other.x and unit.y == other.y:
        return 0
    return bearing((unit.x, unit.y), (other.x, other.y)) - unit.facing


_CLOCKWISE = tuple(ARCS)


def arc_at(off_bow: float) -> Arc:
    return _CLOCKWISE[int((off_bow + 45) % 360 // 90)]


def out_of_reach(state: State, body: Unit, mount: Mount, target: Unit, fight: Fight) -> str:
    """Why the weapon cannot reach the target, or nothing if it can."""
    if target.id == fight.aboard:
        return "a torpedo needs room to fly" if mount.weapon.kind == "torpedo" else ""
    squares = squares_to(body, target, mount.medium, fight)
    if squares > mount.maximum and not (
        mount.reaches_own_square and share_square(body, target, fight)
    ):
        size = own_increment(mount.medium, fight)
        of = "" if size == fight.now.grid.increment else f" of {length_text(size)}"
        return f"out of range: {squares:,} squares{of}, reach {mount.maximum}"
    arc = mount.arc
    if arc == "front" and target.tailing == body.id:
        return "it is on our tail: shake it off first"
    if arc != "all" and squares and abs(turn_between(ARCS[arc], off_the_bow(body, target))) > 45:
        where = arc_at(off_the_bow(body, target))
        return f"out of arc: it fires to the {arc}, the target is to the {where}"
    if not (fight.plan or fight.setup.terrain):
        return ""
    ground, ends = ground_of(state, fight), ((body.x, body.y), (target.x, target.y))
    if ground.line(*ends) == "wall":
        return BLOCKED
    return BEHIND_GLASS if mount.weapon.kind == "melee" and ground.has_window(*ends) else ""
