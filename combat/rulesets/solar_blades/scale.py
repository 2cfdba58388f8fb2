"""What a difference in scale does to an attack and its damage."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Term, Working, parse_dice, total_of
from combat.engine.events import Damaged
from combat.engine.state import Unit
from combat.rulesets.shared.damage_dice import mean_excess, variance_of
from combat.rulesets.shared.hit_points import wound
from combat.rulesets.solar_blades.stats import DAMAGE_REDUCTION, SHIELDS, Stats, Weapon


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

    def land(self, battle: Battle, by: Unit, target: Unit, *, critical: bool = False) -> None:
        """A `critical` does maximum damage plus a roll."""
        roll = battle.roll(self.dice, by, "damage")
        extra = self.dice.maximum if critical else 0
        terms = ("Damage", roll.total), ("critical", extra), ("DR", -self.reduction)
        damage = max(0, total_of(terms))
        text = "{} damage" if damage else "no damage"
        if self.reduction:
            text += " through its armour" if damage else ": its armour holds"
        hurt(battle, by, target, damage, text, Working(terms, (roll,), "", self.notes))


def hurt(battle: Battle, by: Unit, target: Unit, damage: int, text: str, working: Working) -> None:
    """Shields absorb what they can. `text` has `{}` for the rest."""
    if absorbed := min(damage, target.tracks.get(SHIELDS, 0)):
        left, told = (
            {SHIELDS: target.tracks[SHIELDS] - absorbed},
            f"{absorbed} damage to its shields",
        )
        battle.emit(Damaged(target.id, left, absorbed, told, by.id, working, ("damage", 1)))
        if damage > absorbed:
            rest = damage - absorbed
            wound(battle, battle.units[target.id], rest, text.format(rest), by.id)
    else:
        wound(battle, target, damage, text.format(damage), by.id, working)


@lru_cache(maxsize=4096)
def blow(weapon: Weapon, attacker: int, target: Stats, inside: bool, boosted: bool = False) -> Blow:
    """A `boosted` gun does one more for each of its damage dice."""
    steps, own = attacker - target.size, weapon.dice
    if boosted:
        own = replace(own, bonus=own.bonus + len(own.each))
    armour = 0 if inside or weapon.electromagnetic else DAMAGE_REDUCTION[target.armour]
    dice, reduction = multiplied(own, steps), damage_reduction(armour, -steps)
    notes = ["boosted"] if boosted else []
    if steps > 0:
        notes.append(f"{weapon.dice.text} ×{steps + 1} for scale")
    if reduction > armour:
        notes.append(f"DR {armour} ×{reduction // armour} for scale")
    if inside:
        notes.append("no DR from inside")
    elif weapon.electromagnetic:
        notes.append("electromagnetic: no DR")
    means = (
        mean_excess(dice.mean + extra, variance_of(dice), dice.maximum + extra, reduction)
        for extra in (0, dice.maximum)
    )
    return Blow(dice, reduction, tuple(notes), *means)
