"""What a craft's officers do. Each but the gunner's takes the full round."""

from typing import ClassVar

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.display import Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted, Healed, StatusChanged
from combat.engine.ruleset import Ploy
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Unit
from combat.rulesets.shared.conditions import give_condition
from combat.rulesets.shared.posts import ENGINEER
from combat.rulesets.shared.stations import duties
from combat.rulesets.wcrpg.attacks.damage import (
    BRACED,
    BRACING,
    EXPOSED,
    OVERCHARGED,
    VEHICLE_POINT,
)
from combat.rulesets.wcrpg.attacks.firing import drop_lock
from combat.rulesets.wcrpg.attacks.system_damage import TENDED
from combat.rulesets.wcrpg.checks import task
from combat.rulesets.wcrpg.posts import COMMANDER, MEDIC, SCIENTIST, SIGNALLER
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import stats_of
from combat.rulesets.wcrpg.tracks import weakest_armour

_DISCIPLINES = {
    COMMANDER: "Command",
    SCIENTIST: "Science",
    SIGNALLER: "Communications",
    ENGINEER: "Engineering",
    MEDIC: "Medicine",
}
_STIMULATED_ROUNDS = 3
_CASUALTY_SHARE = 0.08
"""What the computer takes a round of halved crew damage to be worth, once the armour is thin."""


class _Duty(duties.Duty):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        name = _DISCIPLINES.get(self.post, "Tactical")
        return task(battle, (name, stats_of(unit).attributes[name]))

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        if (squares := self._squares_to(battle, unit, target)) > battle.house["station_range"]:
            raise Refused(
                f"out of range: {squares:,} squares, reach {battle.house['station_range']}"
            )

    def _squares_to(self, battle: Battle, unit: Unit, target: Unit) -> int:
        craft = battle.state.body(unit)
        return squares_to(craft, target, stats_of(craft).travels, battle.fight_of(unit))


class TargetSystem(_Duty, duties.TargetSystem):
    silenced: ClassVar[float] = 0.15


class Inspire(_Duty):
    name, label, deed, post = "inspire", "Inspire", "spurs the crew on", COMMANDER
    state, attack, effect = "Inspired", 1, "Your craft gains {} to hit."


class Brace(_Duty):
    name, label, deed, post = "brace", "Brace", "has all hands brace", COMMANDER
    state, house_rule, effect = BRACED, "station_damage", "Hits on your craft do {}% less."
    times = BRACING


class Rally(_Duty):
    name, label, deed, post = "rally", "Rally", "rallies the others", COMMANDER
    state, attack = "Rallied", 1
    effect = "Your other craft in range, and your side in a fight aboard, gain {} to hit."

    def _rallied(self, battle: Battle, unit: Unit) -> list[Unit]:
        reach, inner = battle.house["station_range"], battle.state.fight_aboard(unit.aboard or "")
        craft = [each for each in battle.others(unit) if each.form == "craft"]
        near = [each for each in craft if self._squares_to(battle, unit, each) <= reach]
        near += battle.state.active(inner.id) if inner and inner.status == "open" else []
        return [each for each in near if each.side == unit.side and each.status == "active"]

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        super().check(battle, unit, action)
        if not self._rallied(battle, unit):
            raise Refused("there is nobody to rally")

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        for each in self._rallied(battle, unit):
            give_condition(battle, each, self.condition(battle, action))

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        gives = [(each, self.condition(battle, action)) for each in self._rallied(battle, unit)]
        return Ploy(action, self.chance(battle, unit, action), tuple(gives))


class Scan(_Duty, duties.Scan):
    post = SCIENTIST


class FindWeakSpot(_Duty):
    name, label, deed = "weak_spot", "Find a weak spot", "looks for a weak spot in"
    post, on, state = SCIENTIST, "enemy", EXPOSED
    house_rule, effect = "station_damage", "Hits on it do {}% more."


class PlotTheirFire(_Duty, duties.PlotTheirFire):
    post, times = SCIENTIST, 3


class Jam(_Duty):
    name, label, deed, post, on = "jam", "Jam", "jams", SIGNALLER, "enemy"
    state, attack, effect = "Jammed", -1, "It loses {} to hit, and any lock."
    times = 2

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        super().succeed(battle, unit, action, target)
        for each in (target, *battle.state.riders(target.id)):
            if each.tracks.get("lock"):
                with battle.causing(Acted(each.id, "loses its lock")):
                    drop_lock(battle, each)


