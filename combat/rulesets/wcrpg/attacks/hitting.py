"""The attack roll. Previews and real rolls share these sums."""

from msgspec import Struct

from combat.engine.battle import Battle
from combat.engine.conditions import condition_terms
from combat.engine.dice import Term, parse_dice, total_of
from combat.engine.state import Fight, Unit
from combat.rulesets.shared.conditions import has_condition
from combat.rulesets.shared.posts import PILOT, tail_terms
from combat.rulesets.shared.terrain import line_to
from combat.rulesets.wcrpg.posts import worker
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import Mount, Stats, stats_of

PERCENTILE = parse_dice("d%")
DECOYED = "Behind decoys"


class Odds(Struct, frozen=True, gc=False):
    """What each face of the d% means for one attack."""

    terms: tuple[Term, ...]
    critical_up_to: int
    fumble_from: int

    @property
    def hits_up_to(self) -> int:
        """A critical hit always hits and a critical miss always misses."""
        return max(self.critical_up_to, min(total_of(self.terms), self.fumble_from - 1))

    @property
    def chance(self) -> float:
        return (self.hits_up_to + 1) / 100

    @property
    def critical_chance(self) -> float:
        return (self.critical_up_to + 1) / 100

    def result(self, roll: int) -> str:
        if roll <= self.critical_up_to:
            return "critical hit"
        if roll >= self.fumble_from:
            return "critical miss"
        return "hit" if roll <= self.hits_up_to else "miss"


def vehicle_size_class(stats: Stats) -> int:
    return stats.size - 8 if stats.kind == "character" else stats.size


def size_modifier(attacker: Stats, target: Stats) -> int:
    """Larger - smaller + 5: off the smaller one's HD, and onto the larger one's."""
    if attacker.kind == target.kind != "ordnance" and attacker.travels == target.travels:
        return 0
    gap = vehicle_size_class(target) - vehicle_size_class(attacker)
    if gap == 0:
        return 0
    return gap + 5 if gap > 0 else gap - 5


def hit_difficulty(target: Stats, against: str) -> Term:
    if against == "hd":
        return "HD", target.hd
    name, rating = {
        "blast": ("BHD", target.blast_hd),
        "touch": ("THD", target.touch_hd),
        "flat": ("FHD", target.flat_hd),
    }[against]
    return ("HD", target.hd) if rating is None else (name, rating)


def odds(battle: Battle, unit: Unit, body: Unit, mount: Mount, target: Unit, fight: Fight) -> Odds:
    """`unit` pulls the trigger of a weapon that `body` carries."""
    house = battle.house
    step = house["skill_step"]
    attacker, defender = stats_of(body), stats_of(target)
    skill_name, skill = _weapon_skill(attacker if unit is body else stats_of(unit), mount)
    inside = target.id == fight.aboard
    flat_footed = not target.can_act
    terms = [
        ("size", size_modifier(attacker, defender)),
        (skill_name, skill // step),
        _attack_term(battle, body, attacker, step),
    ]
    if not flat_footed and not inside:
        terms.append(_defence_term(battle, target, defender, step))
    if not inside:
        terms += _position_terms(battle, body, mount, target, fight)
    if body.tracks.get("sensors out"):
        terms.append(("sensors out", -house["sensors_penalty"]))
    if body.tailing or target.tailing:
        terms += tail_terms(battle, body, target)
    if unit.conditions or body.conditions or target.conditions:
        terms += _condition_terms(unit, body, target)
        if mount.weapon.kind == "missile" and has_condition(target, DECOYED):
            terms.append(("decoys", -house["decoy_penalty"]))
    base = hit_difficulty(defender, "flat" if flat_footed else mount.against)
    margin = skill // house["critical_step"]
    return Odds(
        (base, *[term for term in terms if term[1]]),
        min(margin, 98),
        min(house["critical_miss"] + margin, 99),
    )


def _weapon_skill(stats: Stats, mount: Mount) -> Term:
    if mount.is_ordnance:
        return "Ballistics", stats.ballistics
    if mount.weapon.kind == "melee":
        return "Melee", stats.melee
    return "Marksmanship", stats.marksmanship


def _attack_term(battle: Battle, body: Unit, stats: Stats, step: int) -> Term:
    if body.form == "person":
        return "Attack Bonus", stats.attack_bonus
    pilot = worker(battle, body, PILOT)
    return "pilot", stats_of(pilot).combat_maneuvers // step if pilot else 0


def _defence_term(battle: Battle, target: Unit, stats: Stats, step: int) -> Term:
    if target.form == "person":
        return "Dodge", -(stats.dodge // step)
    pilot = worker(battle, target, PILOT)
    return "evasion", -(stats_of(pilot).evasive_maneuvers // step) if pilot else 0


def _position_terms(
    battle: Battle, body: Unit, mount: Mount, target: Unit, fight: Fight
) -> list[Term]:
    terms, house = [], battle.house
    past = min(squares_to(body, target, mount.medium, fight), mount.maximum) - mount.weapon.optimal
    if past > 0:
        terms.append(("range", -past * house["range_penalty"]))
    has_terrain = fight.plan or fight.setup.terrain
    if has_terrain and line_to(battle, body, (target.x, target.y)) == "cover":
        terms.append(("cover", -house["cover_penalty"]))
    return terms


def _condition_terms(unit: Unit, body: Unit, target: Unit) -> list[Term]:
    """A gunner suffers the craft's conditions as well as their own."""
    terms = condition_terms(unit, target)
    if body is not unit:
        terms += [(each.name, each.attack) for each in body.conditions]
    return terms
