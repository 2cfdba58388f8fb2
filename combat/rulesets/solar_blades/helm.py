"""A pilot's actions: evading, ramming and dogfights."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.ruleset import Ploy
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Point, Unit
from combat.rulesets.shared import support
from combat.rulesets.shared.conditions import give_condition
from combat.rulesets.shared.posts import PILOT
from combat.rulesets.shared.stations import dogfight, ramming
from combat.rulesets.solar_blades.rolls import ship_test
from combat.rulesets.solar_blades.scale import damage_reduction, hurt
from combat.rulesets.solar_blades.stats import BANDS, DAMAGE_REDUCTION, stats_of
from combat.rulesets.solar_blades.zones import ZONE, check_mobile, range_to, zone_at

_EVASIONS = range(1, 9)


class Evade(support.Evade):
    """A named pilot picks an `amount` and rolls. All others evade by the house rule."""

    def _test(self, battle: Battle, unit: Unit, action: Action) -> tuple[int, Check]:
        amount = action.amount or battle.house[self.house_rule]
        return amount, ship_test(battle, unit, "Maneuverability", amount)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if unit.post != PILOT:
            yield from super().choices(battle, unit)
        elif self.steers(battle, unit):
            options = [Option(Action(self.name, amount=n), f"By {n}") for n in _EVASIONS]
            hint = "Harder to hit. The more you ask, the likelier that your own guns suffer too."
            yield Choice(self.label, Action(self.name), hint=hint, options=tuple(options))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        super().check(battle, unit, action)
        if action.amount is not None and (unit.post != PILOT or action.amount not in _EVASIONS):
            raise Refused(f"only a named pilot evades by an amount, of 1 to {_EVASIONS[-1]}")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Evade by {action.amount}" if action.amount else self.label

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        if unit.post != PILOT:
            return super().preview(battle, unit, action)
        amount, check = self._test(battle, unit, action)
        effect = (
            f"+{amount} Difficulty for enemies. Too low: for your guns too. Too high: only yours"
        )
        return Preview(check.chance, str(check.working()), effect)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.post != PILOT:
            super().perform(battle, unit, action)
            return
        amount, check = self._test(battle, unit, action)
        roll = battle.roll(check.dice, unit, "evade")
        own, theirs = not check.is_passed_by(roll.total), roll.total <= check.needs
        name = "Evading" if theirs else "Lurching"
        with battle.causing(Acted(unit.id, f"evades by {amount}", working=check.working(roll))):
            effect = Condition(name, 1, "turn_start", -amount * own, amount * theirs)
            give_condition(battle, battle.state.body(unit), effect)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        if unit.post != PILOT:
            yield from super().ploys(battle, unit, target, goal)
            return
        for amount in _EVASIONS[1::2]:
            _, check = self._test(battle, unit, action := Action(self.name, amount=amount))
            own, theirs = amount * (1 - (check.chance or 0)), amount * check.needs / 20
            mean = Condition("Evading", 1, "turn_start", -round(own), round(theirs))
            yield Ploy(action, conditions=((battle.state.body(unit), mean),))


class Ram(ramming.Ram):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return ship_test(battle, unit, "Maneuverability")

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        if band := range_to(battle, check_mobile(battle, unit), target)[0]:
            raise Refused(f"out of range: {BANDS[band]}, and a ram needs close")

    def damage(self, battle: Battle, craft: Unit) -> tuple[int, str]:
        points = max(1, stats_of(craft).hit_points // 2)
        return points, f"{points} damage, less armour,"

    def crash(self, battle: Battle, unit: Unit, victim: Unit, other: Unit, damage: int) -> None:
        armour = 0 if other.aboard == victim.id else DAMAGE_REDUCTION[stats_of(victim).armour]
        reduction = damage_reduction(armour, victim.scale - other.scale)
        working = Working((("half the rammer's Hull", damage), ("DR", -reduction)))
        hurt(battle, unit, victim, max(0, damage - reduction), "{} damage in the crash", working)


class _Flight(dogfight.Flight):
    moves_them = True

    def reach(self, battle: Battle, pilot: Unit) -> float:
        check_mobile(battle, pilot)
        return ZONE

    def gap(self, craft: Unit, quarry: Unit) -> float:
        return abs(zone_at(craft.x) - zone_at(quarry.x)) * ZONE

    def test(self, battle: Battle, pilot: Unit, other: Unit, *, shaking: bool) -> Check:
        levels = stats_of(other).hit_dice - stats_of(pilot).hit_dice
        return ship_test(battle, pilot, "Maneuverability", battle.house["tail_difficulty"] + levels)

    def behind(self, battle: Battle, craft: Unit, quarry: Unit) -> dogfight.Pose:
        return (zone_at(quarry.x) * ZONE, craft.y), quarry.facing


FLIGHT = _Flight()
