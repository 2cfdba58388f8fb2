"""Giving aid, which can get a fallen friend back on their feet."""

from abc import abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview
from combat.engine.errors import Refused
from combat.engine.events import StatusChanged
from combat.engine.ruleset import HouseRule
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Unit
from combat.engine.terrain.walking import check_within_touch
from combat.rulesets.shared.support import SkillCheck
from combat.rulesets.shared.targets import choice_among


def _rides(battle: Battle, unit: Unit) -> bool:
    return battle.state.body(unit) is not unit


def _fellow_riders(battle: Battle, unit: Unit) -> list[Unit]:
    aboard = battle.state.aboard(unit.aboard or "")
    return [each for each in aboard if _rides(battle, each) and each.side == unit.side]


def _patient(battle: Battle, unit: Unit, action: Action) -> Unit:
    if not _rides(battle, unit):
        return battle.target(unit, action)
    for rider in _fellow_riders(battle, unit):
        if rider.id == action.target:
            return rider
    raise Refused("a rider can give aid only to those riding with them")


class Aid(SkillCheck):
    """It restores the house number `aid_hp`, in the smallest scale."""

    name = "aid"
    label = "Give aid"
    for_riders = True
    patients: str
    """Those for whom `needs_aid` holds, in words."""

    @abstractmethod
    def needs_aid(self, unit: Unit) -> bool: ...

    @abstractmethod
    def check_reach(self, battle: Battle, unit: Unit, patient: Unit) -> None: ...

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if unit.form != "person":
            return
        rides = _rides(battle, unit)
        near = _fellow_riders(battle, unit) if rides else [unit, *battle.others(unit)]
        if wounded := [each for each in near if each.side == unit.side and self.needs_aid(each)]:
            yield choice_among(wounded, self.label, Action(self.name))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.form != "person":
            raise Refused("only a character can give aid")
        patient = _patient(battle, unit, action)
        if not self.needs_aid(patient):
            raise Refused(f"{patient.name} is not {self.patients}")
        if not _rides(battle, unit):
            self.check_reach(battle, unit, patient)
            check_within_touch(battle, unit, patient)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        points = battle.house["aid_hp"]
        return self.preview_of(battle, unit, action, f"restores {points} HP", points)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        patient, rules = _patient(battle, unit, action), battle.rules
        with self.trying(battle, unit, action, "gives aid to", patient.id) as passed:
            if passed:
                smallest = min(rules.damage_scales, key=rules.damage_scales.__getitem__)
                rules.heal(battle, patient, battle.house["aid_hp"], smallest)
                if patient.status == "down" and not rules.is_beaten(battle.units[patient.id]):
                    battle.emit(StatusChanged(patient.id, "active"))


class AidToTheFallen(Aid):
    """For a game with no healing in combat. It is a check of Medicine, or else of Intellect."""

    patients = "a character who is down"
    helps = "rescues"

    def needs_aid(self, unit: Unit) -> bool:
        return unit.form == "person" and unit.status == "down"

    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        checks = {check.name.casefold(): check for check in battle.rules.checks(battle, unit)}
        return checks.get("medicine", checks["intellect"])


def aid_rule(hit_points: int) -> HouseRule:
    """The ruling that goes with `AidToTheFallen`."""
    return HouseRule(
        "aid_hp",
        "Giving aid",
        "An Action beside a friend who is down, and a check of a Medicine skill or else of "
        "Intellect, gets them up with this many hit points.",
        "A player whose character falls early should not only watch.",
        default=hit_points,
        minimum=1,
    )
