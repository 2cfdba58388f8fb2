"""Attacking with a weapon: shots, autofire and traction beams."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Term, parse_dice, total_of
from combat.engine.display import Choice, Preview
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, Mark, TracksSet
from combat.engine.geometry import in_square
from combat.engine.ruleset import Hit, Ploy
from combat.engine.state import Action, Condition, Point, Unit
from combat.engine.terrain.walking import check_within_touch
from combat.rulesets.shared import posts
from combat.rulesets.shared.conditions import THROUGH_NEXT_ROUND, give_condition, has_condition
from combat.rulesets.shared.damage_dice import some_hits
from combat.rulesets.shared.targets import (
    WeaponVerb,
    choice_among,
    chosen_victim,
    chosen_weapon,
    victims,
)
from combat.rulesets.shared.terrain import check_no_wall
from combat.rulesets.solar_blades import criticals
from combat.rulesets.solar_blades.rolls import Outcome, Test, roll_over, roll_under, ship_test
from combat.rulesets.solar_blades.scale import Blow, blow, scale_dice
from combat.rulesets.solar_blades.stats import BANDS, Weapon, piloted_agility, stats_of
from combat.rulesets.solar_blades.zones import ZONE, in_rooms, range_to

JAMMED, MORE_RANGE, MORE_DAMAGE = "Jammed", "Boosted for range", "Boosted for damage"
EXTRA_SHOT_DIFFICULTY = 2

_BY_EYE = BANDS.index("short")
"""Farther than this, an attack needs sensors."""
_PULL = parse_dice("2d6")
_WEIGHED = 4
_WORDS = ("fumble", "miss", "hit", "critical hit")
_MARKS: tuple[Mark, ...] = ("miss", "miss", "hit", "critical")


def attack_test(
    battle: Battle, unit: Unit, body: Unit, target: Unit, weapon: Weapon, shots: int = 1
) -> Test:
    """`unit` makes the roll, with the scale of `body`. It is Physique in melee, else Agility."""
    pilot = posts.at_the_controls(battle, target)
    own, theirs = stats_of(unit), stats_of(pilot)
    harder: tuple[Term, ...] = ()
    if shots > 1:
        harder = (("extra shots", EXTRA_SHOT_DIFFICULTY * (shots - 1)),)
    edges = posts.tail_terms(battle, body, target)
    for name, help_given in edges + posts.conditions_between(unit, body, target, pilot):
        harder += ((name, -help_given),)
    dice = scale_dice(body.scale, target.scale)
    band, line = range_to(battle, body, target)
    if line == "cover":
        dice += (("cover", -1),)
    if unit.conditions or body.conditions or target.conditions:
        dice += criticals.extra_dice(unit, body, target)
        if band > _BY_EYE and has_condition(body, JAMMED):
            dice += (("jammed", -1),)
    if weapon.kind == "tracking_torpedo":
        difficulty = max(0, theirs.hit_dice - own.hit_dice + total_of(harder))
        harder += (("tracking", difficulty // 2 - difficulty),)

    if unit.player is None:
        agility = ("Target's Agility", piloted_agility(theirs, stats_of(target)))
        levels = ("Hit Dice", -own.hit_dice), ("target's Level", theirs.hit_dice)
        return roll_over((agility, *levels, *harder), dice)
    attribute = "Agility" if weapon.band else "Physique"
    score = own.attributes[attribute]
    if attribute == "Agility" and unit.post != posts.GUNNER:
        score = piloted_agility(own, stats_of(body))
    levels = ("Target's Hit Dice", theirs.hit_dice), ("Level", -own.hit_dice)
    return roll_under((attribute, score), (*levels, *harder), dice)


def _is_boosted(body: Unit, weapon: Weapon, boost: str) -> bool:
    return weapon.kind == "gun" and has_condition(body, boost)


def _store(body: Unit, action: Action) -> str:
    """The track of its weapon's uses."""
    return stats_of(body).stores[action.weapon or 0][0]


def _parties(battle: Battle, unit: Unit, action: Action) -> tuple[Unit, Weapon, Unit]:
    """Whose weapon it is, the weapon, and its target."""
    body = battle.state.body(unit)
    return body, stats_of(body).weapons[action.weapon or 0], battle.units[action.target or ""]


def _blow(body: Unit, weapon: Weapon, target: Unit) -> Blow:
    boosted = bool(body.conditions) and _is_boosted(body, weapon, MORE_DAMAGE)
    return blow(weapon, body.scale, stats_of(target), body.aboard == target.id, boosted)


def _land(battle: Battle, unit: Unit, target: Unit, hit: Blow, *, critical: bool) -> None:
    if critical:
        criticals.land_critical(battle, unit, target, hit)
    else:
        hit.land(battle, unit, target)


