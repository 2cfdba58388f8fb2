"""A gunner's call for a steady craft, in the games whose gunners have a Movement to spare."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview
from combat.engine.errors import Impossible
from combat.engine.events import Acted
from combat.engine.ruleset import Ploy, Verb
from combat.engine.state import Action, Condition, Point, Unit
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, give_condition
from combat.rulesets.shared.posts import GUNNER
from combat.rulesets.shared.targets import plain_choice


class HoldSteady(Verb):
    name, label = "steady", "Hold her steady"
    helps = "ploy"
    rehearsed = True
    effect = "Your craft gains {0} to hit, and is {0} easier to hit."

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post == GUNNER

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        if self.is_for(battle, unit):
            yield plain_choice(self, self.effect.format(battle.house["station_bonus"]))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not self.is_for(battle, unit):
            raise Impossible("only a craft's gunner can do that")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return Preview(effect=self.effect.format(battle.house["station_bonus"]))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        with battle.causing(Acted(unit.id, "calls for a steady course")):
            give_condition(battle, battle.state.body(unit), _steady(battle))

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        yield Ploy(Action(self.name), conditions=((battle.state.body(unit), _steady(battle)),))


def _steady(battle: Battle) -> Condition:
    size = battle.house["station_bonus"]
    return Condition("Steady", THROUGH_NEXT_ROUND, attack=size, defence=-size)
