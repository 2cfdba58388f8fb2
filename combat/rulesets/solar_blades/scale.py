"""What a difference in scale does to an attack and its damage."""

from functools import lru_cache

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Term, Working, parse_dice, total_of
from combat.engine.state import Unit
from combat.rulesets.shared.damage_dice import mean_excess, variance_of
from combat.rulesets.shared.hit_points import wound
from combat.rulesets.solar_blades.stats import DAMAGE_REDUCTION, Stats, Weapon


def scale_dice(attacker: int, target: int) -> tuple[Term, ...]:
    """A Positive Die against something two or more larger; a Negative Die, two or more smaller."""
    if target - attacker >= 2:
        return (("much larger target", +1),)
    if attacker - target >= 2:
        return (("much smaller target", -1),)
    return ()


def damage_reduction(armour: int, steps_larger: int) -> int:
    """DR doubles for each step that the defender is larger."""
    return armour << max(0, steps_larger)


def multiplied(dice: Dice, steps_larger: int) -> Dice:
    """A larger attacker's dice and bonus are multiplied by (steps + 1)."""
    times = max(0, steps_larger) + 1
    pools = "+".join(f"{pool.count * times}d{pool.sides}" for pool in dice.pools)
    bonus = f"{dice.bonus * times:+}" if dice.bonus else ""
    return parse_dice((pools + bonus).removeprefix("+"))


class Blow(Struct, frozen=True):
    """What one weapon's hit does to one target."""

    dice: Dice
    reduction: int
    notes: tuple[str, ...]
    mean: float
    critical_mean: float

    def __str__(self) -> str:
        text = f"{self.dice.text} damage" + (f" less DR {self.reduction}" if self.reduction else "")
        return f"{text} ({'; '.join(self.notes)})" if self.notes else text

    def land(self, battle: Battle, by: Unit, target: Unit, *, critical: bool = False) -> int:
        """A critical does maximum damage plus a roll."""
        roll = battle.roll(self.dice, by, "damage")
        extra = self.dice.maximum if critical else 0
        terms = ("Damage", roll.total), ("critical", extra), ("DR", -self.reduction)
        damage = max(0, total_of(terms))
        text = f"{damage} damage" if damage else "no damage"
        if self.reduction:
            text += " through its armour" if damage else ": its armour holds"
        return wound(battle, target, damage, text, by.id, Working(terms, (roll,), "", self.notes))


@lru_cache(maxsize=4096)
def blow(weapon: Weapon, attacker: int, target: Stats, inside: bool) -> Blow:
    steps = attacker - target.size
    armour = 0 if inside else DAMAGE_REDUCTION[target.armour]
    dice, reduction = multiplied(weapon.dice, steps), damage_reduction(armour, -steps)
    notes = []
    if steps > 0:
        notes.append(f"{weapon.dice.text} ×{steps + 1} for scale")
    if reduction > armour:
        notes.append(f"DR {armour} ×{reduction // armour} for scale")
    if inside:
        notes.append("no DR from inside")
    means = (
        mean_excess(dice.mean + extra, variance_of(dice), dice.maximum + extra, reduction)
        for extra in (0, dice.maximum)
    )
    return Blow(dice, reduction, tuple(notes), *means)
