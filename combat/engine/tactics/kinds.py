"""Units that are alike for an attack, and the one table of all that is known of them.

All in the table follows from its keys alone, so the order in which it is filled changes no result.
"""

import math
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.abilities.terms import paying_tracks
from combat.engine.abilities.verb import USE_ABILITY
from combat.engine.battle import Battle, Referee
from combat.engine.conditions import check_free_to
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.engine.ruleset import Verb
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.state import Action, Condition, Fight, Unit
from combat.engine.tactics.matchups import Matchup, Target
from combat.engine.tactics.probe import (
    FIELD,
    OWN,
    TARGET,
    Probe,
    Seats,
    as_models,
    blank_battle,
    farthest,
    is_allowed,
)

_FAR = 1000
"""Increments to a point that is farther than any unit goes in a turn."""
_TURNS_TIMED = 3
"""A vehicle gathers speed, so its pace is the mean of its first turns."""
_INITIATIVE_ROLLS = 32
_MOST_ENTRIES = 5000
_ENTRIES_A_UNIT = 10
"""Past this many kinds and matchups, with so many more for each unit, all tables start afresh."""


class Aid(Struct, frozen=True):
    """How one unit gets a fallen friend up again."""

    action: Action
    reach: float
    chance: float
    health: float
    tries: tuple[int, int]
    """How many fit in a turn, without and with a move."""
    best: float
    """The chance that a whole turn of them succeeds."""


