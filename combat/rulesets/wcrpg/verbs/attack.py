"""One shot or blow."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.display import Choice, Preview
from combat.engine.errors import Refused
from combat.engine.geometry import distance
from combat.engine.ruleset import Hit, Verb
from combat.engine.state import Action, Unit
from combat.rulesets.shared.targets import choice_among
from combat.rulesets.wcrpg.attacks import firing
from combat.rulesets.wcrpg.attacks.damage import damage_percent, effect_text, points_lost
from combat.rulesets.wcrpg.attacks.hitting import odds
from combat.rulesets.wcrpg.cards import weapon_reach, weapon_text


class Attack(Verb):
    name = "attack"
    label = "Attack"
    retargets = True
    reveals = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        fight, targets = battle.fight_of(unit), battle.enemies(unit)
        if fight.aboard is not None and battle.units[fight.aboard].side != unit.side:
            targets.append(battle.units[fight.aboard])
        for mount in firing.mounts_of(battle, unit):
            action, hint = Action(self.name, weapon=mount.index), weapon_text(mount)
            reach = weapon_reach(battle.state.body(unit), mount, fight)
            yield choice_among(targets, f"Attack: {mount.name}", action, hint, reach)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        mount, target = firing.own_mount(battle, unit, body, action), battle.target(unit, action)
        if reason := firing.cannot_fire(
            battle.state, unit, body, mount, target, battle.fight_of(unit)
        ):
            raise Refused(reason)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body, target = battle.state.body(unit), battle.units[action.target or ""]
        firing.fire(
            battle, unit, body, firing.named_mount(body, action), target, battle.fight_of(unit)
        )

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        body, target = battle.state.body(unit), battle.target(unit, action)
        mount = firing.named_mount(body, action)
        chances = odds(battle, unit, body, mount, target, battle.fight_of(unit))
        percent = damage_percent(battle, body, target)
        effect = effect_text(mount, target, percent)
        if mount.weapon.kind == "torpedo":
            effect += " on impact"
        damage = (chances.chance - chances.critical_chance) * points_lost(mount, target, percent)
        damage += chances.critical_chance * points_lost(mount, target, 2 * percent)
        return Preview(chances.chance, str(Working(chances.terms)), effect, damage)

    def preparation(self, battle: Battle, unit: Unit, action: Action) -> tuple[Action, ...]:
        body = battle.state.body(unit)
        mount, target = firing.named_mount(body, action), battle.target(unit, action)
        empty = mount.weapon.ammo and body.tracks[mount.ammo_track] <= 0
        locks = mount.weapon.lock - firing.lock_on(unit, target)
        reload = (Action("reload", weapon=mount.index),) if empty else ()
        return reload + (Action("lock", target.id, mount.index),) * locks

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit:
        body, target = battle.state.body(unit), battle.target(unit, action)
        mount = firing.named_mount(body, action)
        chances = odds(battle, unit, body, mount, target, battle.fight_of(unit))
        return firing.sure_hit(mount, chances, distance(body, target))

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        body = battle.state.body(unit)
        firing.use_up(battle, unit, body, firing.named_mount(body, action), hit=hit)

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Attack with {firing.named_mount(battle.state.body(unit), action).name}"