class Guide(_Duty, duties.Guide):
    post, defence, effect = SIGNALLER, 0, "It gains {} to hit."


class ListenIn(_Duty):
    name, label, deed, post = "listen_in", "Listen in", "listens in on the enemy", SIGNALLER
    state, attack, defence = "A step ahead", 1, 1
    effect = "Your craft gains {0} to hit, and is {0} harder to hit."


class Hail(_Duty):
    name, label, deed, post, on = "hail", "Demand surrender", "hails", SIGNALLER, "enemy"
    effect = "It surrenders. The worse its Core Damage, the likelier."

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        target = battle.target(unit, action)
        left = 100 - target.tracks["core damage"] // stats_of(target).size
        return task(battle, ("Communications", stats_of(unit).communications), ("its core", -left))

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        super().check_reach(battle, unit, target)
        if any(each.player for each in (target, *battle.state.riders(target.id))):
            raise Refused("its players decide that for themselves")
        if _shows_wounds(battle, target) and not target.tracks["core damage"]:
            raise Refused("it will not listen until its core is damaged")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        known = _shows_wounds(battle, battle.target(unit, action))
        return super().preview(battle, unit, action) if known else Preview(effect=self.effect)

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        battle.emit(StatusChanged(target.id, "surrendered"))

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        chance = self.chance(battle, unit, action) * _shows_wounds(battle, target)
        return Ploy(action, chance, wounds=((target, battle.rules.toughness(target)),))


def _shows_wounds(battle: Battle, unit: Unit) -> bool:
    return battle.state.sides[unit.side].shown == "exact"


class Overcharge(_Duty):
    name, label, deed, post = "overcharge", "Overcharge the guns", "overcharges the guns", ENGINEER
    state, house_rule, effect = OVERCHARGED, "station_damage", "Your craft's hits do {}% more."


class RechargeShields(_Duty):
    name, label, deed, post = "recharge", "Recharge shields", "recharges the shields", ENGINEER
    house_rule, effect = "shield_recharge", "Restores {}% of the shields."

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        return super().variants(battle, unit, target) if stats_of(target).shields else {}

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        super().check(battle, unit, action)
        if battle.state.body(unit).tracks["shields out"]:
            raise Refused("the shields are out: repair them first")
        if self._gain(battle, battle.state.body(unit)) <= 0:
            raise Refused("the shields are full")

    def _gain(self, battle: Battle, craft: Unit) -> int:
        full = stats_of(craft).shields
        return min(full - craft.tracks["shields"], -(-full * battle.house[self.house_rule] // 100))

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        gain = self._gain(battle, target)
        battle.emit(
            Healed(target.id, {"shields": target.tracks["shields"] + gain}, f"{gain} shields")
        )

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        regained = ((target, -self._gain(battle, target) * VEHICLE_POINT),)
        return Ploy(action, self.chance(battle, unit, action), wounds=regained)


class Stimulate(_Duty):
    name, label, deed, post = "stimulate", "Give stimulants", "gives out stimulants", MEDIC
    state, effect = "Stimulated", "Your craft gains {} to hit, for three rounds."
    house_rule, attack = "stimulant_bonus", 1

    def condition(self, battle: Battle, action: Action) -> Condition:
        return replace(super().condition(battle, action), rounds=_STIMULATED_ROUNDS)


class StandBy(_Duty):
    name, label, deed, post = "stand_by", "Ready the sick bay", "readies the sick bay", MEDIC
    state, effect = TENDED, "Crew damage aboard is halved."

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        stats, tracks = stats_of(target), target.tracks
        left = (tracks["shields"] + tracks[weakest_armour(target)]) / (
            stats.shields + stats.armour or 1
        )
        share = -_CASUALTY_SHARE * (1 - left)
        return Ploy(action, self.chance(battle, unit, action), silences=(target, share))


FULL_ROUND_DUTIES = (
    *(Inspire(), Brace(), Rally()),
    *(Scan(), FindWeakSpot(), PlotTheirFire()),
    *(Jam(), ListenIn(), Guide(), Hail()),
    *(Overcharge(), RechargeShields()),
    *(Stimulate(), StandBy()),
)
