"""The one action by which every ability is used. Its `text` is the ability's name."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from combat.engine.abilities import aiming
from combat.engine.abilities.effects import apply_effects, mean_damage, mean_healing, roll_effects
from combat.engine.abilities.terms import check_for, counter_named
from combat.engine.abilities.wording import ability_text, outcomes_text
from combat.engine.battle import Battle
from combat.engine.conditions import check_free_to
from combat.engine.dice import Working
from combat.engine.display import Choice, Option, Preview, Reach
from combat.engine.errors import Refused
from combat.engine.events import AbilityUsed, Acted, Mark, TracksSet
from combat.engine.ruleset import Hit, Ploy, Verb
from combat.engine.state import Ability, Action, Point, Unit

_TARGETS_WEIGHED = 8


class UseAbility(Verb):
    name = "ability"
    label = "Use an ability"
    for_riders = True
    paid_ahead = True

    def choices(self, battle: Battle, unit: Unit) -> Iterator[Choice]:
        for ability in unit.abilities:
            action, grid = Action(self.name, text=ability.name), battle.fight_of(unit).now.grid
            targets = aiming.candidates(battle, unit, ability)
            reach = Reach(ability.name, aiming.reach_on(grid, ability.range))
            placed = ability.target == "area" and not _why_unaffordable(battle, unit, ability)
            yield Choice(
                ability.name,
                action,
                "point" if placed else "option",
                ability_text(ability, unit),
                tuple([Option(replace(action, target=each.id), each.name) for each in targets]),
                (reach,) if ability.range else (),
                area=aiming.side_on(grid, ability) or None,
            )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        ability = _named(unit, action)
        aiming.aim_of(battle, unit, ability, action)
        if ability.is_hostile:
            check_free_to(battle.state.body(unit), "attacks")
        if why := _why_unaffordable(battle, unit, ability):
            raise Refused(why)

    def is_attack(self, unit: Unit, action: Action) -> bool:
        return _named(unit, action).is_hostile

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return _named(unit, action).name

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        ability = _named(unit, action)
        check = check_for(battle, unit, ability)
        chance, damage = check.chance if check else 1.0, None
        if chance is not None and ability.is_hostile:
            damage = chance * mean_damage(battle, ability.success)
            damage += (1 - chance) * mean_damage(battle, ability.failure)
        side = aiming.side_on(battle.fight_of(unit).now.grid, ability)
        working = str(check.working()) if check else ""
        return Preview(chance, working, outcomes_text(ability), damage, area=side)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        ability = _named(unit, action)
        aim = aiming.aim_of(battle, unit, ability, action)
        passed, working = True, Working()
        if check := check_for(battle, unit, ability):
            roll = battle.roll(check.dice, unit, ability.name)
            passed, working = check.is_passed_by(roll.total), check.working(roll)
        effects = ability.success if passed else ability.failure
        rolled = roll_effects(battle, effects, unit, ability.name)
        rolls = [roll for _, roll in rolled if roll and roll.faces]
        working = replace(working, rolls=(*working.rolls, *rolls))
        named = aim.id if isinstance(aim, Unit) and aim.id != unit.id else None
        mark: Mark = ("hit" if passed else "miss") if ability.is_hostile else ""
        line = Acted(unit.id, f"uses {ability.name}{' on' * bool(named)}", named, working, mark)
        targets = [aim] if isinstance(aim, Unit) else []
        if ability.target == "area":
            centre = aiming.place_of(aim)
            targets = aiming.in_the_area(battle, unit, ability, centre)
            line.area = *centre, aiming.side_on(battle.fight_of(unit).now.grid, ability)
        with battle.causing(line):
            self.spend(battle, unit, action, hit=passed)
            apply_effects(battle, unit, rolled, targets)

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return any(each.is_a_ploy for each in unit.abilities)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterator[Ploy]:
        for ability in [each for each in unit.abilities if each.is_a_ploy]:
            check = check_for(battle, unit, ability)
            for aim in aiming.candidates(battle, unit, ability)[:_TARGETS_WEIGHED]:
                effects = [(aim if each.on == "target" else unit, each) for each in ability.success]
                yield Ploy(
                    Action(self.name, aim.id, text=ability.name),
                    (check.chance or 0) if check else 1,
                    tuple([(who, each.condition) for who, each in effects if each.condition]),
                    wounds=tuple([(who, -mean_healing(battle, who, e)) for who, e in effects]),
                )

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit:
        ability = _named(unit, action)

        def land(battle: Battle, by: Unit, target: Unit, _: float, others: Sequence[Unit]) -> None:
            rolled = roll_effects(battle, ability.success, None, ability.name)
            apply_effects(battle, by, rolled, [target, *others])

        return land

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        ability = _named(unit, action)
        if ability.uses:
            battle.emit(AbilityUsed(unit.id, ability.name))
        if ability.counter:
            battle.emit(TracksSet(unit.id, _after_paying(battle, unit, ability)))


def _named(unit: Unit, action: Action) -> Ability:
    for ability in unit.abilities:
        if ability.name == action.text:
            return ability
    raise Refused(f"{unit.name} has no such ability")


def _after_paying(battle: Battle, unit: Unit, ability: Ability) -> dict[str, int]:
    key, counter = counter_named(battle.rules, battle.rules.stats(unit), ability.counter or "")
    return {key: max(counter.minimum, unit.tracks[key] - ability.cost * counter.per_point)}


def _why_unaffordable(battle: Battle, unit: Unit, ability: Ability) -> str:
    if ability.uses and not unit.uses_left(ability):
        return "it has no uses left"
    if ability.counter is None:
        return ""
    key, counter = counter_named(battle.rules, battle.rules.stats(unit), ability.counter)
    paid = replace(unit, tracks=unit.tracks | _after_paying(battle, unit, ability))
    short = unit.tracks[key] - paid.tracks[key] < ability.cost * counter.per_point
    return f"it has too little {counter.label}" if short or battle.rules.is_beaten(paid) else ""


USE_ABILITY = UseAbility()
