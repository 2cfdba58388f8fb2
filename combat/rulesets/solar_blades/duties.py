"""An engineer's boosts and damage control, a spotter's work, and a gunner's targeting."""

from typing import ClassVar

from combat.engine.battle import Battle
from combat.engine.conditions import lift_condition
from combat.engine.errors import Refused
from combat.engine.events import TracksSet
from combat.engine.ruleset import Ploy
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Unit
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, has_condition
from combat.rulesets.shared.posts import ENGINEER, SPOTTER
from combat.rulesets.shared.stations import duties
from combat.rulesets.solar_blades.attacks import JAMMED, MORE_DAMAGE, MORE_RANGE
from combat.rulesets.solar_blades.criticals import CUT_OFF, D6, TROUBLES, for_some_rounds
from combat.rulesets.solar_blades.rolls import ship_test
from combat.rulesets.solar_blades.stats import BANDS, DESTRUCTION, DURABILITY, stats_of
from combat.rulesets.solar_blades.zones import FASTER, ZONE, range_to

_ENGINE_ROUNDS = range(1, 6)
_TROUBLE_SHARE = 0.15
"""What the computer takes each trouble aboard to cost, of a craft's fire."""


class _Duty(duties.Duty):
    band: ClassVar[str] = "long"
    attribute: ClassVar[str] = "Intellect"

    def difficulty(self, battle: Battle, unit: Unit, action: Action) -> int:
        """Against an enemy it is that of an attack."""
        if self.on != "enemy":
            return 0
        return stats_of(battle.target(unit, action)).hit_dice - stats_of(unit).hit_dice

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return ship_test(battle, unit, self.attribute, self.difficulty(battle, unit, action))

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        band, _ = range_to(battle, battle.state.body(unit), target)
        if band > BANDS.index(self.band):
            raise Refused(f"out of range: {BANDS[band]}, and it reaches {self.band}")


class TargetSystem(_Duty, duties.TargetSystem):
    silenced, attribute = 0.55, "Agility"
    effect = "The next hit on it, from anyone, also stops that system through the next round."


class Scan(_Duty, duties.Scan):
    times = 2


class PlotTheirFire(_Duty, duties.PlotTheirFire): ...


class Guide(_Duty, duties.Guide): ...


class Jam(_Duty):
    name, label, deed, post, on, band = "jam", "Jam", "jams", ENGINEER, "enemy", "medium"
    effect = "Its sensors: a Negative Die on its attacks past short range. Or its communications."

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post in (ENGINEER, SPOTTER)

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        return {
            what: Action(self.name, target.id, text=what) for what in ("sensors", "communications")
        }

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        super().check_reach(battle, unit, target)
        if has_condition(battle.state.body(unit), CUT_OFF):
            raise Refused("its own communications are out")

    def effect_of(self, battle: Battle, unit: Unit, action: Action) -> str:
        sensors = "a Negative Die on its attacks past short range"
        return sensors if action.text == "sensors" else "it can neither call out nor jam"

    def condition(self, battle: Battle, action: Action) -> Condition:
        return Condition(JAMMED if action.text == "sensors" else CUT_OFF, THROUGH_NEXT_ROUND)

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        """The computer tries attacks at close range, so it is told what the die is like."""
        is_far = range_to(battle, battle.state.body(unit), target)[0] > BANDS.index("short")
        like = Condition(
            JAMMED, THROUGH_NEXT_ROUND, attack=-5 * is_far * (action.text == "sensors")
        )
        return Ploy(action, self.chance(battle, unit, action), ((target, like),))


class Mend(_Duty):
    name, label, deed, post = "mend", "Damage control", "does damage control", ENGINEER
    effect = "Ends one trouble aboard. The Difficulty is the craft's Destruction."

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        return {
            name: Action(self.name, text=name) for name in TROUBLES if has_condition(target, name)
        }

    def difficulty(self, battle: Battle, unit: Unit, action: Action) -> int:
        return battle.state.body(unit).tracks[DESTRUCTION]

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        lift_condition(battle, target, action.text or "")

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        share = _TROUBLE_SHARE * target.tracks[DESTRUCTION] * (action.text != CUT_OFF or 0.1)
        return Ploy(action, self.chance(battle, unit, action), silences=(target, -share))


class _Boost(_Duty):
    """Each try uses one Durability."""

    post = ENGINEER

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        super().check(battle, unit, action)
        if battle.state.body(unit).tracks[DURABILITY] <= 0:
            raise Refused("the craft has no Durability left")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        battle.emit(TracksSet(craft.id, {DURABILITY: craft.tracks[DURABILITY] - 1}))
        super().perform(battle, unit, action)


class BoostEngines(_Boost):
    name, label, deed = "boost_engines", "Boost the engines", "boosts the engines"
    effect = "An extra Movement for the pilot, from the next round. It uses one Durability."

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        rounds = () if stats_of(target).fixed else _ENGINE_ROUNDS
        return {f"for {n} round{'s' * (n > 1)}": Action(self.name, amount=n) for n in rounds}

    def difficulty(self, battle: Battle, unit: Unit, action: Action) -> int:
        return action.amount or 0

    def condition(self, battle: Battle, action: Action) -> Condition:
        return Condition(FASTER, (action.amount or 0) + 1)

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        rounds = 0 if has_condition(target, FASTER) else min(action.amount or 0, 2)
        return Ploy(action, self.chance(battle, unit, action), metres=rounds * ZONE)


class BoostGuns(_Boost):
    name, label, deed = "boost_guns", "Boost the guns", "boosts the guns"
    effect = "For 1d6 rounds: +1 for each damage die, or a range band. It uses one Durability."

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        ways = ("damage", "range") if _guns(target) else ()
        return {f"for {way}": Action(self.name, text=way) for way in ways}

    def difficulty(self, battle: Battle, unit: Unit, action: Action) -> int:
        return _guns(battle.state.body(unit))

    def effect_of(self, battle: Battle, unit: Unit, action: Action) -> str:
        gain = "+1 for each damage die" if action.text == "damage" else "one more range band"
        return f"{gain}, for 1d6 rounds"

    def condition(self, battle: Battle, action: Action) -> Condition:
        """Of a middling length."""
        return Condition(MORE_DAMAGE if action.text == "damage" else MORE_RANGE, int(D6.mean))

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        for_some_rounds(battle, unit, target, self.condition(battle, action).name)


def _guns(craft: Unit) -> int:
    return sum(weapon.kind == "gun" for weapon in stats_of(craft).weapons)
