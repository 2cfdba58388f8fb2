"""Moving a vehicle, and what it does when nobody drives it."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Preview, Reach
from combat.engine.errors import Refused
from combat.engine.events import Acted, TracksSet, UnitMoved
from combat.engine.geometry import bearing, turn_between
from combat.engine.ruleset import Verb
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.walking import BLOCKED
from combat.rulesets.altered_realms.movement.handling import (
    FACINGS,
    ROTATION_STEP,
    SPEED,
    Manoeuvre,
    braking,
    manoeuvre_to,
    manoeuvres,
    speed_of,
    speeds,
)
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.posts import DRIVER, hindrance
from combat.rulesets.shared.terrain import can_drive_to

_MOST_POINTS = 400


def why_not_drive(battle: Battle, unit: Unit, vehicle: Unit) -> str:
    """It takes a trained creature at the controls. A vehicle's own crew is trained."""
    if vehicle.form != "craft":
        return f"{unit.name} is not at the controls of a vehicle"
    if why := hindrance(battle, unit, vehicle, DRIVER):
        return why
    if unit.id != vehicle.id and not stats_of(unit).trained:
        return f"{unit.name} is not trained to drive"
    return "" if stats_of(vehicle).top_speed else f"{vehicle.name} is fixed in place"


def creeps(battle: Battle, body: Unit) -> bool:
    """On a deck plan a vehicle has no room to gather speed, and moves as a creature does."""
    return body.form == "craft" and battle.fight_of(body).now.grid.longest_move is not None


def coast(battle: Battle, vehicle: Unit) -> None:
    """A vehicle that was not driven rolls straight on, slowing."""
    stats = stats_of(vehicle)
    drag = min(battle.house["coasting_drag"], braking(stats, stats))
    onward = Manoeuvre(vehicle.facing, max(0, speed_of(vehicle) - drag))
    if creeps(battle, vehicle):
        _carry_out(battle, vehicle, Manoeuvre(vehicle.facing, 0))
    elif not can_drive_to(battle, vehicle, onward.end(vehicle)):
        with battle.causing(Acted(vehicle.id, "comes to a halt at a wall")):
            _carry_out(battle, vehicle, Manoeuvre(vehicle.facing, 0))
    else:
        _carry_out(battle, vehicle, onward)


def steer(battle: Battle, driver: Unit, vehicle: Unit, goal: Point) -> tuple[Action, ...]:
    """Turns toward the goal, no faster than lets it stop there."""
    stats, here = stats_of(vehicle), (vehicle.x, vehicle.y)
    tiles = math.dist(here, goal) / WORTH[vehicle.scale]
    facing, wanted = vehicle.facing, 0
    if tiles:
        steps = round(turn_between(facing, bearing(here, goal)) / ROTATION_STEP)
        turned = max(-stats.handling, min(stats.handling, steps))
        facing = (facing + turned * ROTATION_STEP) % 360
        if abs(steps - turned) <= 1:
            stoppable = math.sqrt(2 * tiles * max(1, braking(stats, stats_of(driver))))
            wanted = min(math.ceil(tiles), max(1, int(stoppable)))
    elif not speed_of(vehicle):
        return ()
    allowed = speeds(vehicle, driver)
    for speed in range(max(allowed[0], min(allowed[-1], wanted)), allowed[0] - 1, -1):
        end = Manoeuvre(facing, speed).end(vehicle)
        if can_drive_to(battle, vehicle, end):
            return (Action("drive", to=end, facing=facing),)
    return ()


def _carry_out(battle: Battle, vehicle: Unit, move: Manoeuvre) -> None:
    if move.speed or move.sideways or move.facing != vehicle.facing:
        battle.emit(UnitMoved(vehicle.id, *move.end(vehicle), move.facing))
    if move.speed != vehicle.tracks[SPEED]:
        battle.emit(TracksSet(vehicle.id, {SPEED: move.speed}))


