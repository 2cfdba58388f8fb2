"""A battle of two models on open ground, in which a game is asked what they can do."""

import math
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from combat.engine.abilities.verb import USE_ABILITY
from combat.engine.battle import Battle, Referee
from combat.engine.conditions import check_not_stopped
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.engine.ruleset import Verb
from combat.engine.state import (
    MAX_COORDINATE,
    Action,
    Fight,
    FightSetup,
    Grid,
    Side,
    State,
    Terrain,
    Unit,
)

FIELD, OWN, TARGET = "field", "own", "target"
"""The ids of the fight, and of each model's side and body."""

Seats = tuple[Unit, ...]
"""What stands on the map, then those who work its posts."""


def as_models(seats: Sequence[Unit], side: str) -> Seats:
    body, *crew = seats
    riders = [replace(u, id=f"{side} {n}", side=side, aboard=side) for n, u in enumerate(crew)]
    return replace(body, id=side, side=side, fight=FIELD, facing=90), *riders


class Probe:
    """The target stands due east."""

    def __init__(self, blank: Battle, own: Seats, target: Seats, *, together: bool = False) -> None:
        self.battle = Battle(blank.state, blank.referee)
        self.rules = blank.rules
        self.grid: Grid = blank.state.fights[FIELD].now.grid
        self.seats = [each.id for each in own]
        self.verbs: dict[str, Verb] = {v.name: v for v in (*self.rules.verbs, USE_ABILITY)}
        for unit in (*own, *target):
            self.battle.state.place(unit)
        # From a square's east edge the target is in another; from its west edge, in the same.
        half = 0 if self.grid.layout == "zones" else self.grid.increment // 2
        self.change(OWN, x=-half if together else max(0, half - 1))
        self.stand_at(0)

    def seat(self, number: int) -> Unit:
        return self.battle.units[self.seats[number]]

    def change(self, unit_id: str, **fields: object) -> None:
        self.battle.units[unit_id] = replace(self.battle.units[unit_id], **fields)

    def stand_at(self, metres: int) -> None:
        self.change(TARGET, x=self.battle.units[OWN].x + metres)

    def give_cover(self) -> None:
        """Around the target alone."""
        x, fights = self.battle.units[TARGET].x, self.battle.state.fights
        setup = replace(fights[FIELD].setup, terrain=(Terrain("cover", (x, -1), (x, 1)),))
        fights[FIELD] = replace(fights[FIELD], setup=setup)

    def allows(self, unit: Unit, action: Action) -> bool:
        verb, body = self.verbs[action.verb], self.battle.state.body(unit)
        if body.conditions and not is_allowed(check_not_stopped, body, verb, action):
            return False
        return is_allowed(verb.check, self.battle, unit, action)

    def perform(self, seat: int, action: Action) -> None:
        self.verbs[action.verb].perform(self.battle, self.seat(seat), action)

    def fits(self, seat: int, turn: Sequence[Action]) -> bool:
        return is_allowed(self.rules.check_turn, self.battle, self.seat(seat), turn)

    def reach(self, works: Callable[[], bool], guess: int = 0) -> float:
        """The farthest that the target can stand, for something that works at no distance."""
        step = self.grid.increment if self.grid.layout == "zones" else 1

        def works_at(steps: int) -> bool:
            self.stand_at(steps * step)
            return works()

        return farthest(works_at, guess // step) * step


def is_allowed(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except Refused:
        return False
    return True


def farthest(holds: Callable[[int], bool], guess: int = 0) -> float:
    """The largest number for which it holds, found quickest when that is `guess`."""
    if holds(MAX_COORDINATE):
        return math.inf
    low, stride = guess if guess and holds(guess) else 0, 1
    while holds(low + stride):
        low, stride = low + stride, stride * 2
    while stride := stride // 2:
        low += stride * holds(low + stride)
    return low


def blank_battle(referee: Referee, state: State, fight: Fight) -> Battle:
    """With the fight's grid and house numbers, and nothing else of the battle."""
    now = replace(fight.now, method="computer", initiative={}, watchers=())
    field = Fight(FIELD, FightSetup(FIELD), now=now)
    sides = {key: Side(key, key) for key in (OWN, TARGET)}
    empty = State("", state.ruleset, state.house, phase="declaring", sides=sides)
    empty.fights[FIELD] = field
    return Battle(empty, Referee(referee.rules, seeded(0)))
