"""What a pilot does besides a plain move: manoeuvres, tails, burns, decoys and rams."""

import math
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Preview, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, TracksSet
from combat.engine.geometry import ahead, bearing, length_text, nearest_facing, toward, turn_between
from combat.engine.ruleset import Ploy, Verb
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Point, Unit
from combat.engine.terrain.ground import is_walled
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, give_condition
from combat.rulesets.shared.posts import at_the_controls, is_at_the_helm
from combat.rulesets.shared.stations import dogfight, ramming
from combat.rulesets.shared.stations.dogfight import Pose, check_dogfights, fly_to, leave_the_tail
from combat.rulesets.shared.targets import choice_among, nearest_enemies, plain_choice
from combat.rulesets.wcrpg.attacks.damage import INSIDE, VEHICLE_POINT, hurt, layers_facing
from combat.rulesets.wcrpg.attacks.hitting import DECOYED
from combat.rulesets.wcrpg.checks import task
from combat.rulesets.wcrpg.ranges import move_length, own_increment
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.tracks import core_points
from combat.rulesets.wcrpg.verbs.movement import check_pilot

_WEAVE = 30
"""Degrees to either side of dead astern."""
_INSIDE_RANGE = 0.9
_BURN_MOVES = 3
_WIDEST_BURN = 45


def _close_gap(battle: Battle, craft: Unit) -> float:
    """One square, or less if a gun of the craft's has so short a range."""
    stats, fight = stats_of(craft), battle.fight_of(craft)
    guns = [m for m in stats.mounts if m.weapon.kind == "gun"]
    ranges = [m.weapon.optimal * own_increment(m.medium, fight) * _INSIDE_RANGE for m in guns]
    return min([own_increment(stats.travels, fight), *ranges])


def _facing(place: Point, other: Unit, otherwise: int) -> Pose:
    there = other.x, other.y
    return place, otherwise if place == there else nearest_facing(bearing(place, there))


