"""One attack with all its numbers known: what each roll of the dice does, and its exact chances."""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.dice import Term
from combat.engine.errors import Refused, at
from combat.rulesets.games import outline
from combat.rulesets.games.counting import Chances, Work, chances_of, summed, turned
from combat.rulesets.games.formulas import Formula, Scope, Throw, Word, Words, dice_of
from combat.rulesets.games.sheets import OUTCOME
from combat.rulesets.games.wounds import Wounds

_JUDGING_STEPS = 4


class Blow(Struct, frozen=True, cache_hash=True):
    """What one hit rolls."""

    damage: Throw
    percent: int
    worths: tuple[int, int]
    """Of the weapon's points and of the target's. The first is 0 if it cannot hurt that scale."""
    protection: Throw
    threshold: int
    least: int

    def arriving(self, damage: int) -> int:
        """In the target's points, given the total of the dice."""
        dealt, taken = self.worths
        return (damage + self.damage.bonus) * self.percent * dealt // (100 * taken)

    def counts(self, arriving: int) -> bool:
        return bool(self.worths[0]) and not 0 < self.threshold > arriving

    def stopped(self, protection: int) -> int:
        return max(0, protection + self.protection.bonus)

    def at_least(self, points: int) -> int:
        return max(0, self.least, points)

    def points(self, damage: int, protection: int) -> int:
        arriving = self.arriving(damage)
        return self.at_least(arriving - self.stopped(protection)) if self.counts(arriving) else 0


class AttackRule:
    """One of a game's attacks, with its formulas compiled."""

    def __init__(self, place: int, attack: outline.Attack, own: Words, before: Words) -> None:
        self.written = attack
        after = {**before, **{name: Word(name) for name in OUTCOME}}

        def formula(field: str, words: Words, *, dice: bool = False) -> Formula:
            with at("attacks", place, field):
                return Formula(getattr(attack, field), words, dice=dice)

        self.only_if = formula("only_if", own)
        self.roll, self.against = (formula(f, before, dice=True) for f in ("roll", "against"))
        self.edge = formula("advantage", before), formula("disadvantage", before)
        self.damage = formula("damage", after, dice=True)
        self.protection = formula("protection", after, dice=True)
        self.numbers = [formula(field, after) for field in ("percent", "threshold", "least")]
        of_a_hit = self.damage, self.protection, *self.numbers
        self.reads_margin = any("margin" in each.reads for each in of_a_hit)
        of_the_roll = self.roll, self.against, *self.edge
        self.reads = {key for each in (*of_the_roll, *of_a_hit) for key in each.reads}
        self.roll_steps = sum([each.steps for each in of_the_roll])
        self.hit_steps = sum([each.steps for each in of_a_hit])
        self.sign = 1 if attack.hits == "at_or_above" else -1

    def rolled(self, scope: Scope) -> Throw:
        throw = self.roll.throw(scope)
        better, worse = (bool(each.number(scope)) for each in self.edge)
        if better == worse or not throw.dice.pools:
            return throw
        first, *others = throw.dice.pools
        if not first.is_plain:
            raise Refused(f"advantage needs plain dice, not {throw.dice.text}")
        keep = first.count * self.sign * (better - worse)
        more = replace(first, count=first.count + 1, keep=keep)
        return replace(throw, dice=dice_of([more, *others]))

    def blow(self, scope: Scope, worths: tuple[int, int]) -> Blow:
        damage = self.damage.throw(scope)
        if scope.get("critical") and self.written.critical_doubles_dice:
            damage = replace(damage, dice=dice_of([*damage.dice.pools] * 2))
        percent, threshold, least = (each.number(scope) for each in self.numbers)
        return Blow(damage, percent, worths, self.protection.throw(scope), threshold, least)


class Exchange:
    """Whatever can fail does so as this is made, so an attack that was allowed can be rolled."""

    def __init__(
        self,
        rule: AttackRule,
        scope: Scope,
        worths: tuple[int, int],
        helps: tuple[Term, ...],
        wounds: Wounds,
        work: Work,
    ) -> None:
        self.rule, self.scope, self.wounds = rule, scope, wounds
        work.add(rule.roll_steps)
        self.roll, self.against = rule.rolled(scope), rule.against.throw(scope)
        if rule.sign > 0:
            self.roll = self.roll.plus(helps)
        else:
            self.against = self.against.plus(helps)
        own, theirs = work.chances(self.roll.dice), work.chances(self.against.dice)
        work.add(len(own) * len(theirs) * _JUDGING_STEPS)
        hits: defaultdict[tuple[int, bool], float] = defaultdict(float)
        for (total, chance), (other, too) in product(own.items(), theirs.items()):
            if hit := self.judge(total, other):
                hits[hit] += chance * too
        self.hits = dict(hits)
        """The chance of each margin that matters, with whether it is critical."""
        self.chance = min(1.0, sum(hits.values()))
        self.blows: dict[tuple[int, bool], Blow] = {}
        self.points: defaultdict[int, float] = defaultdict(float, {0: 1 - self.chance})
        """The chance of each number of points that one shot gets past all protection."""
        work.add(len(hits) * rule.hit_steps)
        for (margin, critical), chance in hits.items():
            blow = rule.blow({**scope, "margin": margin, "critical": critical}, worths)
            damage, protection = work.chances(blow.damage.dice), work.chances(blow.protection.dice)
            work.add(len(damage) * (len(protection) + 2 * _JUDGING_STEPS))
            self.blows[margin, critical] = blow
            for points, share in _points(blow).items():
                self.points[points] += chance * share
        work.add(wounds.steps_to_expect(self.points, rule.written.shots))

    def judge(self, dice: int, against: int) -> tuple[int, bool] | None:
        """From the totals of the two sides' dice: a hit's margin, and whether it is critical."""
        attack, sign = self.rule.written, self.rule.sign
        if attack.miss_on is not None and sign * dice <= sign * attack.miss_on:
            return None
        margin = sign * (dice + self.roll.bonus - against - self.against.bonus)
        critical = attack.critical_on is not None and sign * dice >= sign * attack.critical_on
        if margin < 0 and not critical:
            return None
        return max(0, margin) * self.rule.reads_margin, critical

    def of_any_shot(self, chance: float) -> float:
        return 1 - (1 - chance) ** self.rule.written.shots


@lru_cache(maxsize=1024)
def expected_loss(exchange: Exchange, tracks: tuple[tuple[str, int], ...]) -> float:
    """In the target's own points, from these tracks, after all the attack's shots."""
    return exchange.wounds.expected_loss(dict(tracks), exchange.points, exchange.rule.written.shots)


@lru_cache(maxsize=1024)
def _points(blow: Blow) -> Chances:
    arriving = turned(chances_of(blow.damage.dice), blow.arriving)
    counted = {points: chance for points, chance in arriving.items() if blow.counts(points)}
    stopped = turned(chances_of(blow.protection.dice), lambda total: -blow.stopped(total))
    left = turned(summed(counted, stopped), blow.at_least)
    lost = sum([chance for points, chance in arriving.items() if points not in counted])
    return {**left, 0: left.get(0, 0) + lost}
