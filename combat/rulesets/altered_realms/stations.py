"""What a vehicle's crew do besides driving, firing and repairing. All are house rules."""

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.geometry import length_text
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Unit
from combat.rulesets.altered_realms.attacks.aiming import range_to
from combat.rulesets.altered_realms.attacks.armour import threshold
from combat.rulesets.altered_realms.movement.driving import why_not_drive
from combat.rulesets.altered_realms.movement.handling import speed_of
from combat.rulesets.altered_realms.rolls import post_check
from combat.rulesets.altered_realms.scale import WORTH, damage_text
from combat.rulesets.altered_realms.stats import stats_of
from combat.rulesets.shared.hit_points import full_hit_points, wound
from combat.rulesets.shared.posts import DRIVER, ENGINEER
from combat.rulesets.shared.stations import dogfight, duties, ramming
from combat.rulesets.shared.terrain import check_no_wall


class _Duty(duties.Duty):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return post_check(battle, unit, self.label)


class TargetSystem(_Duty, duties.TargetSystem):
    silenced = 0.4
    effect = "The next hit on it, from anyone, also stops that system through the next round."

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        vehicle = battle.state.body(unit)
        reach = max([arm.reach for arm in stats_of(vehicle).arms], default=0)
        if range_to(battle, vehicle, target)[0] > reach:
            raise Refused(f"out of range: its weapons reach {length_text(reach)}")


class Scan(_Duty, duties.Scan):
    label, deed = "Call the target", "calls the fire on to"


class PlotTheirFire(_Duty, duties.PlotTheirFire):
    label, deed = "Watch for their fire", "watches for the enemy's fire"


class Guide(_Duty, duties.Guide): ...


class LineUp(_Duty):
    name, label, deed, post = "line_up", "Line up the shot", "lines the vehicle up", DRIVER
    state, attack, effect = "Lined up", 1, "Your vehicle gains {} to hit."


class TuneGuns(_Duty):
    name, label, deed, post = "tune_guns", "Tune the guns", "tunes the guns", ENGINEER
    state, attack, effect = "Tuned", 1, "Your vehicle gains {} to hit."


class MakeSmoke(_Duty):
    name, label, deed, post = "smoke", "Make smoke", "makes smoke", ENGINEER
    state, defence, effect = "In smoke", 1, "Your vehicle is {} harder to hit."
    times = 2


def _driven(battle: Battle, unit: Unit) -> Unit:
    vehicle = battle.state.body(unit)
    if why := why_not_drive(battle, unit, vehicle):
        raise (Refused if stats_of(vehicle).top_speed else Impossible)(why)
    return vehicle


class Ram(ramming.Ram):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return post_check(battle, unit, "ram")

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        vehicle = _driven(battle, unit)
        metres, line = range_to(battle, vehicle, target)
        if metres > WORTH[vehicle.scale]:
            raise Refused(f"out of range: {length_text(metres)}, and a ram needs the next tile")
        if not speed_of(vehicle):
            raise Refused("it must be under way to ram")
        check_no_wall(line)

    def damage(self, battle: Battle, craft: Unit) -> tuple[int, str]:
        points = max(1, full_hit_points(battle, craft) // 2)
        return points, f"{damage_text(points, craft.scale)}, less DR,"

    def crash(self, battle: Battle, unit: Unit, victim: Unit, other: Unit, damage: int) -> None:
        # Running down something small hardly dents a vehicle.
        points = max(0, min(damage, full_hit_points(battle, other)) - threshold(other, victim))
        wound(battle, victim, points, f"{damage_text(points, victim.scale)} in the crash", unit.id)


class _Flight(dogfight.Flight):
    """Top Speed and Handling say where it goes, so a dogfight does not move it."""

    def reach(self, battle: Battle, pilot: Unit) -> float:
        vehicle = _driven(battle, pilot)
        return stats_of(vehicle).top_speed * WORTH[vehicle.scale]

    def test(self, battle: Battle, pilot: Unit, other: Unit, *, shaking: bool) -> Check:
        own, theirs = (stats_of(battle.state.body(each)).handling for each in (pilot, other))
        return post_check(battle, pilot, "dogfight", ("Handling", own - theirs))


FLIGHT = _Flight()
