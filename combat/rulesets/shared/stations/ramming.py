"""Ramming: a check at the helm, and the same damage to both."""

from abc import abstractmethod
from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview
from combat.engine.errors import Impossible
from combat.engine.ruleset import Ploy
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.walking import check_within_touch
from combat.rulesets.shared.posts import is_at_the_helm
from combat.rulesets.shared.support import SkillCheck
from combat.rulesets.shared.targets import choice_among, chosen_victim, victims


class Ram(SkillCheck):
    name, label = "ram", "Ram"
    moves = reveals = rare = True
    helps = "ploy"

    @abstractmethod
    def check_reach(self, battle: Battle, unit: Unit, target: Unit) -> None:
        """Also refuses if the craft cannot move."""

    @abstractmethod
    def damage(self, battle: Battle, craft: Unit) -> tuple[int, str]:
        """In the smallest scale, and in words."""

    @abstractmethod
    def crash(self, battle: Battle, unit: Unit, victim: Unit, other: Unit, damage: int) -> None:
        """`victim` is either of the two."""

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return is_at_the_helm(battle, unit)

    def _effect(self, battle: Battle, unit: Unit) -> str:
        return f"{self.damage(battle, battle.state.body(unit))[1]} to both"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            others = victims(battle, unit)
            yield choice_among(others, self.label, Action(self.name), self._effect(battle, unit))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        if not self.is_for(battle, unit):
            raise Impossible("only whoever steers a craft can ram")
        self.check_reach(battle, unit, target := chosen_victim(battle, unit, craft, action))
        check_within_touch(battle, craft, target)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return self.preview_of(battle, unit, action, self._effect(battle, unit))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, target = battle.state.body(unit), battle.target(unit, action)
        damage, _ = self.damage(battle, craft)
        with self.trying(battle, unit, action, "tries to ram", target.id, "impact") as passed:
            for victim, other in ((target, craft), (craft, target)) if passed else ():
                if battle.units[victim.id].status == "active":
                    self.crash(battle, unit, battle.units[victim.id], other, damage)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """For a craft with nothing to fire at. The computer does not gamble a player's craft."""
        craft = battle.state.body(unit)
        if target or any(each.player for each in (craft, *battle.state.aboard(craft.id))):
            return
        if nearest := next(battle.nearest_enemies(unit), None):
            action, (damage, _) = Action(self.name, nearest.id), self.damage(battle, craft)
            wounds = (nearest, damage), (craft, damage)
            yield Ploy(action, self.chance(battle, unit, action), wounds=wounds)
