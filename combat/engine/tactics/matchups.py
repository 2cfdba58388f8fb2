"""What one kind of unit can do to another at each range, learnt from the game's own previews."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property, partial
from operator import attrgetter
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.display import Choice, Preview
from combat.engine.rounds.surprise import surprised
from combat.engine.ruleset import Hit, Verb
from combat.engine.state import Action, Condition, Unit
from combat.engine.tactics.probe import OWN, TARGET, Probe, Seats

if TYPE_CHECKING:
    from combat.engine.tactics.kinds import Kind
    from combat.engine.tactics.ranges import BestRange

FIGHT_LENGTH = 6
"""The rounds over which locks, reloads and ammunition are averaged."""
COVERED, EVADING, SURPRISED = 1, 2, 4
"""These add up to a target's guard."""
DEFENDING = 3
"""In place of a number of moves: a turn that starts by defending."""

_SLICES = 4
"""Bands between a weapon's optimal range and its maximum."""
_MOST_ACTIONS = 8
_WHOLE_HIT = 10**9
_MEANS = attrgetter("seat", "action.weapon", "action.amount", "action.text")


class Target:
    """A unit as it is attacked."""

    __slots__ = ("seats", "toughness")

    def __init__(self, seats: Seats, toughness: float) -> None:
        self.seats, self.toughness = seats, toughness


class Attack(Struct, frozen=True, eq=False):
    """One of the menu's ways to attack the target."""

    seat: int
    verb: Verb
    action: Action
    preparation: tuple[Action, ...]
    reach: float
    bands: tuple[float, ...]
    arc: int | None
    """The bearing off the bow on which it fires, if not all round."""
    spends: bool
    can_wait: bool
    """It can be declared for the first enemy seen."""


class Shot(Struct, frozen=True):
    """An attack at one range, against one guard."""

    chance: float
    damage: float
    area: int
    land: Hit
    working: Working
    """For the line that tells of its hit."""


class Step(Struct, frozen=True):
    seat: int
    verb: Verb
    action: Action
    attack: Attack
    prepares: bool = False
    """It leads up to the attack, as a lock or a reload does."""


Firing = list[tuple[Step, Shot | None]]
"""What a unit does to its target: shots, and with `None` what prepares one."""


class Volley(Struct, frozen=True, eq=False):
    """The best turn of a unit and its crew at one range, besides any moves."""

    steps: tuple[Step, ...]
    damage: float
    """What to expect of it. Preparing an attack counts as a share of the attack."""
    chance: float
    """That any of it hits, which is the most of one target that it can be expected to take."""
    area: int
    arc: int | None
    spare: tuple[tuple[int, Action | None], ...]
    """Each seat with time left, and how it could defend the unit."""
    defends: bool


NO_VOLLEY = Volley((), 0, 0, 0, None, (), defends=False)