class Kind:
    """A unit as it moves and attacks: its sheet, its crew and the counters that matter."""

    def __init__(self, design: "Design", seats: Seats) -> None:
        self.design, self.seats = design, seats
        self.blank = design.table.blank
        self.matchups: dict[Target, Matchup] = {}
        self._in_one_square: dict[Target, Matchup] = {}
        self._aid: dict[Target, Aid | None] = {}
        self._boarding: dict[Target, float | None] = {}
        self.steerer = 0
        self.moves: tuple[Action, ...] = ()
        """A whole turn of them."""
        self.paces = (0.0, 0.0, 0.0)
        """The metres that it goes with no move, one move, and a whole turn of them."""
        self.backs_off = self.chases = self.turns = False
        """It can move backward at once, toward a unit wherever that goes, and on the spot."""
        self.is_routed = False
        """Among walls the engine walks it along a route. If not, its moves are straight."""
        self.is_held = not is_allowed(check_free_to, seats[0], "moves")
        """By a condition, so that it can neither move nor withdraw."""
        if seats[0].form != "ordnance" and not self.is_held:
            self._try_moving()
        _, self.step, self.dash = self.paces
        self.has_momentum = bool(self.dash) and not self.backs_off
        Table.entries += 1

    def probe(self, target: Target | None = None, *, together: bool = False) -> Probe:
        seats = (target or self.design.fresh_target).seats
        return Probe(self.blank, self.seats, seats, together=together)

    def _try_moving(self) -> None:
        probe = self.probe()
        far = _FAR * probe.grid.increment
        for seat in range(len(self.seats)):
            if moves := probe.rules.head_for(probe.battle, probe.seat(seat), (far, 0)):
                self.steerer, self.moves = seat, moves
                break
        else:
            return
        unit, verb = probe.seat(self.steerer), self.moves[0].verb
        self.chases = probe.allows(unit, Action(verb, TARGET))
        self.turns = probe.allows(unit, Action(verb, facing=0))
        self.is_routed = probe.verbs[verb].pace(probe.battle, unit) is not None
        forward = [self._go(probe, far) for _ in range(_TURNS_TIMED)]
        dash = sum(forward) / _TURNS_TIMED
        self.paces = (0.0, dash / len(self.moves), dash)
        self.backs_off = -self._go(self.probe(), -far) >= 0.9 * forward[0] > 0

    def _go(self, probe: Probe, east: int) -> int:
        start = probe.seat(0).x
        goal = start + east, 0
        for move in probe.rules.head_for(probe.battle, probe.seat(self.steerer), goal):
            probe.perform(self.steerer, move)
        return probe.seat(0).x - start

    def against(self, target: Target, together: bool = False) -> Matchup:
        """Some weapons reach all of their own square, so it matters if the two are `together`."""
        known = self._in_one_square if together else self.matchups
        matchup = known.get(target)
        if matchup is None:
            matchup = known[target] = Matchup(self, target, together=together)
            Table.entries += 1
        return matchup

    @cached_property
    def getaway(self) -> float:
        """The metres from the nearest enemy at which it may withdraw."""
        probe = self.probe()
        check, unit = probe.rules.check_withdrawal, probe.seat(self.steerer)
        return farthest(lambda gap: not is_allowed(check, probe.battle, unit, gap)) + 1

    @cached_property
    def sprint(self) -> float:
        """Its `dash`, or the metres of a move that takes the whole turn and goes farther."""
        verbs = [verb for verb in self.ploy_verbs.get(self.steerer, ()) if verb.moves]
        if not (verbs and self.dash):
            return self.dash
        probe = self.probe()
        unit, far = probe.seat(self.steerer), (_FAR * probe.grid.increment, 0)
        ploys = (ploy for verb in verbs for ploy in verb.ploys(probe.battle, unit, None, far))
        return self.dash + max((ploy.metres for ploy in ploys), default=0)

    @cached_property
    def initiatives(self) -> list[int]:
        """Totals as it might roll them. Every kind gets the same dice."""
        battle = Battle(self.probe().battle.state, Referee(self.blank.rules, seeded(0)))
        roll, body = battle.rules.roll_initiative, battle.units[OWN]
        return [roll(battle, body)[0] for _ in range(_INITIATIVE_ROLLS)]

    @cached_property
    def ploy_verbs(self) -> dict[int, list[Verb]]:
        """By seat. Unless it has a post or dogfights, a unit weighs only its abilities."""
        probe, found = self.probe(), {}
        for n in range(len(self.seats)):
            works_a_craft = n > 0 or probe.rules.dogfights(probe.seat(0))
            verbs = (*(probe.rules.verbs if works_a_craft else ()), USE_ABILITY)
            found[n] = [verb for verb in verbs if verb.is_for(probe.battle, probe.seat(n))]
        return {seat: own for seat, own in found.items() if own}

    def boarding_reach(self, craft: Target) -> float | None:
        if craft not in self._boarding:
            self._boarding[craft] = self._try_boarding(craft)
        return self._boarding[craft]

    def _try_boarding(self, craft: Target) -> float | None:
        probe = self.probe(craft)

        def boards() -> bool:
            battle = probe.battle
            return is_allowed(
                probe.rules.check_boarding, battle, probe.seat(0), battle.units[TARGET]
            )

        return probe.reach(boards) if boards() else None

    def aid_for(self, patient: Target) -> Aid | None:
        if patient not in self._aid:
            self._aid[patient] = self._try_aid(patient)
        return self._aid[patient]

    def _try_aid(self, patient: Target) -> Aid | None:
        probe = self.probe(patient)
        battle, rules = probe.battle, probe.rules
        is_a_players = battle.units[TARGET].player is not None
        probe.change(TARGET, side=OWN)
        with suppress(Refused):
            rules.harm(battle, battle.units[TARGET], 10**8, next(iter(rules.damage_scales)))
        for verb in rules.verbs:
            action = Action(verb.name, TARGET)
            is_due = verb.helps == "mends" or (verb.helps == "rescues" and is_a_players)
            if not (is_due and probe.allows(probe.seat(0), action)):
                continue
            odds = verb.preview(battle, probe.seat(0), action)
            if odds and odds.chance and odds.healing:
                tries = [
                    max(n for n in range(3) if probe.fits(0, [*moves, *[action] * n]))
                    for moves in ((), self.moves[:1])
                ]
                reach = probe.reach(partial(probe.allows, probe.seat(0), action))
                health = odds.healing / odds.chance
                return Aid(
                    action,
                    reach,
                    odds.chance,
                    health,
                    (tries[0], tries[1]),
                    1 - (1 - odds.chance) ** tries[0],
                )
        return None


