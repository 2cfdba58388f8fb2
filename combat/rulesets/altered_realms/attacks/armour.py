"""Armour is a threshold. A vehicle's wears out."""

from collections.abc import Sequence
from math import prod

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Roll, Term, Working, total_of
from combat.engine.state import Unit
from combat.rulesets.altered_realms.scale import WORTH, damage_text
from combat.rulesets.altered_realms.stats import Arm
from combat.rulesets.shared.damage_dice import mean_excess, variance_of
from combat.rulesets.shared.hit_points import wound

DR = "dr"


class Hit(Struct, frozen=True):
    """One weapon's damage on its way to one unit."""

    arm: Arm
    roll: Roll
    saved: bool = False

    def terms(self) -> tuple[Term, ...]:
        """Convert, then halve, rounding down."""
        points = max(0, self.roll.total) * WORTH[self.arm.scale]
        if self.saved:
            return (self.arm.name, points), ("saved", points // 2 - points)
        return ((self.arm.name, points),)


def roll_hit(battle: Battle, by: Unit, arm: Arm) -> Hit:
    return Hit(arm, battle.roll(arm.dice, by, f"{arm.name} damage"))


def threshold(attacker: Unit, target: Unit) -> int:
    """The DR that an attacker meets, in standard points."""
    return 0 if attacker.aboard == target.id else max(0, target.tracks[DR])


def expected_damage(shots: Sequence[tuple[float, Arm]], dr: int, share: float = 1) -> float:
    """Of weapons that land together, each with its chance, when `share` of the damage lands."""
    any_hit = 1 - prod(1 - chance for chance, _ in shots)
    if not any_hit:
        return 0
    mean = variance = 0.0
    for chance, arm in shots:
        points = WORTH[arm.scale] * share
        mean += chance * arm.dice.mean * points
        variance += chance * (variance_of(arm.dice) + (1 - chance) * arm.dice.mean**2) * points**2
    # From the sum over all turns to the sum over those with a hit.
    square, mean = (variance + mean**2) / any_hit, mean / any_hit
    highest = int(sum(arm.highest for _, arm in shots) * share)
    return any_hit * mean_excess(mean, max(0, round(square - mean**2, 9)), highest, dr)


def land(battle: Battle, by: Unit, target: Unit, hits: list[Hit]) -> int:
    """A volley is summed first. At or below DR it does nothing; above it, the excess is taken
    from hit points, and then a vehicle's DR falls by one point of its own scale.
    """
    dr = threshold(battle.state.body(by), target)
    terms: tuple[Term, ...] = ()
    notes: tuple[str, ...] = ()
    for hit in hits:
        terms += hit.terms()
        if hit.arm.scale:
            notes += (f"{hit.arm.name} ×{WORTH[hit.arm.scale]} to standard points",)
    if target.scale and not notes:
        notes = ("in standard points",)
    terms += (("DR", -dr),)
    excess = total_of(terms)
    working = Working(terms, tuple([hit.roll for hit in hits]), "", notes)
    if excess <= 0:
        text = "no damage: its armour holds" if dr else "no damage"
        return wound(battle, target, 0, text, by.id, working)
    text, worn = damage_text(excess, target.scale), None
    if dr and target.form == "craft":
        text += ", and its armour wears"
        worn = {DR: max(0, dr - WORTH[target.scale])}
    return wound(battle, target, excess, text, by.id, working, worn)
