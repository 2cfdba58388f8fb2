"""Attacks aimed at a unit: with one weapon, or a volley of several."""

import math
from collections.abc import Iterable, Sequence

from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview, Reach
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.ruleset import Hit
from combat.engine.state import Action, Unit
from combat.engine.terrain.walking import check_within_touch
from combat.rulesets.altered_realms.attacks.aiming import aim, check_range, range_to
from combat.rulesets.altered_realms.attacks.areas import (
    HIT_WORDS,
    caught,
    caught_text,
    land_blast,
    land_on_area,
)
from combat.rulesets.altered_realms.attacks.armour import expected_damage, land, roll_hit, threshold
from combat.rulesets.altered_realms.scale import WORTH, points_text
from combat.rulesets.altered_realms.stats import Arm, stats_of
from combat.rulesets.shared.damage_dice import some_hits
from combat.rulesets.shared.posts import GUNNER, check_post, hindrance
from combat.rulesets.shared.targets import (
    WeaponVerb,
    choice_among,
    chosen_victim,
    chosen_weapon,
    victims,
)


def fire(battle: Battle, unit: Unit, arms: Sequence[Arm], target: Unit) -> None:
    """Each weapon rolls to hit by itself, and the hits land together."""
    body = battle.state.body(unit)
    outside = body.aboard != target.id
    landed: list[Arm] = []
    last_hit = None
    for arm in arms:
        hit, working = aim(battle, unit, body, arm, target).roll(battle, unit, arm.name, HIT_WORDS)
        deed = f"strikes with {arm.name} at" if arm.melee else f"fires {arm.name} at"
        if not hit:
            battle.emit(Acted(unit.id, deed, target.id, working, "miss"))
            continue
        if last_hit is not None:
            battle.emit(last_hit)
        area = (target.x, target.y, WORTH[arm.scale]) if arm.scale and outside else None
        last_hit = Acted(unit.id, deed, target.id, working, "hit", area)
        landed.append(arm)
    if last_hit is None:
        return
    with battle.causing(last_hit):
        hits = [roll_hit(battle, unit, arm) for arm in landed]
        # Bystanders come first, or those who escape the target's wreck would be caught too.
        if outside and any(arm.scale for arm in landed):
            land_on_area(battle, unit, hits, (target.x, target.y), spared=target.id)
        land(battle, unit, battle.units[target.id], hits)


def preview_fire(battle: Battle, unit: Unit, arms: Sequence[Arm], target: Unit) -> Preview:
    """The chance is that of at least one hit."""
    body = battle.state.body(unit)
    checks = [aim(battle, unit, body, arm, target) for arm in arms]
    working = str(checks[0].working)
    if len(arms) > 1:
        working = ". ".join(f"{a.name}: {c.working}" for a, c in zip(arms, checks, strict=True))
    effect = " + ".join(arm.damage_text for arm in arms)
    if dr := threshold(body, target):
        effect += f" against DR {points_text(dr, target.scale)}"
        effect += f" ({dr} standard)" if target.scale else ""
        effect += ", too little to get through" if sum(a.highest for a in arms) <= dr else ""
    largest, area = max(arms, key=lambda arm: arm.scale), 0
    if largest.scale and body.aboard != target.id:
        area = WORTH[largest.scale]
        in_blast = caught(battle, body, largest, (target.x, target.y))
        effect += caught_text([each for each in in_blast if each.id != target.id], unit.side)
    damage = expected_damage([(c.chance, arm) for c, arm in zip(checks, arms, strict=True)], dr)
    chance = 1 - math.prod(1 - check.chance for check in checks)
    return Preview(chance, working, effect, damage, area=area)


class Attack(WeaponVerb):
    name = "attack"
    label = "Attack"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if hindrance(battle, unit, body, GUNNER):
            return
        targets = victims(battle, unit)
        for number, arm in enumerate(stats_of(body).arms):
            action, hint = Action(self.name, weapon=number), arm.damage_text
            yield choice_among(targets, arm.name, action, hint, (Reach(arm.name, arm.reach),))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = check_post(battle, unit, GUNNER)
        arm = chosen_weapon(body, stats_of(body).arms, action)
        target = chosen_victim(battle, unit, body, action)
        check_range(arm, *range_to(battle, body, target))
        if arm.melee:
            check_within_touch(battle, body, target)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return preview_fire(battle, unit, *self._aim(battle, unit, action))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        fire(battle, unit, *self._aim(battle, unit, action))

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit:
        arms, target = self._aim(battle, unit, action)
        chances = [aim(battle, unit, battle.state.body(unit), arm, target).chance for arm in arms]
        largest = max(arm.scale for arm in arms)

        def land_hits(
            battle: Battle, unit: Unit, target: Unit, _: float, others: Sequence[Unit]
        ) -> None:
            hits = [roll_hit(battle, unit, arms[each]) for each in some_hits(battle, chances)]
            if others and (blasts := [hit for hit in hits if hit.arm.scale == largest]):
                for victim in others:
                    land_blast(battle, unit, victim.id, blasts)
            land(battle, unit, battle.units[target.id], hits)

        return land_hits

    def _aim(self, battle: Battle, unit: Unit, action: Action) -> tuple[list[Arm], Unit]:
        arm = stats_of(battle.state.body(unit)).arms[action.weapon or 0]
        return [arm], battle.units[action.target or ""]


class Volley(Attack):
    """All of a unit's weapons that can join in and reach, at one target in one Action."""

    name = "volley"
    label = "Volley"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        arms = stats_of(body).volley
        if arms and not hindrance(battle, unit, body, GUNNER):
            hint = ", ".join(arm.name for arm in arms) + ", summed against DR"
            reach = tuple(Reach(arm.name, arm.reach) for arm in arms)
            yield choice_among(victims(battle, unit), self.label, Action(self.name), hint, reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = check_post(battle, unit, GUNNER)
        arms = stats_of(body).volley
        if not arms:
            raise Refused(
                f"a volley needs two weapons that can join one, and {body.name} lacks them"
            )
        longest = max(arms, key=lambda arm: arm.reach)
        check_range(longest, *range_to(battle, body, chosen_victim(battle, unit, body, action)))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return self.label

    def _aim(self, battle: Battle, unit: Unit, action: Action) -> tuple[list[Arm], Unit]:
        body, target = battle.state.body(unit), battle.units[action.target or ""]
        metres, _ = range_to(battle, body, target)
        return [arm for arm in stats_of(body).volley if metres <= arm.reach], target
