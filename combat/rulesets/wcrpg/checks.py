"""A Check: d% at or under the skill plus a tenth of its Discipline or Attribute."""

from combat.engine.battle import Battle
from combat.engine.dice import Term, total_of
from combat.engine.sheets.checks import Check
from combat.engine.state import OwnSkill, Unit, own_skills
from combat.rulesets.wcrpg.attacks.hitting import PERCENTILE
from combat.rulesets.wcrpg.stats import stats_of


def checks(battle: Battle, unit: Unit, modifier: int = 0) -> list[Check]:
    stats = stats_of(unit)
    skills = (
        OwnSkill("Marksmanship", stats.marksmanship, "Tactical"),
        OwnSkill("Ballistics", stats.ballistics, "Tactical"),
        OwnSkill("Combat Maneuvers", stats.combat_maneuvers, "Tactical"),
        OwnSkill("Evasive Maneuvers", stats.evasive_maneuvers, "Tactical"),
        OwnSkill("Melee", stats.melee, "Power"),
        OwnSkill("Dodge", stats.dodge, "Finesse"),
        *(OwnSkill(name, score) for name, score in stats.attributes.items()),
        *own_skills(stats),
    )
    by_name = {skill.name: skill for skill in skills}
    return [_check(skill, stats.attributes, modifier) for skill in by_name.values()]


def task(battle: Battle, skill: Term, *others: Term) -> Check:
    """For an action in a fight: the base chance plus a skill. 99 always fails."""
    terms = ("Base", battle.house["check_base"]), skill, *others
    return Check(skill[0], PERCENTILE, max(0, min(total_of(terms), 98)), "at_or_below", terms)


def _check(skill: OwnSkill, attributes: dict[str, int], modifier: int) -> Check:
    terms: list[Term] = [(skill.name, skill.value)]
    if skill.attribute:
        terms.append((skill.attribute, attributes[skill.attribute] // 10))
    terms.append(("modifier", modifier))
    return Check(skill.name, PERCENTILE, total_of(terms), "at_or_below", tuple(terms))
