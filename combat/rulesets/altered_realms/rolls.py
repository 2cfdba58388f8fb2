"""The d20: attacks, saves and the work of a post all pass at or above a number."""

from functools import lru_cache

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Term, Working, parse_dice, total_of
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Unit, own_skills
from combat.rulesets.altered_realms.scale import SCALES
from combat.rulesets.altered_realms.stats import ATTRIBUTES, stats_of
from combat.rulesets.shared.posts import ENGINEER, GUNNER, SPOTTER
from combat.rulesets.shared.support import Repair


class Test(Struct, frozen=True):
    """A roll that is ready to be made. Previews and rolls both read `needed`."""

    dice: Dice
    needed: int
    chance: float
    terms: tuple[Term, ...]
    notes: tuple[str, ...]

    @property
    def working(self) -> Working:
        return Working(self.terms, notes=self.notes)

    def roll(
        self, battle: Battle, unit: Unit, purpose: str, words: tuple[str, str]
    ) -> tuple[bool, Working]:
        roll = battle.roll(self.dice, unit, purpose)
        passed = roll.total >= self.needed
        return passed, Working(self.terms, (roll,), words[passed], self.notes)


@lru_cache(maxsize=4096)
def d20_check(bonuses: tuple[Term, ...], against: Term, fate_die: int = 0) -> Test:
    """A Fate Die, given by its sides, is subtracted from the roll."""
    name, number = against
    needed = number - total_of(bonuses)
    fates = range(1, fate_die + 1) if fate_die else (0,)
    ways = sum(max(0, min(20, 21 - needed - fate)) for fate in fates)
    notes = (f"needs {needed} to reach {name} {number}", *(["less a Fate Die"] if fate_die else []))
    dice = parse_dice(f"d20-d{fate_die}" if fate_die else "d20")
    return Test(dice, needed, ways / (20 * len(fates)), bonuses, notes)


def checks(battle: Battle, unit: Unit, modifier: int = 0) -> list[Check]:
    stats, number = stats_of(unit), battle.house["check_number"]
    modifiers = {name: (stats.attributes.get(name, 10) - 10) // 2 for name in ATTRIBUTES}
    bonuses = {name: [(name, bonus)] for name, bonus in modifiers.items()}
    bonuses["Dexterity save"] = [("Dexterity save", stats.dexterity_save)]
    bonuses["Repair"] = [("Repair bonus", stats.repair_bonus)]
    for skill in own_skills(stats):
        base = [(skill.attribute, modifiers[skill.attribute])] if skill.attribute else []
        bonuses[skill.name] = [*base, (skill.name, skill.value)]
    return [_check(name, number, [*each, ("modifier", modifier)]) for name, each in bonuses.items()]


def _check(name: str, number: int, bonuses: list[Term]) -> Check:
    """What adds to the roll is listed as lowering the DC."""
    terms = (("DC", number), *((why, -bonus) for why, bonus in bonuses))
    return Check(name, parse_dice("d20"), total_of(terms), "at_or_above", terms)


def post_check(battle: Battle, unit: Unit, name: str, *more: Term) -> Check:
    """With the bonus that goes with the post."""
    stats = stats_of(unit)
    bonus = {
        ENGINEER: ("Repair bonus", stats.repair_bonus),
        GUNNER: ("Attack bonus", stats.attack_bonus),
        SPOTTER: ("Initiative", stats.initiative),
    }.get(unit.post or "", ("Dexterity save", stats.dexterity_save))
    return _check(name, battle.house["repair_number"], [bonus, *more])


class CheckedRepair(Repair):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return post_check(battle, unit, "repair")

    def damage_scale(self, craft: Unit) -> str:
        return SCALES[craft.scale]
