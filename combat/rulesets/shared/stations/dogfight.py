"""Getting on a craft's tail, staying there, and shaking one off."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, TailSet, UnitMoved
from combat.engine.geometry import distance, length_text, on_the_map
from combat.engine.ruleset import HouseRule, Ploy
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Point, Unit
from combat.engine.terrain.ground import is_walled
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, give_condition
from combat.rulesets.shared.posts import at_the_controls, is_at_the_helm
from combat.rulesets.shared.support import SkillCheck
from combat.rulesets.shared.targets import choice_among, nearest_enemies

Pose = tuple[Point, int]
"""A place and a facing."""


class Flight(ABC):
    """How a game's small craft fly. By default a dogfight does not move them."""

    moves_them = False

    @abstractmethod
    def reach(self, battle: Battle, pilot: Unit) -> float:
        """The metres within which it can get on a tail. Refuses if it cannot fly now."""

    @abstractmethod
    def test(self, battle: Battle, pilot: Unit, other: Unit, *, shaking: bool) -> Check:
        """`other` is the pilot of the other craft."""

    def gap(self, craft: Unit, quarry: Unit) -> float:
        return distance(craft, quarry)

    def closing(self, quarry: Unit) -> Action | None:
        """A move toward one that is too far off, if the computer would not otherwise close."""
        return None

    def behind(self, battle: Battle, craft: Unit, quarry: Unit) -> Pose:
        return (craft.x, craft.y), craft.facing

    def break_away(self, battle: Battle, craft: Unit, pursuer: Unit) -> Pose:
        return (craft.x, craft.y), craft.facing


def fly_to(battle: Battle, craft: Unit, pose: Pose) -> None:
    if pose != ((craft.x, craft.y), craft.facing):
        battle.emit(UnitMoved(craft.id, *on_the_map(pose[0]), pose[1]))


def pursuers(battle: Battle, craft: Unit) -> list[Unit]:
    members = battle.state.members(craft.fight or "")
    return [each for each in members if each.tailing == craft.id and each.status == "active"]


def leave_the_tail(battle: Battle, craft: Unit) -> None:
    if battle.units[craft.id].tailing:
        with battle.causing(Acted(craft.id, "is off the tail of", craft.tailing)):
            battle.emit(TailSet(craft.id, None))


def keep_on_the_tail(battle: Battle, flight: Flight, craft: Unit) -> None:
    """It follows its quarry if it still can, and otherwise loses it."""
    quarry, pilot = battle.units.get(craft.tailing or ""), at_the_controls(battle, craft)
    if not (quarry and quarry.status == "active" and quarry.fight == craft.fight):
        battle.emit(TailSet(craft.id, None))
        return
    try:
        _check_quarry(battle, flight, pilot, quarry)
    except Refused:
        leave_the_tail(battle, craft)
        return
    if (pose := flight.behind(battle, craft, quarry)) != ((craft.x, craft.y), craft.facing):
        with battle.causing(Acted(craft.id, "stays on the tail of", quarry.id)):
            fly_to(battle, craft, pose)


def after_a_turn(battle: Battle, flight: Flight, unit: Unit, done: Iterable[Action]) -> None:
    """Whoever is on the tail of its craft follows it. A move to a place leaves any tail."""
    craft = battle.state.body(unit)
    if battle.rules.dogfights(craft) and is_at_the_helm(battle, unit):
        if any(action.to for action in done):
            leave_the_tail(battle, craft)
        elif craft.tailing:
            keep_on_the_tail(battle, flight, craft)
        for pursuer in pursuers(battle, craft):
            keep_on_the_tail(battle, flight, pursuer)


def _check_quarry(battle: Battle, flight: Flight, pilot: Unit, quarry: Unit) -> None:
    craft = battle.state.body(pilot)
    if not battle.rules.dogfights(quarry) or quarry.side == craft.side:
        raise Impossible("only an enemy's small craft has a tail to get on")
    if quarry.status != "active" or quarry.is_hidden_from(craft.side) or not craft.can_act:
        raise Refused("it is out of the dogfight")
    if (over := flight.gap(craft, quarry) - flight.reach(battle, pilot)) > 0:
        zones = battle.fight_of(pilot).now.grid.layout == "zones"
        by = "" if zones else f" by {length_text(max(1, over))}"
        raise Refused(f"too far{by}: close in first")


def check_dogfights(battle: Battle, flight: Flight, unit: Unit) -> Unit:
    """Returns the craft."""
    craft = battle.state.body(unit)
    if not (battle.rules.dogfights(craft) and is_at_the_helm(battle, unit)):
        raise Impossible("only whoever flies a small craft can do that")
    if is_walled(battle.fight_of(unit)):
        raise Impossible("there is no room for a dogfight among walls")
    flight.reach(battle, unit)
    return craft


class _Stunt(SkillCheck):
    """Where it ends does not depend on the roll, so a shot can be declared from there."""

    helps = "ploy"
    moves = paid_ahead = True

    def __init__(self, flight: Flight) -> None:
        self.flight = flight

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return battle.rules.dogfights(battle.state.body(unit)) and is_at_the_helm(battle, unit)


