"""What a turn can be spent on besides moving and attacking: evading and repairs."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from combat.engine.battle import Battle
from combat.engine.conditions import add_condition
from combat.engine.dice import Dice
from combat.engine.display import Choice, Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted, Mark, TracksSet
from combat.engine.ruleset import Ploy, Verb
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Condition, Point, Unit
from combat.rulesets.shared.conditions import give_condition
from combat.rulesets.shared.hit_points import HIT_POINTS, full_hit_points
from combat.rulesets.shared.posts import (
    ENGINEER,
    OUT,
    check_post,
    has_lost_its_system,
    hindrance,
    is_at_the_helm,
)
from combat.rulesets.shared.targets import plain_choice

EVADE, REPAIR = Action("evade"), Action("repair")


class Evade(Verb):
    name = "evade"
    label = "Evade"
    helps = "defends"
    house_rule = "evade"
    effect = "{} harder to hit until its next turn"

    def steers(self, battle: Battle, unit: Unit) -> bool:
        return not hindrance(battle, unit, battle.state.body(unit), battle.rules.posts[0])

    def bearer(self, battle: Battle, unit: Unit) -> Unit:
        """Who gains the condition: the unit, or else the craft that it steers."""
        return unit

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.steers(battle, unit):
            yield plain_choice(self, self.effect.format(battle.house[self.house_rule]))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        check_post(battle, unit, battle.rules.posts[0])

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(effect=self.effect.format(battle.house[self.house_rule]))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.post is None:
            add_condition(battle, self.bearer(battle, unit), self.evading(battle))
            return
        with battle.causing(Acted(unit.id, "evades")):
            give_condition(battle, self.bearer(battle, unit), self.evading(battle))

    def evading(self, battle: Battle) -> Condition:
        return Condition("Evading", 1, "turn_start", defence=battle.house[self.house_rule])

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return is_at_the_helm(battle, unit)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        yield Ploy(EVADE, conditions=((battle.state.body(unit), self.evading(battle)),))


class SkillCheck(Verb):
    """An action that is one roll, and does something only if the roll passes."""

    @abstractmethod
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check: ...

    def chance(self, battle: Battle, unit: Unit, action: Action) -> float:
        return self.test(battle, unit, action).chance or 0

    def preview_of(
        self, battle: Battle, unit: Unit, action: Action, effect: str, healing: int = 0
    ) -> Preview:
        check = self.test(battle, unit, action)
        chance = check.chance or 0
        return Preview(chance, str(check.working()), effect, healing=chance * healing or None)

    @contextmanager
    def trying(
        self,
        battle: Battle,
        unit: Unit,
        action: Action,
        deed: str,
        target: str | None = None,
        mark: Mark = "",
    ) -> Iterator[bool]:
        """Rolls, and gives whether it passed. The deed is the cause of what the block emits."""
        check = self.test(battle, unit, action)
        roll = battle.roll(check.dice, unit, check.name)
        passed = check.is_passed_by(roll.total)
        line = Acted(unit.id, deed, target, check.working(roll), mark if passed else "")
        with battle.causing(line):
            yield passed


def repair_dice(battle: Battle, unit: Unit) -> list[Dice]:
    """What the unit rolls for the points that it restores, if it is an engineer."""
    return [battle.rules.dice(f"1d{battle.house['repair_die']}")] if unit.post == ENGINEER else []


def needs_repair(battle: Battle, craft: Unit) -> bool:
    return bool(_broken(craft)) or craft.tracks[HIT_POINTS] < full_hit_points(battle, craft)


def _broken(craft: Unit) -> str | None:
    return next((system for system, track in OUT.items() if craft.tracks[track]), None)


class Repair(SkillCheck):
    """For the engineer, and for whoever's system is out. Each game brings its own roll."""

    name = "repair"
    label = "Repair"
    helps = "mends"

    @abstractmethod
    def damage_scale(self, craft: Unit) -> str:
        """The scale of the points that a repair restores."""

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post == ENGINEER or has_lost_its_system(unit, battle.state.body(unit))

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        craft, chance = battle.state.body(unit), self.chance(battle, unit, REPAIR)
        if _broken(craft):
            yield Ploy(REPAIR, chance, silences=(craft, -1))
        elif missing := full_hit_points(battle, craft) - craft.tracks[HIT_POINTS]:
            worth = battle.rules.damage_scales[self.damage_scale(craft)]
            gain = min(missing, repair_dice(battle, unit)[0].mean * worth)
            yield Ploy(REPAIR, chance, wounds=((craft, -gain),))

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            yield plain_choice(self, "Restores a system, or else some hit points.")

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        if not self.is_for(battle, unit):
            raise Refused("only a craft's engineer can repair it")
        if not needs_repair(battle, craft):
            raise Refused(f"{craft.name} needs no repair")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        mended = _broken(battle.state.body(unit))
        effect = f"the {mended}" if mended else f"1d{battle.house['repair_die']} of its hit points"
        return self.preview_of(battle, unit, action, f"restores {effect}")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        system = _broken(craft)
        deed = f"works on the {system} of" if system else "patches up"
        with self.trying(battle, unit, action, deed, craft.id, "system") as passed:
            if passed and system:
                battle.emit(TracksSet(craft.id, {OUT[system]: 0}))
            elif passed:
                (die,) = repair_dice(battle, unit)
                points = battle.roll(die, unit, "repair").total
                battle.rules.heal(battle, craft, points, self.damage_scale(craft))
