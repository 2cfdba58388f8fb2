"""Armour is a threshold. A vehicle's wears out."""

from functools import lru_cache

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Roll, Term, Working, total_of
from combat.engine.state import Unit
from combat.rulesets.altered_realms.scale import WORTH, damage_text
from combat.rulesets.altered_realms.stats import Arm, Stats
from combat.rulesets.shared.damage_dice import mean_excess
from combat.rulesets.shared.hit_points import glancing, wound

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


@lru_cache(maxsize=4096)
def hardest_hit(attacker: Stats, dr: int) -> tuple[float, int]:
    """The most that one of its weapons can expect to get past a DR, and that weapon's number."""
    arms = enumerate(attacker.arms)
    return max(((mean_excess(a.lowest, a.highest, dr), n) for n, a in arms), default=(0.0, 0))


def land(
    battle: Battle, by: Unit, target: Unit, hits: list[Hit], at_most: int | None = None
) -> int:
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
    terms += glancing(total_of(terms), at_most)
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