class Attack(WeaponVerb):
    """`amount` is the number of shots."""

    name = "attack"
    label = "Attack"

    def suits(self, weapon: Weapon) -> bool:
        return weapon.kind != "traction_beam"

    def most_shots(self, weapon: Weapon) -> int:
        return 1 if weapon.is_torpedo else weapon.shots

    def uses_stores(self, weapon: Weapon) -> bool:
        return weapon.is_torpedo

    def button(self, weapon: Weapon) -> tuple[str, str]:
        """Its label and hint."""
        return weapon.name, f"{weapon.dice.text}, {weapon.range} range"

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        own = [(n, weapon) for n, weapon in enumerate(stats_of(body).weapons) if self.suits(weapon)]
        if not own or posts.hindrance(battle, unit, body, posts.GUNNER):
            return
        targets = victims(battle, unit)
        for number, weapon in own:
            label, hint = self.button(weapon)
            for shots in (None, *range(2, self.most_shots(weapon) + 1)):
                action = Action(self.name, weapon=number, amount=shots)
                yield choice_among(targets, f"{label} ×{shots}" if shots else label, action, hint)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = posts.check_post(battle, unit, posts.GUNNER)
        weapon = chosen_weapon(body, stats_of(body).weapons, action)
        if not self.suits(weapon):
            raise Refused(f"{weapon.name} is not used in that way")
        most = self.most_shots(weapon)
        if action.amount is not None and not 1 <= action.amount <= most:
            shots = f"1 to {most} shots" if most > 1 else "one attack"
            raise Refused(f"{weapon.name} makes {shots} in an Action, not {action.amount}")
        if self.uses_stores(weapon) and not body.tracks[_store(body, action)]:
            raise Refused(f"{weapon.name} is used up")
        band, line = range_to(battle, body, target := chosen_victim(battle, unit, body, action))
        if band > weapon.band and band > weapon.band + _is_boosted(body, weapon, MORE_RANGE):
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
        damage = test.chance * hit.mean
        if criticals.does_damage(unit):
            damage += test.critical_chance * (hit.critical_mean - hit.mean)
        chance = 1 - (1 - test.chance) ** shots
        effect = f"{each}{hit}"
        return Preview(chance, str(test.working), effect, shots * damage, band=f"{band} range")

    def spend(self, battle: Battle, unit: Unit, action: Action, *, hit: bool) -> None:
        body = battle.state.body(unit)
        if self.uses_stores(stats_of(body).weapons[action.weapon or 0]):
            track = _store(body, action)
            battle.emit(TracksSet(body.id, {track: body.tracks[track] - 1}))

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit:
        weapon, _, test, hit = self._aim(battle, unit, action)
        chances = [test.chance] * (action.amount or 1)
        share = test.critical_chance / (test.chance or 1)

        def land(
            battle: Battle, unit: Unit, target: Unit, _: float, others: Sequence[Unit]
        ) -> None:
            for _shot in some_hits(battle, chances):
                if (target := battle.units[target.id]).status == "active":
                    _land(battle, unit, target, hit, critical=battle.chance() < share)
            _sweep(battle, unit, weapon, others)

        return land

    def on_a_hit(self, battle: Battle, unit: Unit, action: Action, *, critical: bool) -> None:
        body, weapon, target = _parties(battle, unit, action)
        _land(battle, unit, target, _blow(body, weapon, target), critical=critical)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body, weapon, target = _parties(battle, unit, action)
        test = attack_test(battle, unit, body, target, weapon, action.amount or 1)
        deed = f"fires {weapon.name} at" if weapon.band else f"strikes with {weapon.name} at"
        if self.uses_stores(weapon):
            self.spend(battle, unit, action, hit=True)
        for shot in range(action.amount or 1):
            if shot and any(battle.units[u.id].status != "active" for u in (target, unit, body)):
                return
            outcome, working = test.roll(battle, unit, weapon.name, _WORDS)
            with battle.causing(Acted(unit.id, deed, target.id, working, _MARKS[outcome])):
                if outcome >= Outcome.SUCCESS:
                    self.on_a_hit(battle, unit, action, critical=outcome is Outcome.CRITICAL)
                elif outcome is Outcome.FUMBLE and unit.player:
                    criticals.fumble(battle, unit, target, _blow(body, weapon, body))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        shots = f" ×{action.amount}" if (action.amount or 1) > 1 else ""
        return super().describe(battle, unit, action) + shots

    def _aim(self, battle: Battle, unit: Unit, action: Action) -> tuple[Weapon, Unit, Test, Blow]:
        body, weapon, target = _parties(battle, unit, action)
        test = attack_test(battle, unit, body, target, weapon, action.amount or 1)
        return weapon, target, test, _blow(body, weapon, target)


def _sweep(battle: Battle, unit: Unit, weapon: Weapon, others: Sequence[Unit]) -> None:
    body = battle.state.body(unit)
    for other in others:
        if (victim := battle.units[other.id]).status == "active" and victim.id != body.id:
            _blow(body, weapon, victim).land(battle, unit, victim)