class Design:
    """A sheet with its crew, whatever their counters."""

    def __init__(self, table: "Table", seats: Sequence[Unit]) -> None:
        self.table, rules = table, table.blank.rules
        self._models = [_model(unit, fresh_tracks_of(rules, rules.stats(unit))) for unit in seats]
        self._attack = [
            {**rules.attack_tracks(rules.stats(unit)), **paying_tracks(rules, unit)}
            for unit in seats
        ]
        self._has_abilities = any(unit.abilities for unit in seats)
        self._defence = rules.defence_tracks(rules.stats(seats[0]))
        self._kinds: dict[Hashable, Kind] = {}
        self._only_kind: Kind | None = None
        """If no counter tells."""
        self._targets: dict[Hashable, Target] = {}
        self.is_lasting = len(seats) == 1 and not (
            self._models[0].conditions or self._has_abilities
        )
        """Only a new condition can change it."""
        self.is_a_players_fighter = rules.dogfights(seats[0]) and any(u.player for u in seats)
        self.toughness = max(1, rules.toughness(self._models[0]))
        self.fresh_target = self.target(self._models[0])

    @cached_property
    def fresh(self) -> Kind:
        return self.kind(self._models)

    @cached_property
    def can_be_aided(self) -> bool:
        """By one like itself, at least."""
        return self.fresh.aid_for(self.fresh_target) is not None

    def kind(self, seats: Sequence[Unit], locked_on: str | None = None) -> Kind:
        if self._only_kind and not locked_on:
            return self._only_kind
        values: list[Hashable] = [
            value if (value := unit.tracks[track]) < most else most
            for unit, tracks in zip(seats, self._attack)  # noqa: B905 (a keyword is slow here)
            for track, most in tracks.items()
        ]
        if self._has_abilities:
            values += [unit.used for unit in seats]
        locks = locked_on and tuple([unit.target == locked_on for unit in seats])
        kind = self._kinds.get(key := (locks, *values))
        if kind is None:
            models = [
                replace(
                    _with_tracks(model, unit, tracks),
                    target=TARGET if locked_on and unit.target == locked_on else None,
                    used=unit.used,
                )
                for model, unit, tracks in zip(self._models, seats, self._attack, strict=True)
            ]
            kind = self._kinds[key] = Kind(self, as_models(models, OWN))
            if not (values or locked_on):
                self._only_kind = kind
        return kind

    def target(self, body: Unit) -> Target:
        tracks = self._defence
        key = tuple([min(body.tracks[t], most) for t, most in tracks.items()]) if tracks else ()
        target = self._targets.get(key)
        if target is None:
            models = [_with_tracks(self._models[0], body, tracks), *self._models[1:]]
            target = self._targets[key] = Target(as_models(models, TARGET), self.toughness)
        return target


def _model(unit: Unit, fresh: dict[str, int]) -> Unit:
    player = "player" if unit.player else None
    return Unit(
        *("", "", "", unit.sheet, unit.form, unit.scale, "", fresh),
        post=unit.post,
        player=player,
        conditions=lasting_conditions(unit),
        abilities=unit.abilities,
    )


def _with_tracks(model: Unit, unit: Unit, telling: Mapping[str, int]) -> Unit:
    """A counter at or above the most that matters counts as fresh, if that is as high."""
    tracks = {
        track: value if (value := unit.tracks[track]) < most else max(most, model.tracks[track])
        for track, most in telling.items()
    }
    return replace(model, tracks=model.tracks | tracks)


def lasting_conditions(unit: Unit) -> tuple[Condition, ...]:
    """Those that stop it, or change its odds for longer than evading does."""
    return tuple(
        Condition("Lasting", attack=each.attack, defence=each.defence, stops=each.stops)
        for each in unit.conditions
        if each.stops or ((each.attack or each.defence) and (each.rounds or math.inf) > 2)
    )


class Table:
    """For one game, with one grid and one set of house numbers."""

    entries: ClassVar[int] = 0
    _all: ClassVar[dict[Hashable, "Table"]] = {}

    def __init__(self, blank: Battle) -> None:
        self.blank, self.grid = blank, blank.state.fights[FIELD].now.grid
        self._designs: dict[Hashable, Design] = {}
        self._fires: dict[Hashable, dict[Kind, float]] = {}

    @classmethod
    def of(cls, battle: Battle, fight: Fight) -> "Table":
        if cls.entries > _MOST_ENTRIES + _ENTRIES_A_UNIT * len(battle.units):
            cls._all, cls.entries = {}, 0
        house = battle.house
        key = battle.rules, fight.now.grid, *house, *house.values()
        table = cls._all.get(key)
        if table is None:
            table = cls._all[key] = cls(blank_battle(battle.referee, battle.state, fight))
        return table

    def fires_against(self, enemies: Hashable) -> dict[Kind, float]:
        """Where `Forces` keeps each kind's fire against that make-up of enemies."""
        if enemies not in self._fires:
            self._fires[enemies] = {}
            Table.entries += 1
        return self._fires[enemies]

    def design(self, seats: Sequence[Unit]) -> Design:
        key = tuple(
            [
                (
                    u.sheet.key,
                    u.post,
                    not u.player,
                    u.conditions and lasting_conditions(u),
                    # These may use the skills and counters that a sheet's key leaves out.
                    u.abilities and (u.abilities, repr(u.sheet.values)),
                )
                for u in seats
            ]
        )
        design = self._designs.get(key)
        if design is None:
            design = self._designs[key] = Design(self, seats)
        return design