class Drive(Verb):
    """Goes `to` a place, or straight on at the speed `amount`; either with a new `facing`."""

    name = "drive"
    label = "Drive"
    rehearsed = True
    moves = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        vehicle = battle.state.body(unit)
        if vehicle.form != "craft" or hindrance(battle, unit, vehicle, DRIVER):
            return
        if not stats_of(vehicle).top_speed or creeps(battle, vehicle):
            return
        allowed, handling = speeds(vehicle, unit), stats_of(vehicle).handling
        why = why_not_drive(battle, unit, vehicle)
        yield Choice(
            self.label,
            Action(self.name),
            "option" if why else "point",
            why or f"Speed {allowed[0]} to {allowed[-1]}, Handling {handling}",
            tuple(self._shortcuts(vehicle, allowed)),
            (Reach(self.label, allowed[-1] * WORTH[vehicle.scale], "move"),),
            self._points(battle, unit, vehicle),
        )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        vehicle = battle.state.body(unit)
        if why := why_not_drive(battle, unit, vehicle):
            raise Refused(why)
        if creeps(battle, vehicle):
            raise Refused("on a deck plan a vehicle moves, and is not driven")
        move, allowed = self._plan(unit, vehicle, action), speeds(vehicle, unit)
        now = f"from speed {speed_of(vehicle)}"
        if move.speed > allowed[-1]:
            raise Refused(f"too fast: {now} it can reach at most {allowed[-1]}, not {move.speed}")
        if move.speed < allowed[0]:
            raise Refused(f"too slow: {now} it must go at least {allowed[0]} forward")
        used, handling = move.handling_used(vehicle), stats_of(vehicle).handling
        if used > handling:
            raise Refused(f"too sharp: that takes Handling {used}, and it has {handling}")
        if not can_drive_to(battle, vehicle, move.end(vehicle)):
            raise Refused(BLOCKED)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        vehicle = battle.state.body(unit)
        move = self._plan(unit, vehicle, action)
        return Preview(effect=f"speed {move.speed}, using Handling {move.handling_used(vehicle)}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        vehicle = battle.state.body(unit)
        _carry_out(battle, vehicle, self._plan(unit, vehicle, action))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        if action.to is not None or action.amount is None:
            return self.label
        return f"Drive at speed {action.amount}" if action.amount else "Stop"

    def _plan(self, driver: Unit, vehicle: Unit, action: Action) -> Manoeuvre:
        """What the order asks for. Of the ways to a place, the one that breaks the limits least."""
        if action.to is None:
            if action.amount is None:
                raise Refused("drive needs a place to go to, or a speed")
            facing = vehicle.facing if action.facing is None else action.facing
            return Manoeuvre(facing, action.amount)
        goal, allowed, handling = action.to, speeds(vehicle, driver), stats_of(vehicle).handling

        def strain(move: Manoeuvre) -> tuple[int, float, int]:
            used = move.handling_used(vehicle)
            beyond = max(0, move.speed - allowed[-1], allowed[0] - move.speed)
            return beyond + max(0, used - handling), math.dist(move.end(vehicle), goal), used

        facings = FACINGS if action.facing is None else (action.facing,)
        return min((manoeuvre_to(vehicle, facing, goal) for facing in facings), key=strain)

    def _shortcuts(self, vehicle: Unit, allowed: range) -> Iterator[Option]:
        speed = speed_of(vehicle)
        paces = {allowed[-1]: "Speed up", allowed[0]: "Brake", speed: "Hold speed"}
        for pace, label in paces.items():
            if pace or speed:
                yield Option(Action(self.name, amount=pace), f"{label}: {pace}")
        for steps in range(1, min(3, stats_of(vehicle).handling) + 1):
            for way, sign in (("left", -1), ("right", 1)):
                facing = (vehicle.facing + sign * steps * ROTATION_STEP) % 360
                turn = Action(self.name, facing=facing, amount=speed)
                yield Option(turn, f"Turn {way} {steps * ROTATION_STEP}°")

    def _points(self, battle: Battle, driver: Unit, vehicle: Unit) -> tuple[Point, ...]:
        moves = list(islice(manoeuvres(vehicle, driver), _MOST_POINTS + 1))
        if len(moves) > _MOST_POINTS or why_not_drive(battle, driver, vehicle):
            return ()
        ends = dict.fromkeys(move.end(vehicle) for move in moves)
        return tuple(end for end in ends if can_drive_to(battle, vehicle, end))