class Matchup:
    def __init__(self, kind: "Kind", target: Target, *, together: bool) -> None:
        self.kind, self.target, self.together = kind, target, together
        self._probe = partial(kind.probe, target, together=together)
        self._shots: dict[tuple[Attack, int, int], Shot] = {}
        self._volleys: dict[tuple[int, int, float], Volley] = {}
        self._firings: dict[tuple[Volley, int, int], tuple[Firing, list[float]]] = {}
        self._on_sight: dict[int, Volley] = {}
        self._shifts: dict[tuple[Condition, bool], float] = {}
        self.ranges: dict[Matchup, BestRange] = {}
        self.attacks = [] if kind.seats[0].form == "ordnance" else list(self._find_attacks())
        self.edges = sorted({edge for attack in self.attacks for edge in attack.bands})
        """The far end of each band of range."""
        self.reach = self.edges[-1] if self.edges else -1
        self.peak = self.volley(0).damage if self.attacks else 0.0
        """A turn's damage at no distance."""
        self.peak_chance = self.volley(0).chance if self.attacks else 0.0
        self.close = self.edges[0] if self.edges else -1

    def _find_attacks(self) -> Iterator[Attack]:
        probe = self._probe()
        for seat in range(len(probe.seats)):
            for verb in probe.verbs.values():
                if verb.rehearsed or verb.helps:
                    continue
                for choice in verb.choices(probe.battle, probe.seat(seat)):
                    for option in choice.options:
                        aimed = option.action.target == TARGET
                        if aimed and (found := self._try(seat, verb, choice, option.action)):
                            yield found

    def _try(self, seat: int, verb: Verb, choice: Choice, action: Action) -> Attack | None:
        arcs = [(each.bearing - 90) % 360 for each in choice.reach if each.width < 360]
        arc = arcs[0] if arcs else None
        probe, preparation = self._prepared(seat, verb, action, arc)
        unit, battle = probe.seat(seat), probe.battle
        if not probe.fits(seat, [action]) or not probe.allows(unit, action):
            return None
        if not self._expected(probe, verb, verb.preview(battle, unit, action) or Preview()):
            return None
        radii = sorted(each.radius for each in choice.reach) or [0]
        reach = probe.reach(partial(probe.allows, unit, action), radii[-1])
        slices = range(1, _SLICES) if any(r.kind == "optimal" for r in choice.reach) else ()
        falling = [radii[0] + (radii[-1] - radii[0]) * n // _SLICES for n in slices]
        bands = (*(edge for edge in (*radii[:-1], *falling) if edge < reach), reach)
        before = len(battle.events)
        verb.spend(battle, unit, action, hit=True)
        spends = len(battle.events) > before
        needs_no_target = choice.action == replace(action, target=None) and not any(
            step.target for step in preparation
        )
        can_wait = verb.reveals and verb.retargets and needs_no_target
        return Attack(seat, verb, action, preparation, reach, bands, arc, spends, can_wait)

    def _prepared(
        self, seat: int, verb: Verb, action: Action, arc: int | None
    ) -> tuple[Probe, tuple[Action, ...]]:
        """With the attack about to be made, and what was done to get there."""
        probe = self._probe()
        probe.change(OWN, facing=(90 - (arc or 0)) % 360)
        battle = probe.battle
        steps = verb.preparation(battle, probe.seat(seat), action)
        if not steps and not probe.allows(probe.seat(seat), action):
            turn = probe.rules.engage(battle, probe.seat(seat), battle.units[TARGET]) or ()
            steps = tuple(each for each in turn if each.verb != verb.name)
        for step in steps:
            if probe.allows(probe.seat(seat), step):
                probe.perform(seat, step)
        return probe, steps

    def _expected(self, probe: Probe, verb: Verb, odds: Preview) -> float:
        chance = 1 if odds.chance is None else odds.chance
        damage = odds.damage
        if damage is None and (verb.retargets or verb.reveals):
            damage = chance * probe.rules.threat(probe.seat(0), probe.battle.units[TARGET])
        return min(damage or 0, chance * self.target.toughness)

    def _middle_of(self, band: int) -> int:
        near, far = self.edges[band - 1] if band else 0, self.edges[band]
        grid = self.kind.design.table.grid
        if math.isinf(far):
            return int(near) + grid.increment
        return math.ceil(far if grid.layout == "zones" else (near + far) / 2)

    def shot(self, attack: Attack, band: int, guard: int = 0) -> Shot:
        shot = self._shots.get((attack, band, guard))
        if shot is None:
            shot = self._shots[attack, band, guard] = self._preview(attack, band, guard)
        return shot

    def _preview(self, attack: Attack, band: int, guard: int) -> Shot:
        verb, action = attack.verb, attack.action
        probe, _ = self._prepared(attack.seat, verb, action, attack.arc)
        probe.stand_at(self._middle_of(band))
        if guard & COVERED:
            probe.give_cover()
        if guard & EVADING:
            self._let_it_defend(probe)
        if guard & SURPRISED:
            had = probe.battle.units[TARGET].conditions
            probe.change(TARGET, conditions=(*had, surprised(probe.battle)))
        battle, unit = probe.battle, probe.seat(attack.seat)
        odds = verb.preview(battle, unit, action) or Preview()
        damage = self._expected(probe, verb, odds)
        return replace(shot_of(battle, unit, verb, action, odds), damage=damage)

    def _let_it_defend(self, probe: Probe) -> None:
        probe.battle.chance = lambda: 0.5  # A middling roll, whatever was rolled before.
        for model in self.target.seats:
            unit = probe.battle.units[model.id]
            if action := _defence(probe, unit):
                probe.verbs[action.verb].perform(probe.battle, unit, action)

    def volley(self, metres: float, moves: int = 0, area_under: float = math.inf) -> Volley:
        """With `moves` 1 there is room for a move, and with 2 for a whole turn of them."""
        band = bisect_left(self.edges, metres)
        volley = self._volleys.get((band, moves, area_under))
        if volley is None:
            volley = self._volleys[band, moves, area_under] = self._fill(band, moves, area_under)
        return volley

    def idle(self, moves: int) -> Volley:
        """A turn with no attack."""
        return self.volley(0, moves, 0)

    def on_sight(self, moves: int) -> Volley:
        """With no blast and no lock, for an enemy a move away or, failing that, nearer."""
        if moves not in self._on_sight:
            bands = range(min(bisect_left(self.edges, self.kind.step), len(self.edges) - 1), -1, -1)
            volleys = (self._fill(band, moves, 1, on_sight=True) for band in bands)
            self._on_sight[moves] = next((v for v in volleys if v.steps), self.idle(moves))
        return self._on_sight[moves]

    @cached_property
    def evaded(self) -> float:
        """How much of `peak` the target avoids by defending itself."""
        shots, _ = self.firing(self.volley(0), 0, 0)
        plain = sum(shot.damage for _, shot in shots if shot)
        shots, _ = self.firing(self.volley(0), 0, EVADING)
        return plain - sum(shot.damage for _, shot in shots if shot)

    def shift(self, condition: Condition, *, on_target: bool) -> float:
        """The share by which a condition, its own or the target's, adds to its damage."""
        if (condition, on_target) not in self._shifts:
            plain = changed = 0.0
            for attack in [step.attack for step in self.volley(0).steps if not step.prepares]:
                probe, _ = self._prepared(attack.seat, attack.verb, attack.action, attack.arc)
                probe.stand_at(self._middle_of(0))
                plain += self._previewed_damage(probe, attack)
                bearer = probe.battle.units[TARGET if on_target else OWN]
                probe.change(bearer.id, conditions=(*bearer.conditions, condition))
                changed += self._previewed_damage(probe, attack)
            self._shifts[condition, on_target] = changed / plain - 1 if plain else 0
        return self._shifts[condition, on_target]

    def _previewed_damage(self, probe: Probe, attack: Attack) -> float:
        odds = attack.verb.preview(probe.battle, probe.seat(attack.seat), attack.action)
        return self._expected(probe, attack.verb, odds or Preview())

    def firing(self, volley: Volley, band: int, guard: int) -> tuple[Firing, list[float]]:
        """What is left of a volley in the band that its turn finds, and each shot's chance."""
        found = self._firings.get((volley, band, guard))
        if found is None:
            steps = [
                (step, None if step.prepares else self.shot(step.attack, band, guard))
                for step in volley.steps
                if step.action.target is None or self._reaches(step.attack, band)
            ]
            steps = [(step, shot) for step, shot in steps if shot is None or shot.chance]
            chances = [shot.chance for _, shot in steps if shot]
            found = self._firings[volley, band, guard] = steps, chances
        return found

    def same_as(self, attack: Attack) -> Attack | None:
        """Its own attack with the weapon of another matchup's."""
        wanted = _MEANS(attack)
        return next((each for each in self.attacks if _MEANS(each) == wanted), None)

    def _reaches(self, attack: Attack, band: int) -> bool:
        return band < len(self.edges) and attack.reach >= self.edges[band]

    def _fill(self, band: int, moves: int, area_under: float, *, on_sight: bool = False) -> Volley:
        """Takes the attacks that do the most for each action, for as long as the turn has room."""
        start, probe, kind = self._probe(), self._probe(), self.kind
        turns: list[list[Action]] = [[] for _ in kind.seats]
        guards = []
        if moves != DEFENDING:
            turns[kind.steerer] += kind.moves[:moves] if moves < 2 else kind.moves
        elif defence := _defence(start, start.seat(kind.steerer)):
            turns[kind.steerer].append(defence)
            guards.append((kind.steerer, defence))
        usable = [each for each in self.attacks if each.can_wait or not on_sight]
        shots = {each: self.shot(each, band) for each in usable if self._reaches(each, band)}
        worth = {a: shot.damage / (1 + len(a.preparation)) for a, shot in shots.items()}
        steps, damage, miss, area, arc = [], 0.0, 1.0, 0, None
        for attack in sorted(worth, key=worth.__getitem__, reverse=True):
            seat, shot = attack.seat, shots[attack]
            bears = attack.arc is None or arc in (None, attack.arc)
            if not (bears and shot.damage and shot.area < area_under):
                continue
            for action in (*attack.preparation, *[attack.action] * _MOST_ACTIONS):
                fits = start.fits(seat, [*turns[seat], action])
                if not (fits and probe.allows(probe.seat(seat), action)):
                    break
                turns[seat].append(action)
                damage, area = damage + worth[attack], max(area, shot.area)
                miss *= (1 - shot.chance) ** (1 / (1 + len(attack.preparation)))
                arc = arc if attack.arc is None else attack.arc
                if action is attack.action:
                    attack.verb.spend(probe.battle, probe.seat(seat), action, hit=True)
                    careful = replace(action, keep_clear=shot.area or None)
                    steps.append(Step(seat, attack.verb, careful, attack))
                else:
                    probe.perform(seat, action)
                    steps.append(Step(seat, probe.verbs[action.verb], action, attack, True))
        spare = (*guards, *_spare_time(start, turns))
        defends = any(action for _, action in spare)
        return Volley(tuple(steps), damage, 1 - miss, area, arc, spare, defends)

    @cached_property
    def sustained(self) -> float:
        """A round's damage at no distance over a whole fight, as its ammunition runs down."""
        probe, matchup, total = self._probe(), self, 0.0
        for rounds_left in range(FIGHT_LENGTH, 0, -1):
            before, damage = len(probe.battle.events), 0.0
            for step in matchup.volley(0).steps if matchup.attacks else ():
                if step.prepares:
                    probe.perform(step.seat, step.action)
                else:
                    damage += matchup.shot(step.attack, 0).damage
                    step.verb.spend(probe.battle, probe.seat(step.seat), step.action, hit=True)
            if len(probe.battle.events) == before:
                return (total + damage * rounds_left) / FIGHT_LENGTH
            total += damage
            seats = [probe.battle.units[key] for key in probe.seats]
            locked_on = TARGET if any(unit.target for unit in seats) else None
            matchup = self.kind.design.kind(seats, locked_on).against(self.target)
        return max(total, self.peak) / FIGHT_LENGTH


def shot_of(
    battle: Battle, unit: Unit, verb: Verb, action: Action, odds: Preview | None = None
) -> Shot:
    """An attack as things stand in a battle."""
    odds = odds or verb.preview(battle, unit, action) or Preview()
    chance = 1 if odds.chance is None else odds.chance
    size = round(odds.damage / chance) if odds.damage and chance else _WHOLE_HIT
    land = verb.sure_hit(battle, unit, action) or partial(_strike, size)
    said = (verb.describe(battle, unit, action), f"{chance:.0%} to hit")
    return Shot(chance, odds.damage or 0, odds.area, land, Working(result="hit", notes=said))


def _strike(size: int, battle: Battle, unit: Unit, target: Unit, *_: object) -> None:
    battle.rules.strike(battle, battle.state.body(unit), target, size)


def _defence(probe: Probe, unit: Unit) -> Action | None:
    actions = (Action(verb.name) for verb in probe.rules.verbs if verb.helps == "defends")
    return next((action for action in actions if probe.allows(unit, action)), None)


def _spare_time(probe: Probe, turns: list[list[Action]]) -> Iterator[tuple[int, Action | None]]:
    helping = [
        Action(verb.name) for verb in probe.rules.verbs if verb.helps in ("mends", "defends")
    ]
    for seat, turn in enumerate(turns):
        if helping and all(probe.fits(seat, [*turn, action]) for action in helping):
            yield seat, _defence(probe, probe.seat(seat))
