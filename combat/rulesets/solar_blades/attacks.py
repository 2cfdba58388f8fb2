"""Attacking with a weapon, and ramming."""

from collections.abc import Iterable

from combat.engine.battle import Battle
from combat.engine.dice import Term
from combat.engine.display import Choice, Preview
from combat.engine.errors import Refused
from combat.engine.events import Acted, Mark
from combat.engine.ruleset import Hit, Verb
from combat.engine.state import Action, Unit
from combat.engine.terrain.walking import check_within_touch
from combat.rulesets.shared import posts
from combat.rulesets.shared.damage_dice import some_hits
from combat.rulesets.shared.hit_points import HIT_POINTS, wound
from combat.rulesets.shared.targets import (
    WeaponVerb,
    choice_among,
    chosen_victim,
    chosen_weapon,
    victims,
)
from combat.rulesets.shared.terrain import check_no_wall
from combat.rulesets.solar_blades import zones
from combat.rulesets.solar_blades.rolls import Outcome, Test, roll_over, roll_under
from combat.rulesets.solar_blades.scale import Blow, blow, scale_dice
from combat.rulesets.solar_blades.stats import BANDS, Weapon, piloted_agility, stats_of
from combat.rulesets.solar_blades.zones import range_to

EXTRA_SHOT_DIFFICULTY = 2

_WORDS = ("fumble", "miss", "hit", "critical hit")
_MARKS: tuple[Mark, ...] = ("miss", "miss", "hit", "critical")


def attack_test(
    battle: Battle, unit: Unit, body: Unit, target: Unit, attribute: str, shots: int = 1
) -> Test:
    """`unit` makes the roll, with the weapons and the scale of `body`."""
    pilot = posts.at_the_controls(battle, target)
    own, theirs = stats_of(unit), stats_of(pilot)
    harder: tuple[Term, ...] = ()
    if shots > 1:
        harder = (("extra shots", EXTRA_SHOT_DIFFICULTY * (shots - 1)),)
    for name, help_given in posts.conditions_between(unit, body, target, pilot):
        harder += ((name, -help_given),)
    dice = scale_dice(body.scale, target.scale)
    if range_to(battle, body, target)[1] == "cover":
        dice += (("cover", -1),)

    if unit.player is None:
        agility = ("Target's Agility", piloted_agility(theirs, stats_of(target)))
        levels = ("Hit Dice", -own.hit_dice), ("target's Level", theirs.hit_dice)
        return roll_over((agility, *levels, *harder), dice)
    score = own.attributes[attribute]
    if attribute == "Agility" and unit.post != posts.GUNNER:
        score = piloted_agility(own, stats_of(body))
    levels = ("Target's Hit Dice", theirs.hit_dice), ("Level", -own.hit_dice)
    return roll_under((attribute, score), (*levels, *harder), dice)


def attribute_for(weapon: Weapon) -> str:
    """Physique in melee, Agility at range."""
    return "Agility" if weapon.band else "Physique"


