"""Heavy ordnance: a combatant of its own from launch to impact."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from combat.engine import geometry
from combat.engine.battle import Battle
from combat.engine.commands import UnitSpec
from combat.engine.display import Course
from combat.engine.events import Acted, StatusChanged, TracksSet, UnitMoved
from combat.engine.sheets.units import bring_in
from combat.engine.state import Fight, Point, State, Unit
from combat.engine.terrain.ground import ground_of
from combat.rulesets.shared.library import read_templates
from combat.rulesets.wcrpg.attacks.damage import can_hurt, land_hit, layers_facing
from combat.rulesets.wcrpg.ranges import own_increment
from combat.rulesets.wcrpg.stats import Mount, stats_of

SHARPEST_TURN = 45


def ordnance_sheet(warhead: dict[str, Any]) -> dict[str, Any]:
    """All heavy ordnance has the same stats, whatever its warhead."""
    return read_templates("combat.rulesets.wcrpg")["torpedo"].sheet | {"weapons": [warhead]}


def launch(battle: Battle, body: Unit, mount: Mount, target: Unit, *, critical: bool) -> None:
    # Numbered by launcher, since a count over the battle would give hidden launches away.
    name, earlier = f"{body.name[:50]}'s {mount.weapon.name}", battle.state.index.ordnance
    number = 1 + sum(battle.units[each].name.startswith(name) for each in earlier)
    spec = UnitSpec(
        id=battle.new_id(),
        # It may fly into the sight of a side that has never seen its launcher.
        name=mount.weapon.name if body.unseen_by else f"{name} {number}",
        side=body.side,
        sheet=ordnance_sheet(msgspec.to_builtins(mount.weapon)),
        fight=body.fight,
        x=body.x,
        y=body.y,
        facing=geometry.nearest_facing(geometry.bearing((body.x, body.y), (target.x, target.y))),
        target=target.id,
        tracks={"critical": int(critical)},
    )
    bring_in(battle, spec)


class Leg(Struct, frozen=True):
    """One move action of a flight."""

    start: Point
    end: Point
    facing: int
    hits: bool = False
    crashes: bool = False


def _legs(state: State, torpedo: Unit, target: Unit, fight: Fight) -> Iterator[Leg]:
    """Its moves from here on, if the target stays put."""
    length = stats_of(torpedo).weapons[0].speed * own_increment("space", fight)
    at, facing, goal = (torpedo.x, torpedo.y), torpedo.facing, (target.x, target.y)
    corners = _square_around(goal, fight.now.grid.increment)
    while True:
        turn = geometry.turn_between(facing, geometry.bearing(at, goal))
        heading = facing + max(-SHARPEST_TURN, min(SHARPEST_TURN, turn))
        end, facing = geometry.ahead(at, heading, length), geometry.nearest_facing(heading)
        hits = geometry.crosses(at, end, *corners)
        if ground_of(state, fight).line(at, goal if hits else end) == "wall":
            yield Leg(at, at, facing, crashes=True)
            return
        yield Leg(at, goal if hits else end, facing, hits)
        if hits:
            return
        at = end


def _square_around(point: Point, increment: int) -> tuple[Point, Point]:
    column, row = geometry.square(point, increment)
    left, top = column * increment - increment // 2, row * increment - increment // 2
    return (left, top), (left + increment - 1, top + increment - 1)


def _target_of(state: State, torpedo: Unit) -> Unit | None:
    target = state.units.get(torpedo.target or "")
    if target is None or target.fight != torpedo.fight or target.status not in ("active", "down"):
        return None
    return target


def fly(battle: Battle, torpedo: Unit) -> None:
    """A round's flight, which ends in an impact, in expiry, or nearer the target."""
    target = _target_of(battle.state, torpedo)
    if target is None:
        battle.emit(StatusChanged(torpedo.id, "spent", "its target is gone"))
        return
    legs = _legs(battle.state, torpedo, target, battle.fight_of(torpedo))
    *_, last = islice(legs, battle.house["ordnance_moves"])
    battle.emit(UnitMoved(torpedo.id, *last.end, last.facing))
    if last.crashes:
        battle.emit(StatusChanged(torpedo.id, "spent", "it flew into a wall"))
        return
    if last.hits:
        _strike(battle, replace(torpedo, x=last.start[0], y=last.start[1]), target)
        return
    rounds_left = torpedo.tracks["rounds left"] - 1
    battle.emit(TracksSet(torpedo.id, {"rounds left": rounds_left}))
    if rounds_left <= 0:
        battle.emit(StatusChanged(torpedo.id, "spent", "out of fuel"))


def _strike(battle: Battle, torpedo: Unit, target: Unit) -> None:
    warhead, critical = stats_of(torpedo).mounts[0], bool(torpedo.tracks["critical"])
    with battle.causing(Acted(torpedo.id, "strikes", target.id, mark="impact")):
        if can_hurt(warhead, target):
            layers = layers_facing(target, torpedo)
            land_hit(battle, torpedo, warhead, target, layers, critical=critical)
        battle.emit(StatusChanged(torpedo.id, "spent"))


def course(state: State, unit: Unit) -> Course | None:
    target = _target_of(state, unit)
    if target is None or unit.fight is None or unit.status != "active":
        return None
    moves, life = state.house["ordnance_moves"], stats_of(unit).weapons[0].optimal
    rounds_left = max(1, min(life, unit.tracks["rounds left"]))
    legs = list(islice(_legs(state, unit, target, state.fights[unit.fight]), moves * rounds_left))
    path = ((unit.x, unit.y), *(leg.end for leg in legs))
    return Course(path, rounds_left, -(-len(legs) // moves) if legs[-1].hits else None)