class Shake(_Stunt):
    name, label = "shake", "Shake off"
    hint = "Break away from all on your tail, and come round to face this one."

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit) and (after := self._seen_pursuers(battle, unit)):
            yield choice_among(after, self.label, Action(self.name), self.hint)

    def _seen_pursuers(self, battle: Battle, unit: Unit) -> list[Unit]:
        found = pursuers(battle, battle.state.body(unit))
        return [each for each in found if not each.is_hidden_from(unit.side)]

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, pursuer = check_dogfights(battle, self.flight, unit), battle.target(unit, action)
        if pursuer.tailing != craft.id or pursuer.status != "active":
            raise Refused(f"{pursuer.name} is not on its tail")

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        other = at_the_controls(battle, battle.target(unit, action))
        return self.flight.test(battle, unit, other, shaking=True)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return self.preview_of(battle, unit, action, "it is off your tail, and in your sights")

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        craft, pursuer = battle.state.body(unit), battle.target(unit, action)
        leave_the_tail(battle, craft)
        fly_to(battle, craft, self.flight.break_away(battle, craft, pursuer))
        for each in pursuers(battle, craft) if hit else ():
            battle.emit(TailSet(each.id, None))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        with self.trying(battle, unit, action, "tries to shake off", action.target) as passed:
            self.spend(battle, unit, action, hit=passed)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        if after := self._seen_pursuers(battle, unit):
            action, bonus = Action(self.name, after[0].id), battle.house["tail_bonus"]
            gains = [(each, _edge(-bonus)) for each in after]
            gains.append((battle.state.body(unit), _edge(bonus)))
            yield Ploy(
                action,
                self.chance(battle, unit, action),
                tuple(gains),
                steers=self.flight.moves_them,
            )


def _edge(attack: int) -> Condition:
    """What a tail is as good as."""
    return Condition("Tail", THROUGH_NEXT_ROUND, attack=attack)


class Tail(_Stunt):
    name, label = "tail", "Get on its tail"
    retargets = True

    def __init__(self, flight: Flight) -> None:
        super().__init__(flight)
        self._shake = Shake(flight)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            craft = battle.state.body(unit)
            near = [e for e in nearest_enemies(battle, unit, 8) if e.tailing != craft.id]
            hint = f"+{battle.house['tail_bonus']} to hit it. Fail, and you overshoot."
            yield choice_among(near, self.label, Action(self.name), hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, quarry = check_dogfights(battle, self.flight, unit), battle.target(unit, action)
        _check_quarry(battle, self.flight, unit, quarry)
        if craft.tailing == quarry.id:
            raise Refused(f"it is on the tail of {quarry.name} already")

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        other = at_the_controls(battle, battle.target(unit, action))
        return self.flight.test(battle, unit, other, shaking=False)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        if is_behind(battle, unit, action):
            return self._shake.preview(battle, unit, action)
        return self.preview_of(battle, unit, action, f"+{battle.house['tail_bonus']} to hit it")

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        craft, quarry = battle.state.body(unit), battle.target(unit, action)
        fly_to(battle, craft, self.flight.behind(battle, craft, quarry))
        if hit or craft.tailing:
            battle.emit(TailSet(craft.id, quarry.id if hit else None))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        if is_behind(battle, unit, action):
            self._shake.perform(battle, unit, action)
            return
        with self.trying(battle, unit, action, "goes for the tail of", action.target) as passed:
            self.spend(battle, unit, action, hit=passed)
            if not passed:
                open_to = -(battle.house["tail_bonus"] // 2)
                overshot = Condition("Overshooting", 1, "turn_start", defence=open_to)
                give_condition(battle, battle.state.body(unit), overshot)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft, bonus = battle.state.body(unit), battle.house["tail_bonus"]
        if not (target and battle.rules.dogfights(target)) or target.id == craft.tailing:
            return
        if target.tailing != craft.id:
            action, gains = Action(self.name, target.id), ((craft, _edge(bonus)),)
            chance = self.chance(battle, unit, action)
            yield Ploy(action, chance, gains, steers=self.flight.moves_them)
            if closing := self.flight.closing(target):
                yield Ploy(closing, chance / 2, gains, steers=True)


def is_behind(battle: Battle, unit: Unit, action: Action) -> bool:
    """Whether its target has got on its tail first. Making for it is then a try to shake it off."""
    return battle.target(unit, action).tailing == battle.state.body(unit).id


def tail_rule(bonus: int, craft: str, roll: str) -> HouseRule:
    return HouseRule(
        "tail_bonus",
        "On its tail",
        f"Between {craft}, {roll} gets one on the other's tail, or shakes it off. The pursuer "
        "gains this much to hit its quarry, which loses as much on firing back. A pursuer that "
        "fails overshoots, and is half as much easier to hit until its next turn.",
        "Fighters should fly, and not stand and trade fire.",
        default=bonus,
        maximum=100,
    )
