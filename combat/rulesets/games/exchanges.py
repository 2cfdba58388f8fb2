"""One attack with all its numbers known: what each roll of the dice does, and its exact chances."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.dice import Dice, Term
from combat.engine.errors import Refused, at
from combat.engine.sheets.totals import totals_of
from combat.rulesets.games import outline
from combat.rulesets.games.formulas import Formula, Scope, Throw, Word, Words, dice_of
from combat.rulesets.games.sheets import OUTCOME
from combat.rulesets.games.wounds import Tracks, Wounds

MAX_OUTCOMES = 40_000
"""That one attack's chances may take counting."""
_A_BLOW = 200
"""How many of them the formulas of one hit count as."""

Chances = Mapping[int, float]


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

    def points(self, damage: int, protection: int) -> int:
        arriving = self.arriving(damage)
        if not self.worths[0] or 0 < self.threshold > arriving:
            return 0
        return max(0, self.least, arriving - max(0, protection + self.protection.bonus))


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
        self.reads = {
            key for f in (self.roll, self.against, *self.edge, *of_a_hit) for key in f.reads
        }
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
        self, rule: AttackRule, scope: Scope, worths: tuple[int, int], helps: tuple[Term, ...]
    ) -> None:
        self.rule, self.scope = rule, scope
        self.roll, self.against = rule.rolled(scope), rule.against.throw(scope)
        if rule.sign > 0:
            self.roll = self.roll.plus(helps)
        else:
            self.against = self.against.plus(helps)
        own, theirs = _chances(self.roll.dice), _chances(self.against.dice)
        work = len(own) * len(theirs)
        _check_work(work)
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
        for (margin, critical), chance in hits.items():
            blow = rule.blow({**scope, "margin": margin, "critical": critical}, worths)
            rolls = blow.damage.dice, blow.protection.dice
            damage, protection = (len(_chances(dice)) for dice in rolls)
            counting = sum([len(dice.each) for dice in rolls]) * (damage + protection) // 4
            work += _A_BLOW + damage * protection + counting
            _check_work(work)
            self.blows[margin, critical] = blow
            for points, share in _points(blow).items():
                self.points[points] += chance * share
        _check_work(len(self.points) ** 2 * (rule.written.shots - 1) ** 2)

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
def expected_loss(exchange: Exchange, wounds: Wounds, start: tuple[tuple[str, int], ...]) -> float:
    """In the target's own points, from these tracks, after all the attack's shots."""
    states: Mapping[tuple[tuple[str, int], ...], float] = {start: 1.0}
    for _ in range(exchange.rule.written.shots):
        after: defaultdict[tuple[tuple[str, int], ...], float] = defaultdict(float)
        for state, chance in states.items():
            tracks: Tracks = dict(state)
            for points, share in exchange.points.items():
                changed, _level = wounds.struck(tracks, points)
                after[tuple({**tracks, **changed}.items())] += chance * share
        states = after
    before = wounds.health(dict(start))
    return sum([chance * (before - wounds.health(dict(end))) for end, chance in states.items()])


def _too_many(what: str) -> NoReturn:
    raise Refused(f"{what} too many outcomes to count: use fewer dice, or smaller ones")


def _check_work(outcomes: int) -> None:
    if outcomes > MAX_OUTCOMES:
        _too_many("this attack has")


@lru_cache(maxsize=512)
def _chances(dice: Dice) -> Chances:
    ways = totals_of(dice) or _too_many(f"{dice.text} has")
    throws = ways.total()
    return {total: count / throws for total, count in ways.items()}


@lru_cache(maxsize=1024)
def _points(blow: Blow) -> Chances:
    points: defaultdict[int, float] = defaultdict(float)
    rolls = _chances(blow.damage.dice).items(), _chances(blow.protection.dice).items()
    for (damage, chance), (protection, too) in product(*rolls):
        points[blow.points(damage, protection)] += chance * too
    return points
