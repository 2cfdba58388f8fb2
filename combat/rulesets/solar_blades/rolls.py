"""The d20: player characters roll under an attribute, and everyone else rolls over one."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.dice import Roll, Term, Working, parse_dice, total_of
from combat.engine.sheets.checks import Check
from combat.engine.state import Action, Unit, own_skills
from combat.rulesets.shared.conditions import has_condition
from combat.rulesets.shared.support import Repair
from combat.rulesets.solar_blades.stats import DESTRUCTION, piloted_agility, stats_of

D20 = parse_dice("d20")
ON_FIRE = "On fire"


class Outcome(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3


class Test(Struct, frozen=True):
    """A roll that is ready to be made. Previews and rolls both read `outcomes`."""

    outcomes: tuple[Outcome, ...]
    """What each face from 1 to 20 comes to."""
    good_faces: int
    extra_die: int
    """Above 0 a Positive Die, below 0 a Negative Die."""
    terms: tuple[Term, ...]
    notes: tuple[str, ...]

    @property
    def chance(self) -> float:
        return self._kept(self.good_faces)

    @property
    def critical_chance(self) -> float:
        return self._kept(self.outcomes.count(Outcome.CRITICAL))

    def _kept(self, faces: int) -> float:
        single = faces / 20
        if self.extra_die > 0:
            return 1 - (1 - single) ** 2
        return single**2 if self.extra_die else single

    @property
    def working(self) -> Working:
        return Working(self.terms, notes=self.notes)

    def roll(
        self, battle: Battle, unit: Unit, purpose: str, words: tuple[str, ...]
    ) -> tuple[Outcome, Working]:
        """A second d20 keeps the better or worse outcome, whatever its number."""
        first = battle.roll(D20, unit, purpose)
        outcome = self.outcomes[first.total - 1]
        rolls: tuple[Roll, ...] = (first,)
        if self.extra_die and first.source != "forced":
            second = battle.roll(D20, unit, f"{purpose}: {_die_name(self.extra_die)}")
            keep = max if self.extra_die > 0 else min
            outcome, rolls = keep(outcome, self.outcomes[second.total - 1]), (first, second)
        return outcome, Working(self.terms, rolls, words[outcome], self.notes)


@lru_cache(maxsize=4096)
def roll_under(attribute: Term, difficulty: tuple[Term, ...], dice: tuple[Term, ...]) -> Test:
    """Succeeds when Difficulty < d20 <= Attribute. The exact Attribute is a critical."""
    name, score = attribute
    floor = max(0, total_of(difficulty))

    def outcome(face: int) -> Outcome:
        if face == 20:
            return Outcome.FUMBLE
        if face == score:
            return Outcome.CRITICAL
        return Outcome.SUCCESS if floor < face <= score else Outcome.FAILURE

    needs = f"needs over Difficulty {floor}, up to" if floor else "needs up to"
    return _test(outcome, difficulty, f"{needs} {name} {score}", dice)


@lru_cache(maxsize=4096)
def roll_over(to_beat: tuple[Term, ...], dice: tuple[Term, ...]) -> Test:
    """Succeeds above the total, so what adds to the roll is listed as lowering it."""
    total = total_of(to_beat)

    def outcome(face: int) -> Outcome:
        if face == 20:
            return Outcome.CRITICAL
        if face == 1:
            return Outcome.FUMBLE
        return Outcome.SUCCESS if face > total else Outcome.FAILURE

    return _test(outcome, to_beat, f"needs over {total}" if total < 20 else "needs a 20", dice)


def _test(
    outcome: Callable[[int], Outcome], terms: tuple[Term, ...], needs: str, dice: tuple[Term, ...]
) -> Test:
    """Positive and Negative Dice cancel one for one."""
    outcomes = tuple(map(outcome, range(1, 21)))
    good_faces = sum(each >= Outcome.SUCCESS for each in outcomes)
    notes = [needs, *(f"{_die_name(sign)} ({why})" for why, sign in dice)]
    if dice and not total_of(dice):
        notes.append("they cancel")
    return Test(outcomes, good_faces, total_of(dice), terms, tuple(notes))


def _die_name(sign: int) -> str:
    return "Positive Die" if sign > 0 else "Negative Die"


def checks(battle: Battle, unit: Unit, modifier: int = 0) -> list[Check]:
    stats = stats_of(unit)
    scores: dict[str, tuple[Term, ...]] = {k: ((k, n),) for k, n in stats.attributes.items()}
    for skill in own_skills(stats):
        base = ((skill.attribute, stats.attributes[skill.attribute]),) if skill.attribute else ()
        scores[skill.name] = (*base, (skill.name, skill.value))
    return [_check(name, score, modifier) for name, score in scores.items()]


def _check(name: str, score: tuple[Term, ...], modifier: int) -> Check:
    """A penalty is the test's Difficulty, which the exact score still passes. 20 always fails."""
    terms = (*score, ("modifier", max(0, modifier)))
    needs = total_of(terms)
    over = min(-modifier, needs - 1) if modifier < 0 else None
    return Check(name, D20, min(needs, 19), "at_or_below", terms, over)


def ship_test(battle: Battle, unit: Unit, attribute: str, difficulty: int = 0) -> Check:
    """By one who works a craft. "Maneuverability" is their Agility, as the craft caps it."""
    craft, stats = battle.state.body(unit), stats_of(unit)
    score = stats.attributes.get(attribute) or piloted_agility(stats, stats_of(craft))
    if has_condition(craft, ON_FIRE):
        difficulty += craft.tracks[DESTRUCTION]
    return _check(attribute, ((attribute, score),), -max(0, difficulty))


def luck_test(unit: Unit) -> Check:
    stats = stats_of(unit)
    return _check("Luck", (("Luck", stats.luck or 10 + stats.hit_dice),), 0)


class IntellectRepair(Repair):
    def test(self, battle: Battle, unit: Unit, action: Action) -> Check:
        return ship_test(battle, unit, "Intellect")

    def damage_scale(self, craft: Unit) -> str:
        return "points"