class _Special(Attack):
    """One use of a weapon, which a named gunner weighs against its shots."""

    @abstractmethod
    def ploy(self, battle: Battle, unit: Unit, action: Action) -> Ploy: ...

    def most_shots(self, weapon: Weapon) -> int:
        return 1

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return unit.post == posts.GUNNER

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        for choice in self.choices(battle, unit):
            for option in choice.options[:_WEIGHED]:
                yield self.ploy(battle, unit, option.action)


class Autofire(_Special):
    """One roll, against the unit named. If it hits, all around that unit take damage too."""

    name = "autofire"
    label = "Autofire"

    def suits(self, weapon: Weapon) -> bool:
        return weapon.kind == "gun" and weapon.autofire > 0

    def uses_stores(self, weapon: Weapon) -> bool:
        return True

    def button(self, weapon: Weapon) -> tuple[str, str]:
        return f"Autofire: {weapon.name}", "Hits everyone around the target, friends too."

    def _around(self, battle: Battle, unit: Unit, target: Unit) -> list[Unit]:
        body, centre = battle.state.body(unit), (target.x, target.y)
        return [
            each
            for each in (battle.state.active(body.fight or "") if body.aboard != target.id else ())
            if each.id not in (body.id, target.id)
            and in_square(centre, ZONE, each.x, each.y if in_rooms(battle, body) else target.y)
            and range_to(battle, target, each)[1] != "wall"
        ]

    def _seen_around(self, battle: Battle, unit: Unit, action: Action) -> list[Unit]:
        around = self._around(battle, unit, battle.units[action.target or ""])
        return [each for each in around if not each.is_hidden_from(unit.side)]

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        one, others = super().preview(battle, unit, action), self._seen_around(battle, unit, action)
        friends = sum(each.side == unit.side for each in others)
        more = f", and to {len(others)} more" * bool(others) + f" ({friends} yours)" * bool(friends)
        return replace(one, effect=one.effect + more, area=ZONE)

    def on_a_hit(self, battle: Battle, unit: Unit, action: Action, *, critical: bool) -> None:
        _, weapon, target = _parties(battle, unit, action)
        others = self._around(battle, unit, target)
        super().on_a_hit(battle, unit, action, critical=critical)
        _sweep(battle, unit, weapon, others)

    def ploy(self, battle: Battle, unit: Unit, action: Action) -> Ploy:
        weapon, target, test, _ = self._aim(battle, unit, action)
        caught = target, *self._seen_around(battle, unit, action)
        if any(each.side == unit.side for each in caught):
            return Ploy(action, 0)
        wounds = [(each, _blow(battle.state.body(unit), weapon, each).mean) for each in caught]
        return Ploy(replace(action, keep_clear=ZONE), test.chance, wounds=tuple(wounds))


class Tractor(_Special):
    name = "tractor"
    label = "Seize"
    helps = "ploy"
    effect = (
        "Unless it passes Maneuverability at Difficulty 2d6, it is held through the next round."
    )

    def suits(self, weapon: Weapon) -> bool:
        return weapon.kind == "traction_beam"

    def button(self, weapon: Weapon) -> tuple[str, str]:
        return weapon.name, self.effect

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        super().check(battle, unit, action)
        target = battle.units[action.target or ""]
        if target.form != "craft" or target.id == battle.state.body(unit).aboard:
            raise Impossible("a traction beam holds only a craft outside")

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        return replace(super().preview(battle, unit, action), effect=self.effect, damage=0)

    def _held(self, battle: Battle) -> Condition:
        easier = -battle.house["station_bonus"]
        return Condition(
            "Held in a traction beam", THROUGH_NEXT_ROUND, defence=easier, stops="moves"
        )

    def on_a_hit(self, battle: Battle, unit: Unit, action: Action, *, critical: bool) -> None:
        target = battle.units[action.target or ""]
        pilot, pull = posts.at_the_controls(battle, target), battle.roll(_PULL, unit, "Difficulty")
        check = ship_test(battle, pilot, "Maneuverability", pull.total)
        roll = battle.roll(check.dice, pilot, check.name)
        working = replace(check.working(roll), rolls=(pull, roll))
        with battle.causing(Acted(pilot.id, "tries to pull free", working=working)):
            if not check.is_passed_by(roll.total):
                give_condition(battle, target, self._held(battle))

    def ploy(self, battle: Battle, unit: Unit, action: Action) -> Ploy:
        _, target, test, _ = self._aim(battle, unit, action)
        pilot = posts.at_the_controls(battle, target)
        frees = ship_test(battle, pilot, "Maneuverability", round(_PULL.mean)).chance or 0
        return Ploy(action, test.chance * (1 - frees), ((target, self._held(battle)),))