class _Flight(dogfight.Flight):
    moves_them = True

    def reach(self, battle: Battle, pilot: Unit) -> float:
        return move_length(check_pilot(battle, pilot), battle.fight_of(pilot))

    def test(self, battle: Battle, pilot: Unit, other: Unit, *, shaking: bool) -> Check:
        own, theirs = stats_of(pilot), stats_of(other)
        if shaking:
            skill, against = ("Evasive Maneuvers", own.evasive_maneuvers), theirs.combat_maneuvers
        else:
            skill, against = ("Combat Maneuvers", own.combat_maneuvers), theirs.evasive_maneuvers
        return task(battle, skill, ("the other pilot", -(against // 2)))

    def behind(self, battle: Battle, craft: Unit, quarry: Unit) -> Pose:
        place = ahead((quarry.x, quarry.y), quarry.facing + 180, _close_gap(battle, craft))
        return place, quarry.facing

    def break_away(self, battle: Battle, craft: Unit, pursuer: Unit) -> Pose:
        place = ahead((craft.x, craft.y), craft.facing + 90, _close_gap(battle, craft) * 0.4)
        return _facing(place, pursuer, craft.facing)


FLIGHT = _Flight()
TAIL, SHAKE = dogfight.Tail(FLIGHT), dogfight.Shake(FLIGHT)


class Manoeuvre(Verb):
    name, label = "manoeuvre", "Manoeuvre"
    helps = "ploy"
    moves = paid_ahead = retargets = True
    effect = "Work round behind it, wherever it has got to, and face it. You are {} harder to hit."

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return TAIL.is_for(battle, unit)

    def _weaving(self, battle: Battle) -> Condition:
        return Condition("Evading", 1, "turn_start", defence=battle.house["evade_bonus"] // 2)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            craft, hint = battle.state.body(unit), self.effect.format(self._weaving(battle).defence)
            near = [e for e in nearest_enemies(battle, unit, 8) if e.tailing != craft.id]
            yield choice_among(near, self.label, Action(self.name), hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = check_dogfights(battle, FLIGHT, unit)
        if battle.target(unit, action).id in (craft.id, craft.aboard):
            raise Refused("it needs another unit on this map to manoeuvre against")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        if dogfight.is_behind(battle, unit, action):
            return SHAKE.preview(battle, unit, action)
        return Preview(effect=f"ends facing it, {self._weaving(battle).defence} harder to hit")

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        craft, target = battle.state.body(unit), battle.target(unit, action)
        if craft.tailing == target.id:
            return
        leave_the_tail(battle, craft)
        here, there, fight = (craft.x, craft.y), (target.x, target.y), battle.fight_of(unit)
        mounts = stats_of(craft).mounts
        ranges = [m.weapon.optimal * own_increment(m.medium, fight) for m in mounts]
        gap = min(ranges, default=fight.now.grid.increment) * _INSIDE_RANGE
        astern = [ahead(there, target.facing + 180 + turn, gap) for turn in (_WEAVE, -_WEAVE)]
        goal = max(astern, key=lambda place: math.dist(here, place))
        if math.dist(here, there) > gap + (length := move_length(craft, fight)) / 2:
            goal = toward(there, here, gap)
        fly_to(battle, craft, _facing(toward(here, goal, length), target, craft.facing))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        if dogfight.is_behind(battle, unit, action):
            SHAKE.perform(battle, unit, action)
            return
        with battle.causing(Acted(unit.id, "manoeuvres against", action.target)):
            self.spend(battle, unit, action, hit=True)
            give_condition(battle, battle.state.body(unit), self._weaving(battle))

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft = battle.state.body(unit)
        if target and target.tailing != craft.id and craft.tailing != target.id:
            gains = ((craft, self._weaving(battle)),)
            yield Ploy(Action(self.name, target.id), conditions=gains, steers=True)


class Burn(Verb):
    name, label = "burn", "Burn"
    helps = "ploy"
    moves = rehearsed = True

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        craft = battle.state.body(unit)
        flies = stats_of(craft).travels in ("air", "space") and stats_of(craft).speed > 0
        return (
            flies
            and (bool(unit.post) or stats_of(craft).dogfights)
            and is_at_the_helm(battle, unit)
        )

    def _length(self, battle: Battle, unit: Unit) -> int:
        return _BURN_MOVES * move_length(battle.state.body(unit), battle.fight_of(unit))

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit) and not is_walled(battle.fight_of(unit)):
            craft, length = battle.state.body(unit), self._length(battle, unit)
            onward = Action(self.name, to=ahead((craft.x, craft.y), craft.facing, length))
            hint = f"The whole turn: up to {length_text(length)}, within the front arc."
            reach = Reach(self.label, length, "move", craft.facing, 2 * _WIDEST_BURN)
            options = (Option(onward, "Straight ahead"),)
            if length:
                yield Choice(self.label, Action(self.name), "point", hint, options, (reach,))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not self.is_for(battle, unit) or is_walled(battle.fight_of(unit)):
            raise Impossible("only a pilot with open sky ahead can burn")
        craft = check_pilot(battle, unit)
        here = craft.x, craft.y
        if action.to is None or action.to == here:
            raise Refused("a burn needs a place to go")
        if math.dist(here, action.to) > (length := self._length(battle, unit)):
            raise Refused(f"too far: a burn covers {length_text(length)}")
        if abs(turn_between(craft.facing, bearing(here, action.to))) > _WIDEST_BURN:
            raise Refused("a burn stays within the front arc: turn first")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        end = action.to or (craft.x, craft.y)
        with battle.causing(Acted(unit.id, "burns")):
            fly_to(battle, craft, (end, nearest_facing(bearing((craft.x, craft.y), end))))

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft, length = battle.state.body(unit), self._length(battle, unit)
        end = toward((craft.x, craft.y), goal, length) if goal else (craft.x, craft.y)
        if (more := math.dist((craft.x, craft.y), end) - 2 * length / _BURN_MOVES) > 0:
            yield Ploy(Action(self.name, to=end), metres=more)


class DropDecoy(Verb):
    name, label = "decoy", "Drop a decoy"
    helps = "ploy"
    rehearsed = True
    effect = "Missiles at you lose {} to hit through the next round. Torpedoes are not fooled."
    decoyed = Condition(DECOYED, THROUGH_NEXT_ROUND)

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return "decoys" in battle.state.body(unit).tracks and is_at_the_helm(battle, unit)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            yield plain_choice(self, self.effect.format(battle.house["decoy_penalty"]))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not self.is_for(battle, unit):
            raise Impossible("only whoever flies a craft with decoys can drop one")
        if battle.state.body(unit).tracks["decoys"] <= 0:
            raise Refused("no decoys are left")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(effect=self.effect.format(battle.house["decoy_penalty"]))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        with battle.causing(Acted(unit.id, "drops a decoy")):
            battle.emit(TracksSet(craft.id, {"decoys": craft.tracks["decoys"] - 1}))
            give_condition(battle, craft, self.decoyed)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        if (craft := battle.state.body(unit)).tracks["decoys"]:
            yield Ploy(Action(self.name), conditions=((craft, self.decoyed),))


class Ram(ramming.Ram):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        other = at_the_controls(battle, battle.target(unit, action))
        return FLIGHT.test(battle, unit, other, shaking=False)

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        craft, length = battle.state.body(unit), FLIGHT.reach(battle, unit)
        if not length:
            raise Impossible(f"{craft.name} cannot move")
        metres = math.dist((craft.x, craft.y), (target.x, target.y))
        if target.id != craft.aboard and metres > length:
            raise Refused(f"too far: one move covers {length_text(length)}")

    def damage(self, battle: Battle, craft: Unit) -> tuple[int, str]:
        points = core_points(stats_of(craft)) * battle.house["ram_damage"] // 100
        return points * VEHICLE_POINT, f"{points} damage"

    def crash(self, battle: Battle, unit: Unit, victim: Unit, other: Unit, damage: int) -> None:
        inside = other.aboard == victim.id
        hurt(battle, victim, damage, INSIDE if inside else layers_facing(victim, other), by=unit.id)
        if victim.id == battle.state.body(unit).id and victim.fight == other.fight:
            fly_to(battle, victim, ((other.x, other.y), victim.facing))
