"""A check at a post, which leaves a craft in a condition until the end of the next round."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from combat.engine.battle import Battle
from combat.engine.display import Choice, Option, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.geometry import distance
from combat.engine.ruleset import Ploy
from combat.engine.state import Action, Condition, Point, Unit
from combat.engine.terrain.walking import BLOCKED, has_line
from combat.rulesets.shared.conditions import (
    TARGETED,
    THROUGH_NEXT_ROUND,
    give_condition,
    has_condition,
)
from combat.rulesets.shared.posts import GUNNER, SPOTTER
from combat.rulesets.shared.support import SkillCheck

_CRAFT_WEIGHED = 6
"""The computer looks no farther than the nearest few."""


class Duty(SkillCheck):
    helps = "ploy"
    post: ClassVar[str]
    on: ClassVar[Literal["own craft", "enemy", "friend"]] = "own craft"
    deed: ClassVar[str]
    state: ClassVar[str] = ""
    """The name of its condition."""
    house_rule: ClassVar[str] = "station_bonus"
    attack: ClassVar[int] = 0
    defence: ClassVar[int] = 0
    """These two are signs."""
    times: ClassVar[int] = 1
    effect: ClassVar[str]
    """With `{}` for its size: so many `times` the house number."""

    def size(self, battle: Battle) -> int:
        return self.times * battle.house[self.house_rule]

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        """Each way to do it, by the words that tell it from the others."""
        return {"": Action(self.name, None if self.on == "own craft" else target.id)}

    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        """Refuses another craft that is too far off."""

    def condition(self, battle: Battle, action: Action) -> Condition:
        size = self.size(battle)
        attack, defence = self.attack * size, self.defence * size
        return Condition(self.state, THROUGH_NEXT_ROUND, attack=attack, defence=defence)

    def effect_of(self, battle: Battle, unit: Unit, action: Action) -> str:
        return self.effect.format(self.size(battle))

    def succeed(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> None:
        give_condition(battle, target, self.condition(battle, action))

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        gives = ((target, self.condition(battle, action)),)
        return Ploy(action, self.chance(battle, unit, action), gives)

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post == self.post

    def _targets(self, battle: Battle, unit: Unit) -> Sequence[Unit]:
        craft, friendly = battle.state.body(unit), self.on == "friend"
        if self.on == "own craft":
            return [craft]
        others = [o for o in battle.others(unit) if o.form == "craft" and o.status == "active"]
        found = [other for other in others if (other.side == unit.side) == friendly]
        return sorted(found, key=lambda other: distance(craft, other))

    def _target(self, battle: Battle, unit: Unit, action: Action) -> Unit:
        return battle.state.body(unit) if self.on == "own craft" else battle.target(unit, action)

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        options = [
            Option(action, self._option_label(target, words))
            for target in (self._targets(battle, unit) if self.is_for(battle, unit) else ())
            for words, action in self.variants(battle, unit, target).items()
        ]
        if options:
            hint = self.effect.format(self.size(battle))
            if (
                self.state
                and self.condition(battle, options[0].action).rounds == THROUGH_NEXT_ROUND
            ):
                hint += " It lasts through the next round."
            yield Choice(self.label, Action(self.name), hint=hint, options=tuple(options))

    def _option_label(self, target: Unit, words: str) -> str:
        if self.on == "own craft":
            return words or self.label
        return f"{target.name}: {words}" if words else target.name

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not self.is_for(battle, unit):
            raise Impossible(f"only whoever has the {self.post} post can do that")
        target, craft = self._target(battle, unit, action), battle.state.body(unit)
        if self.on != "own craft":
            other = target.form == "craft" and target.id != craft.id and target.status == "active"
            if not other or (target.side == unit.side) != (self.on == "friend"):
                raise Refused(
                    f"it needs another craft, of {'a' if self.on == 'friend' else 'an'} {self.on}'s"
                )
            self.check_reach(battle, unit, target)
            if not has_line(battle, unit, target):
                raise Refused(BLOCKED)
        if action not in self.variants(battle, unit, target).values():
            raise Refused(f"there is no such way to {self.label.lower()}")

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        ways = self.variants(battle, unit, self._target(battle, unit, action))
        words = next((words for words, each in ways.items() if each == action), "")
        return f"{self.label}: {words}" if words else self.label

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return self.preview_of(battle, unit, action, self.effect_of(battle, unit, action))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        target = self._target(battle, unit, action)
        with self.trying(battle, unit, action, self.deed, action.target) as passed:
            if passed:
                self.succeed(battle, unit, action, target)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        for each in self._targets(battle, unit)[:_CRAFT_WEIGHED]:
            for action in self.variants(battle, unit, each).values():
                yield self.ploy(battle, unit, action, each)


class TargetSystem(Duty):
    name, label, deed = "target_system", "Target a system", "picks out a system of"
    post, on = GUNNER, "enemy"
    effect = "The next hit on it, from anyone, also knocks out that system."
    silenced: ClassVar[float]
    """About what share of its fire in the fight a craft loses, when its weapons are hit."""

    def variants(self, battle: Battle, unit: Unit, target: Unit) -> dict[str, Action]:
        return {each: Action(self.name, target.id, text=each) for each in battle.rules.systems}

    def condition(self, battle: Battle, action: Action) -> Condition:
        return Condition(f"{TARGETED}{action.text}", THROUGH_NEXT_ROUND)

    def ploy(self, battle: Battle, unit: Unit, action: Action, target: Unit) -> Ploy:
        is_new = action.text == "weapons" and not has_condition(target, f"{TARGETED}weapons")
        share = self.silenced * is_new * bool(battle.rules.stats(target).weapons)
        return Ploy(action, self.chance(battle, unit, action), silences=(target, share))


class Scan(Duty):
    name, label, deed, post, on = "scan", "Scan", "scans", SPOTTER, "enemy"
    state, defence, effect = "Scanned", -1, "Everyone gains {} to hit it."


class PlotTheirFire(Duty):
    name, label, deed, post = "plot_fire", "Plot their fire", "plots the enemy's fire", SPOTTER
    state, defence, effect = "Forewarned", 1, "Your craft is {} harder to hit."


class Guide(Duty):
    name, label, deed, post, on = "guide", "Guide a friend", "guides", SPOTTER, "friend"
    state, attack, defence, times = "Guided", 1, 1, 2
    effect = "It gains {0} to hit, and is {0} harder to hit."
