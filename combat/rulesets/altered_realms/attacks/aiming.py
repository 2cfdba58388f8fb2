"""Range, what lies in the way, and the roll to hit."""

from combat.engine.battle import Battle
from combat.engine.dice import Term
from combat.engine.errors import Refused
from combat.engine.geometry import Line, distance, length_text
from combat.engine.state import Unit
from combat.rulesets.altered_realms.rolls import Test, d20_check
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import Arm, Stats, stats_of
from combat.rulesets.shared.posts import at_the_controls, conditions_between, tail_terms
from combat.rulesets.shared.terrain import check_no_wall, line_to

SIZE_BANDS = ((10, -10, True), (25, -5, True), (50, 0, True), (100, -2, False))
"""Under so many square metres: the modifier, and whether a Fate Die is rolled."""


def size_band(arm: Arm, target: Stats) -> tuple[int, bool]:
    """Only the tightest band applies, and only to a target of a smaller scale than the weapon."""
    if target.size < arm.scale:
        for under, modifier, fate in SIZE_BANDS:
            if target.square_metres < under:
                return modifier, fate
    return 0, False


def range_to(battle: Battle, body: Unit, target: Unit) -> tuple[float, Line]:
    """The metres to the edge of the target's tile, and what lies in the way."""
    if body.aboard == target.id:
        return 0, "clear"
    metres = distance(body, target) - WORTH[target.scale] / 2
    return metres, line_to(battle, body, (target.x, target.y))


def check_range(arm: Arm, metres: float, line: Line) -> None:
    if metres > arm.reach:
        over = length_text(max(1, metres - arm.reach))
        raise Refused(f"out of range by {over}: {arm.name} reaches {length_text(arm.reach)}")
    check_no_wall(line)


def cover_terms(battle: Battle, line: Line) -> tuple[Term, ...]:
    return (("cover", -battle.house["cover"]),) if line == "cover" else ()


def attack_terms(gunner: Stats, arm: Arm) -> tuple[Term, ...]:
    return ("Attack bonus", gunner.attack_bonus), ("weapon", arm.bonus)


def direct_check(
    gunner: Stats, arm: Arm, target: Stats, fate_die: int, others: tuple[Term, ...] = ()
) -> Test:
    """d20 + bonus, hitting at or above Armour Class."""
    modifier, fate = size_band(arm, target)
    terms = (*attack_terms(gunner, arm), ("small target", modifier), *others)
    return d20_check(terms, ("Armour Class", target.armour_class), fate_die if fate else 0)


def aim(battle: Battle, unit: Unit, body: Unit, arm: Arm, target: Unit) -> Test:
    """`unit` makes the roll, from where `body` stands."""
    others = cover_terms(battle, range_to(battle, body, target)[1])
    others += tail_terms(battle, body, target)
    others += conditions_between(unit, body, target, at_the_controls(battle, target))
    return direct_check(stats_of(unit), arm, stats_of(target), battle.house["fate_die"], others)