class Attack(WeaponVerb):
    """`amount` is the number of shots."""

    name = "attack"
    label = "Attack"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if posts.hindrance(battle, unit, body, posts.GUNNER):
            return
        targets = victims(battle, unit)
        for number, weapon in enumerate(stats_of(body).weapons):
            for shots in (None, *range(2, weapon.shots + 1)):
                label = f"{weapon.name} ×{shots}" if shots else weapon.name
                action = Action(self.name, weapon=number, amount=shots)
                yield choice_among(
                    targets, label, action, f"{weapon.dice.text}, {weapon.range} range"
                )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = posts.check_post(battle, unit, posts.GUNNER)
        weapon = chosen_weapon(body, stats_of(body).weapons, action)
        if action.amount is not None and not 1 <= action.amount <= weapon.shots:
            most = f"1 to {weapon.shots} shots" if weapon.shots > 1 else "one attack"
            raise Refused(f"{weapon.name} makes {most} in an Action, not {action.amount}")
        band, line = range_to(battle, body, target := chosen_victim(battle, unit, body, action))
        if band > weapon.band:
            raise Refused(f"out of range: {BANDS[band]}, and {weapon.name} reaches {weapon.range}")
        check_no_wall(line)
        if not weapon.band:
            check_within_touch(battle, body, target)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        """The chance is that of at least one hit."""
        _, target, test, hit = self._aim(battle, unit, action)
        band = BANDS[range_to(battle, battle.state.body(unit), target)[0]]
        shots = action.amount or 1
        each = f"{shots} shots at {test.chance:.0%} each: " if shots > 1 else ""
        damage = test.chance * hit.mean + test.critical_chance * (hit.critical_mean - hit.mean)
        chance = 1 - (1 - test.chance) ** shots
        effect = f"{each}{hit}"
        return Preview(chance, str(test.working), effect, shots * damage, band=f"{band} range")

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit:
        _, _, test, hit = self._aim(battle, unit, action)
        chances = [test.chance] * (action.amount or 1)
        share = test.critical_chance / (test.chance or 1)

        def land(battle: Battle, unit: Unit, target: Unit, *_: object) -> None:
            for _shot in some_hits(battle, chances):
                if (target := battle.units[target.id]).status == "active":
                    hit.land(battle, unit, target, critical=battle.chance() < share)

        return land

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        weapon, target, test, hit = self._aim(battle, unit, action)
        deed = f"fires {weapon.name} at" if weapon.band else f"strikes with {weapon.name} at"
        for _ in range(action.amount or 1):
            outcome, working = test.roll(battle, unit, weapon.name, _WORDS)
            attack = Acted(unit.id, deed, target.id, working, _MARKS[outcome])
            if outcome < Outcome.SUCCESS:
                battle.emit(attack)
                continue
            with battle.causing(attack):
                hit.land(battle, unit, target, critical=outcome is Outcome.CRITICAL)
            target = battle.units[target.id]
            if target.status != "active" or battle.units[unit.id].status != "active":
                return

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        shots = f" ×{action.amount}" if (action.amount or 1) > 1 else ""
        return super().describe(battle, unit, action) + shots

    def _aim(self, battle: Battle, unit: Unit, action: Action) -> tuple[Weapon, Unit, Test, Blow]:
        body, target = battle.state.body(unit), battle.units[action.target or ""]
        weapon = stats_of(body).weapons[action.weapon or 0]
        test = attack_test(battle, unit, body, target, attribute_for(weapon), action.amount or 1)
        hit = blow(weapon, body.scale, stats_of(target), body.aboard == target.id)
        return weapon, target, test, hit


def ram_damage(rammer: Unit) -> int:
    """Half the Hull that the rammer has left."""
    return max(1, rammer.tracks[HIT_POINTS] // 2)


class Ram(Verb):
    name = "ram"
    label = "Ram"
    moves = True
    reveals = True

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if body.form == "craft" and zones.can_move(battle, unit, body):
            hint = f"{ram_damage(body)} damage to both, at close range"
            yield choice_among(victims(battle, unit), self.label, Action(self.name), hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = zones.check_mobile(battle, unit)
        if body.form != "craft":
            raise Refused("only a craft can ram")
        band, _ = range_to(battle, body, target := chosen_victim(battle, unit, body, action))
        check_within_touch(battle, body, target)
        if band:
            raise Refused(f"out of range: {BANDS[band]}, and a ram needs close")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        body = battle.state.body(unit)
        test = attack_test(battle, unit, body, battle.target(unit, action), "Agility")
        return Preview(test.chance, str(test.working), f"{ram_damage(body)} damage to both")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body, target = battle.state.body(unit), battle.target(unit, action)
        test = attack_test(battle, unit, body, target, "Agility")
        outcome, working = test.roll(battle, unit, "ram", _WORDS)
        damage = ram_damage(body)
        with battle.causing(Acted(unit.id, "tries to ram", target.id, working, _MARKS[outcome])):
            if outcome < Outcome.SUCCESS:
                return
            for each in (target.id, body.id):
                if battle.units[each].status == "active":
                    text = f"{damage} damage in the crash"
                    wound(battle, battle.units[each], damage, text, unit.id)
